import type { Random } from '../../edits/random.js';
import type { Operation } from './operations.js';
import { type Language, spellType, type Type } from './types.js';

export type Space = 'function' | 'private' | 'workgroup' | 'storage' | 'uniform';

/** Memory, or a named value. */
export interface Variable {
  /** What names it, such as `v3`, `(*v4)` or `state.slots[me]`. */
  readonly text: string;
  readonly type: Type;
  readonly space: Space;
  readonly isWritable: boolean;
  /** The declaration that it is part of, for WGSL's rules on aliasing. */
  readonly root: string;
}

export interface Callee {
  readonly name: string;
  /** A parameter with a space is a pointer in WGSL, and `inout` in GLSL. */
  readonly parameters: readonly { readonly type: Type; readonly space?: Space }[];
  readonly result?: Type;
  /** The roots that it and its callees touch. */
  readonly roots: ReadonlySet<string>;
}

/** What all functions of one program share. */
export class Generator {
  /** The arrays, matrices and structs in use. They are few, so that whole ones get copied between memories. */
  readonly composites: Type[] = [];
  readonly callees: Callee[] = [];
  /** Templates of atomic statements whose outcome does not depend on the order of the invocations. */
  readonly contended: { readonly template: string; readonly type: Type; readonly root: string }[] = [];
  private nameCount = 0;

  constructor(
    readonly language: Language,
    readonly random: Random,
    readonly operations: ReadonlyMap<string, readonly (readonly Operation[])[]>,
  ) {}

  get isWgsl(): boolean {
    return this.language === 'wgsl';
  }

  /** Shrinking relies on the form of these names. */
  name(prefix: 'v' | 'f' | 'S'): string {
    return `${prefix}_${this.nameCount++}`;
  }

  spell(type: Type): string {
    return spellType(this.language, type);
  }

  /** `name: type` or `type name`. */
  typed(name: string, type: Type): string {
    return this.isWgsl ? `${name}: ${this.spell(type)}` : `${this.spell(type)} ${name}`;
  }

  chance(percent: number): boolean {
    return this.random.below(100) < percent;
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + this.random.below(high - low + 1);
  }

  /** Tries options, drawn by weight, until one gives a result. */
  choose<Result>(options: readonly (readonly [weight: number, make: () => Result | undefined])[]): Result {
    const total = options.reduce((sum, [weight]) => sum + weight, 0);
    for (;;) {
      let ticket = this.random.below(total);
      const result = options.find(([weight]) => (ticket -= weight) < 0)?.[1]();
      if (result !== undefined) return result;
    }
  }
}

/** The function being generated. */
export interface Frame {
  readonly result?: Type;
  readonly mayReturn: boolean;
  readonly roots: Set<string>;
  /** Every downstream compiler inlines, so calls multiply a program's cost. */
  callsLeft: number;
  statementsLeft: number;
}

export interface Scope {
  readonly generator: Generator;
  readonly frame: Frame;
  readonly variables: Variable[];
  readonly loopDepth: number;
  /** The statements that may leave this block, but for `return`. */
  readonly exits: readonly string[];
}

export function innerScope(scope: Scope, changes: Partial<Scope> = {}): Scope {
  return { ...scope, variables: [...scope.variables], ...changes };
}

export function local(name: string, type: Type, isWritable: boolean): Variable {
  return { text: name, type, space: 'function', isWritable, root: name };
}

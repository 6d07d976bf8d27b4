import type { ShaderFunction, Stage } from '@shader/ir';
import type { Span } from '../source.js';
import type { Declaration } from '../syntax/ast.js';
import type { WgslType } from './types.js';
import type { Value } from './value.js';

/** Why a function cannot run in some stage. */
export interface StageLimit {
  readonly what: string;
  readonly span: Span;
  /** The call through which the limit comes, and the limit of its callee. */
  readonly via: StageLimit | undefined;
}

export class FunctionInfo {
  built: ShaderFunction | undefined = undefined;
  /** Set for an entry point. */
  stage: Stage | undefined = undefined;
  mustUse = false;
  readonly stageLimits: Record<Stage, StageLimit | undefined> = {
    vertex: undefined,
    fragment: undefined,
    compute: undefined,
  };
  /** The module's variables that it names, and the functions that it calls, dead code included. Each once. */
  readonly globals: Declaration[] = [];
  readonly callees: FunctionInfo[] = [];
  /** Whether a `let` or a phony assignment takes a pointer or a handle, which may then be in no instruction. */
  mayDropResource = false;
  /** Its parameters and declarations so far, as candidates for a misspelled name. */
  readonly locals: Declaration[] = [];

  constructor(
    readonly declaration: Declaration,
    readonly parameterTypes: readonly WgslType[],
    readonly returnType: WgslType | undefined,
  ) {}
}

/** What a name stands for. */
export class Meaning {
  value: Value | undefined = undefined;
  type: WgslType | undefined = undefined;
  function: FunctionInfo | undefined = undefined;

  /** A generator makes a type from template arguments. It, a built-in and an enumerant are known by their names. */
  constructor(readonly kind: 'value' | 'type' | 'function' | 'generator' | 'builtin' | 'enumerant') {}

  static ofValue(value: Value): Meaning {
    const meaning = new Meaning('value');
    meaning.value = value;
    return meaning;
  }

  static ofType(type: WgslType): Meaning {
    const meaning = new Meaning('type');
    meaning.type = type;
    return meaning;
  }
}

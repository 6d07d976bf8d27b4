import { type Instruction, Op, type Stage } from '@shader/ir';
import { scalarOf, type Type } from '@shader/types';
import type { Severity } from '@shader/wgsl';
import { type Constant, someComponent } from '../constants/value.js';
import type { Resolver } from '../resolve/resolver.js';
import { typeName, type WgslTypes } from '../resolve/types.js';
import type { Value } from '../resolve/value.js';
import type { Expression } from '../syntax/ast.js';
import type { Overload } from './overloads.js';

/** Adds the instructions for a call, and gives the one that is its result. */
export type Lowering = (call: Call) => Instruction;

/** The type of a result, from what `T` stands for. */
export type ResultRule = (generic: Type, types: WgslTypes) => Type;

export interface Builtin {
  /** A function, where they depend on the arguments. */
  readonly overloads: readonly Overload[] | ((call: Call) => readonly Overload[]);
  /** An operation that takes the arguments as they are, or what to do instead. */
  readonly lower: Op | Lowering;
  /** What the overloads do not say. It sees converted arguments, and runs even if the call is then folded. */
  readonly check: ((call: Call) => void) | undefined;
  /** Set for a `@const` function. */
  readonly constantType: ResultRule | undefined;
  readonly mustUse: boolean;
}

export type Builtins = Readonly<Record<string, Builtin>>;

/** A `@const @must_use` function. By default it gives a `T`. */
export function pure(
  overloads: readonly Overload[],
  lower: Op | Lowering,
  constantType: ResultRule = sameType,
  check?: Builtin['check'],
): Builtin {
  return { overloads, lower, check, constantType, mustUse: true };
}

/** A `@must_use` function that only the running shader can evaluate. */
export function query(overloads: Builtin['overloads'], lower: Op | Lowering): Builtin {
  return { overloads, lower, check: undefined, constantType: undefined, mustUse: true };
}

/** A function that may be called for its effect alone. */
export function action(overloads: Builtin['overloads'], lower: Lowering): Builtin {
  return { overloads, lower, check: undefined, constantType: undefined, mustUse: false };
}

export function sameType(generic: Type): Type {
  return generic;
}

/** A call of a built-in function, as it is checked and lowered. */
export class Call {
  /** Set once an overload is chosen. `args` are then of its parameters' types. */
  overload: Overload | undefined = undefined;

  constructor(
    readonly resolver: Resolver,
    readonly syntax: Expression,
    readonly name: string,
    public args: readonly Value[],
  ) {}

  /** Reports that no overload takes the arguments. */
  mismatch(notes: readonly string[]): never {
    const types = this.args.map(({ type }) => typeName(type)).join(', ');
    return this.resolver.fail(
      this.syntax,
      `no overload of '${this.name}' takes (${types})`,
      notes.map((message) => ({ message })),
    );
  }

  /** Reports what is wrong with one argument. */
  refuse(index: number, problem: string): never {
    const parameter = (this.overload as Overload).names[index];
    return this.resolver.fail(this.syntax.args[index], `'${parameter}' of '${this.name}' ${problem}`);
  }

  /** The value of an argument, if it is a constant that is evaluated. */
  constant(index: number): Constant | undefined {
    return this.resolver.skippedDepth > 0 ? undefined : this.args[index].constant;
  }

  /** Checks that an argument is a constant, with every component from `least` to `most`. */
  requireConstant(index: number, least: number, most: number): void {
    const constant = this.args[index].constant ?? this.refuse(index, 'must be a constant expression');
    this.checkRange(index, constant, least, most);
  }

  checkRange(index: number, constant: Constant | undefined, least: number, most: number): void {
    if (constant !== undefined && someComponent(constant, (component) => component < least || component > most))
      this.refuse(index, `must be from ${least} to ${most}`);
  }

  limitStages(...allowed: Stage[]): void {
    this.resolver.limitStages(this.syntax, `'${this.name}'`, ...allowed);
  }

  /** Tells the uniformity analysis which instruction does the call's work. */
  needsUniformity(instruction: Instruction, severity: Severity): Instruction {
    this.resolver.facts.collectiveCalls.set(instruction, { name: this.name, severity });
    return instruction;
  }

  operand(index: number): Instruction {
    return this.resolver.instructionOf(this.args[index]);
  }

  operands(): Instruction[] {
    const operands = [];
    for (let index = 0; index < this.args.length; index++) operands.push(this.operand(index));
    return operands;
  }

  add(op: Op, args: readonly Instruction[], type?: Type, data?: unknown): Instruction {
    return this.resolver.add(this.syntax, op, args, type, data);
  }

  addDefined(op: Op, args: readonly Instruction[], type?: Type, data?: unknown): Instruction {
    return this.resolver.addDefined(this.syntax, op, args, type, data);
  }

  /** The vector with one value in every component. */
  spread(type: Type, scalar: Instruction): Instruction {
    return scalar.op === Op.Constant
      ? this.resolver.builder.splat(type, scalar)
      : this.add(Op.Construct, [scalar], type);
  }

  /** The constant scalar or vector with one number in every component. */
  filled(type: Type, value: number): Instruction {
    const { builder } = this.resolver;
    return builder.splat(type, builder.number(scalarOf(type), value));
  }
}

// What the guards have in common. Each has a function that says whether an instruction needs it, and a rewrite.
import { scalarOf, type Type, withNumeric } from '@shader/types';
import type { Ranges } from '../analysis/ranges.js';
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { limits } from '../limits.js';
import type { TargetGuarantees } from './options.js';

/** What decides whether a guard is needed. It knows the original instructions only. */
export interface Knowledge {
  readonly ranges: Ranges;
  readonly target: TargetGuarantees;
}

export interface GuardContext extends Knowledge {
  readonly builder: Builder;
  /** The latest clamp of each index. */
  readonly clamps: Map<Instruction, Instruction>;
  /** The parts of aggregates that have been spelled out. */
  expansion: number;
}

export interface Guard {
  /** Adds new instructions that stand for `original`, given what stands for its operands. */
  rewrite(context: GuardContext, original: Instruction, args: readonly Instruction[]): Instruction | undefined;
  /** Set if the rewrite reads better as a function: its name, and those of its parameters. */
  readonly helper?: { readonly name: string; readonly parameters: readonly string[] };
}

/** A number in every component of a scalar or vector. */
export function filled(builder: Builder, type: Type, value: number): Instruction {
  return builder.splat(type, builder.number(scalarOf(type), value));
}

/** The same bits as an unsigned integer, so that one comparison checks both ends. */
export function unsigned(builder: Builder, value: Instruction): Instruction {
  const type = withNumeric(value.type, 'uint');
  // The builder would look through a cast that the author has named.
  if (value.op === Op.Bitcast && value.name && value.type !== type) return builder.add(Op.Bitcast, [value], type);
  return builder.bitcast(value, type);
}

/** An integer as an unsigned one of some type. */
export function unsignedAs(builder: Builder, value: Instruction, type: Type): Instruction {
  const bits = unsigned(builder, value);
  return bits.type === type ? bits : builder.add(Op.Convert, [bits], type);
}

/** Names an instruction that a guard has just made. */
export function named<Value extends Instruction>(name: string, value: Value): Value {
  value.name = name;
  return value;
}

/** Types share their parts, so a short source can describe any number of them. */
export function countParts(context: GuardContext, count: number): void {
  context.expansion += count;
  if (context.expansion > limits.expansion)
    context.builder.fail('writing arrays and structs part by part makes too much code', 'limit');
}

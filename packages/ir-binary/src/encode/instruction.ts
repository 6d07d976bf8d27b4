// Spells one instruction as numbers.
import {
  type BarrierInfo,
  type Bits,
  type Instruction,
  isConstant,
  isTextureInstruction,
  Op,
  operations,
  type Scan,
  type Scope,
  ShaderError,
  type ShaderFunction,
} from '@shader/ir';
import type { Type } from '@shader/types';
import { DataKind, dataKinds } from '../data-kinds.js';
import { Shape } from '../fields.js';
import { scanNumbers, scopeNumbers } from '../kinds.js';

/** What an instruction refers to, as stored numbers. */
export interface References {
  readonly operands: readonly number[];
  readonly type: number | undefined;
  readonly name: number;
}

/** `open` holds the constructs around the instruction, outermost first. */
export function pushInstruction(
  code: number[],
  instruction: Instruction,
  { operands, type, name }: References,
  open: readonly Instruction[],
): void {
  const data = dataOf(instruction, open);
  const flags = isConstant(instruction) ? 0 : instruction.flags;
  const parts =
    (type === undefined ? 0 : Shape.Type) | (data ? Shape.Data : 0) | (flags && Shape.Flags) | (name && Shape.Name);
  code.push(instruction.op, operands.length * Shape.Operand + parts);
  for (const operand of operands) code.push(operand);
  if (type !== undefined) code.push(type);
  if (data) code.push(data.length, ...data);
  if (flags) code.push(flags);
  if (name) code.push(name);
}

/** The type to store, if the builder cannot infer it. */
export function statedType(instruction: Instruction): Type | undefined {
  const { op, type } = instruction;
  if (instruction.op === Op.Variable) return instruction.type.element;
  if (isTextureInstruction(instruction)) return type.kind === 'struct' ? type : undefined;
  return isConstant(instruction) ||
    op === Op.Construct ||
    op === Op.Convert ||
    op === Op.Bitcast ||
    op === Op.BufferView
    ? type
    : undefined;
}

export function splitBits(bits: Bits): number[] {
  return typeof bits === 'number' ? [bits] : [Number(bits & 0xffff_ffffn), Number(bits >> 32n)];
}

function dataOf({ op, data }: Instruction, open: readonly Instruction[]): readonly number[] | undefined {
  switch (dataKinds[op]) {
    case DataKind.Bits:
      return splitBits(data as Bits);
    case DataKind.Callee:
      return [(data as ShaderFunction).id];
    case DataKind.Target:
      return [open.length - 1 - open.lastIndexOf(data as Instruction)];
    case DataKind.Components:
      return data as number[];
    case DataKind.TextureOperands:
      return [data as number];
    case DataKind.Scope:
      return [scopeNumbers[data as Scope]];
    case DataKind.Scan:
      return [scanNumbers[data as Scan]];
    case DataKind.Barrier: {
      const { execution, visibility, memory } = data as BarrierInfo;
      return [scopeNumbers[execution], scopeNumbers[visibility], memory];
    }
    case DataKind.Elsewhere:
      return undefined;
    case undefined:
      if (data === undefined) return undefined;
      throw new ShaderError('internal', `the data of '${operations[op].name}' has no encoding`);
  }
}

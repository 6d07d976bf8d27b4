// Small questions about values that every stage asks.
import { type AddressSpace, type PointerType, type Type, withoutArrays } from '@shader/types';
import { Op, Trait } from './enums.js';
import type { Bits, Block, Constant, GlobalVariable, Instruction } from './instruction.js';
import { operations } from './operations.js';

const scratch = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** Whether a value is a literal: a scalar, a composite of literals, or a zero. */
export function isConstant(value: Instruction): boolean {
  return value.op <= Op.Zero;
}

/** Whether a value is a literal whose bits are all zero. */
export function isZero(value: Instruction): boolean {
  if (value.op === Op.Constant) return !value.data;
  return value.op === Op.Zero || (value.op === Op.Composite && value.args.every(isZero));
}

export function isGlobalVariable(value: Instruction): value is GlobalVariable {
  return value.op === Op.Variable && value.data !== undefined;
}

/** Whether a value is a variable that the host supplies: a buffer, a texture, a sampler or the push constants. */
export function isResource(value: Instruction): value is GlobalVariable {
  return isGlobalVariable(value) && isResourceSpace(value.type.space);
}

export function isResourceSpace(space: AddressSpace): boolean {
  return space === 'uniform' || space === 'storage' || space === 'handle' || space === 'push';
}

/** The variable or parameter that a pointer leads into. */
export function rootOf(pointer: Instruction): Instruction {
  while (pointer.op === Op.Access || pointer.op === Op.BufferView || pointer.op === Op.TexelPointer)
    pointer = pointer.args[0];
  return pointer;
}

export function pointeeOf(pointer: Instruction): Type {
  return (pointer.type as PointerType).element;
}

export function spaceOf(pointer: Instruction): AddressSpace {
  return (pointer.type as PointerType).space;
}

/** Whether a block's last instruction leaves it. */
export function endsWithExit(block: Block): boolean {
  return block.length > 0 && (operations[block[block.length - 1].op].traits & Trait.Exits) !== 0;
}

const noBlocks: readonly Block[] = [];

/** The blocks directly inside an instruction. */
export function blocksOf(instruction: Instruction): readonly Block[] {
  if (instruction.op === Op.If) return [instruction.data.then, instruction.data.otherwise];
  if (instruction.op === Op.Loop) return [instruction.data.body, instruction.data.continuing];
  return instruction.op === Op.Switch ? instruction.data.map((each) => each.body) : noBlocks;
}

/** Visits a block's instructions in order, each before those nested in it. */
export function forEachInstruction(block: Block, visit: (instruction: Instruction) => void): void {
  for (let index = 0; index < block.length; index++) {
    const instruction = block[index];
    visit(instruction);
    if (instruction.op < Op.If || instruction.op > Op.Switch) continue;
    for (const inner of blocksOf(instruction)) forEachInstruction(inner, visit);
  }
}

/** Whether a test holds for an instruction of a block, or of one nested in it. */
export function someInstruction(block: Block, test: (instruction: Instruction) => boolean): boolean {
  for (let index = 0; index < block.length; index++) {
    const instruction = block[index];
    if (test(instruction)) return true;
    if (instruction.op < Op.If || instruction.op > Op.Switch) continue;
    for (const inner of blocksOf(instruction)) if (someInstruction(inner, test)) return true;
  }
  return false;
}

/** The number that a scalar's bits stand for: a bigint for 64-bit integers, and 0 or 1 for a boolean. */
export function decodeBits(type: Type, bits: Bits): number | bigint {
  if (typeof bits === 'bigint') {
    if (type.numeric !== 'float') return type.numeric === 'int' ? BigInt.asIntN(64, bits) : bits;
    scratch.setBigUint64(0, bits);
    return scratch.getFloat64(0);
  }
  const spare = 32 - type.bits;
  if (type.numeric !== 'float') return type.numeric === 'int' ? (bits << spare) >> spare : bits;
  scratch.setUint32(0, bits << spare);
  return spare === 0 ? scratch.getFloat32(0) : scratch.getFloat16(0);
}

/** The bits of a number in a scalar type. Floats round to the nearest, and integers wrap. */
export function encodeBits(type: Type, value: number | bigint): Bits {
  if (type.numeric === 'float') return encodeFloat(type.bits, Number(value));
  if (type.numeric === 'bool') return value ? 1 : 0;
  if (typeof value === 'number' && type.bits < 64) return type.bits === 32 ? value >>> 0 : value & 0xffff;
  const wrapped = BigInt.asUintN(type.bits, BigInt(value));
  return type.bits === 64 ? wrapped : Number(wrapped);
}

function encodeFloat(width: number, value: number): Bits {
  if (width === 32) {
    scratch.setFloat32(0, value);
    return scratch.getUint32(0);
  }
  if (width === 16) {
    scratch.setFloat16(0, value);
    return scratch.getUint16(0);
  }
  scratch.setFloat64(0, value);
  return scratch.getBigUint64(0);
}

/** A scalar constant as a number. */
export function numberOf(constant: Constant): number {
  return Number(decodeBits(constant.type, constant.data));
}

/** The value of an index if it is a constant. */
export function constantIndex(index: Instruction): number | undefined {
  return index.op === Op.Constant ? numberOf(index) : undefined;
}

/** A constant index into a type. One that is out of range has no defined result, but compilers refuse to see one. */
export function boundedIndex(type: Type, index: Instruction): number | undefined {
  const constant = constantIndex(index);
  if (constant === undefined) return undefined;
  const isOpenEnded = type.kind === 'array' && (type.count === 0 || type.length !== undefined);
  return Math.max(0, isOpenEnded ? constant : Math.min(constant, type.count - 1));
}

/** The name by which a host knows a resource. A GLSL block without an instance name goes by the name of its type. */
export function resourceName({ name, type }: GlobalVariable): string {
  const held = withoutArrays(type.element);
  return name || (held.kind === 'struct' ? held.name : '');
}

/** Whether a value is the scalar constant 1. */
export function isOne(value: Instruction): boolean {
  return value.op === Op.Constant && numberOf(value) === 1;
}

// What WGSL lets a compiler refuse for its size, at the sizes at which Tint does.
import { forEachInstruction, type Instruction, numberOf, Op } from '@shader/ir';
import { builtinTypes, type Type, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';

/** A size is written with no suffix, and so as an i32. */
const maxInvocations = 0x7fff_ffff;
const maxParameters = 255;
const maxMembers = 16_383;
const maxBytes = 0xffff_ffff;
/** A matrix in the innermost struct takes two more levels. */
const maxTypeDepth = 253;
/** Its parser has 128 levels, for blocks and brackets too. */
const maxArrayDimensions = 64;
/** For an array anywhere but in a storage buffer, and for one that a constructor makes. */
const maxElements = 65_535;
const maxConstructedElements = 32_767;
/** A function's body is the first level. Each statement and each block in it adds one, as does each `else if`. */
export const maxStatementDepth = 127;

export function exceedLimit(writer: Writer, most: number, what: string): never {
  return writer.fail('limit', `WGSL compilers take at most ${most} ${what}`);
}

export function checkWorkgroupSize(writer: Writer, sizes: readonly Instruction[]): void {
  const count = sizes.reduce((all, size) => (size.op === Op.Constant ? all * numberOf(size) : all), 1);
  if (count > maxInvocations) exceedLimit(writer, maxInvocations, 'invocations in a workgroup');
}

export function checkParameterCount(writer: Writer, count: number): void {
  if (count > maxParameters) exceedLimit(writer, maxParameters, 'parameters');
}

export function checkConstructor(writer: Writer, type: Type): void {
  if (type.count > maxConstructedElements) exceedLimit(writer, maxConstructedElements, 'elements in a constructor');
}

/** For an array or a struct that is about to be spelled. */
export function checkAggregate(writer: Writer, type: Type & { size: number }): void {
  if (type.depth > maxTypeDepth) exceedLimit(writer, maxTypeDepth, 'levels of arrays and structs');
  if (type.depth - withoutArrays(type).depth > maxArrayDimensions)
    exceedLimit(writer, maxArrayDimensions, 'dimensions of an array');
  if (type.kind === 'struct' && type.count > maxMembers) exceedLimit(writer, maxMembers, 'members of a struct');
  checkByteSize(writer, type.size);
}

export function checkByteSize(writer: Writer, size: number): void {
  if (size > maxBytes) exceedLimit(writer, maxBytes, 'bytes in a type');
}

/** A long array is spelled alike in a storage buffer and outside one, so it is its uses that are checked. */
export function checkArrayLengths(writer: Writer): void {
  const { module, plan } = writer;
  const holdsLongArray = findLongArrays(writer);
  if (holdsLongArray.length === 0) return;
  const check = (value: Instruction): void => {
    if (!holdsLongArray[value.type.id]) return;
    writer.current = value;
    exceedLimit(writer, maxElements, 'elements in an array outside a storage buffer');
  };
  const visit = (instruction: Instruction): void => {
    if (instruction.op === Op.Access || plan.uses[instruction.id] > 0 || plan.hasEffect(instruction))
      instruction.args.forEach(check);
  };
  for (const { id, body } of module.functions) if (plan.summaries[id]) forEachInstruction(body, visit);
}

/** For each type's id, whether it holds too long an array outside a storage buffer. Empty if none does. */
function findLongArrays({ module: { types }, layouts }: Writer): boolean[] {
  const holds: boolean[] = [];
  for (let id = builtinTypes.length; id < types.count; id++) {
    const type = types.at(id);
    if (type.kind === 'array' && layouts.lengthOf(type) > maxElements) holds[id] = true;
    else if (holds.length === 0) continue;
    else if (type.kind === 'struct') holds[id] = type.members.some((member) => holds[member.type.id]);
    else if (type.kind === 'array' || (type.kind === 'pointer' && type.space !== 'storage'))
      holds[id] = holds[type.element.id];
  }
  return holds;
}

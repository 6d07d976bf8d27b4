import { constantIndex, Flag, type Instruction, Op, rootOf, spaceOf } from '@shader/ir';
import { MemoryAccess } from '@shader/spirv';
import { isHandle } from '@shader/types';
import { markNonUniform } from '../declarations/handles.js';
import type { InterfaceVariable } from '../declarations/interface.js';
import type { Reader } from '../reader.js';

/** The block of built-ins that an operand names, if it names one. */
function builtinBlock(reader: Reader, operand: number): InterfaceVariable | undefined {
  const id = reader.word(operand);
  const variable = reader.values[id] ? undefined : reader.interfaceVariables.get(id);
  return variable?.members && variable;
}

export function readAccessChain(reader: Reader): void {
  reader.shiftResult();
  const block = builtinBlock(reader, 0);
  if (block && reader.operandCount === 1) return void reader.interfaceVariables.set(reader.id, block);
  let base: Instruction;
  if (block) {
    const member = block.members?.[constantIndex(reader.value(1)) ?? -1] ?? reader.fail('the block has no such member');
    base = member.pointer();
  } else base = reader.value(0);

  const firstIndex = block ? 2 : 1;
  const pointer = reader.builder.access(base, reader.valuesFrom(firstIndex));
  if (pointer !== base) {
    let flags = reader.flagsOf(reader.id) | (base.op === Op.Access ? base.flags : Flag.None);
    for (let operand = firstIndex; operand < reader.operandCount; operand++)
      flags |= reader.flagsOf(reader.word(operand));
    pointer.flags = flags & Flag.NonUniform;
  } else if (reader.flagsOf(reader.id) & Flag.NonUniform) markNonUniform(pointer);
  reader.define(pointer);
}

export function readLoad(reader: Reader): void {
  const { builder } = reader;
  const type = reader.shiftResult();
  if (!type.isData) {
    if (type.kind === 'pointer') reader.unsupported('loading a pointer (VariablePointers)');
    if (isHandle(type)) return;
  }
  const members = builtinBlock(reader, 0)?.members;
  if (members)
    return reader.define(
      builder.construct(
        type,
        members.map((member) => builder.load(member.pointer())),
      ),
    );
  const pointer = reader.value(0);
  if (reader.flagsOf(reader.id) & Flag.NonUniform) markNonUniform(pointer);
  if (reader.operandCount > 1) applyMemoryAccess(reader, pointer, reader.word(1));
  reader.define(builder.add(Op.Load, [pointer], type));
}

export function readStore(reader: Reader): void {
  const { builder } = reader;
  const members = builtinBlock(reader, 0)?.members;
  if (members)
    return members.forEach((member, index) => builder.store(member.pointer(), builder.extract(reader.value(1), index)));
  const pointer = reader.value(0);
  if (reader.operandCount > 2) applyMemoryAccess(reader, pointer, reader.word(2));
  builder.store(pointer, reader.value(1));
}

export function readCopyMemory(reader: Reader): void {
  const [target, source] = [reader.value(0), reader.value(1)];
  if (reader.operandCount > 2) {
    // One mask is for both pointers. A second, after the operands of the first, is for the source.
    const mask = reader.word(2);
    const withOperand = [MemoryAccess.Aligned, MemoryAccess.MakePointerAvailable, MemoryAccess.MakePointerVisible];
    const second = 3 + withOperand.filter((bit) => mask & bit).length;
    applyMemoryAccess(reader, target, mask);
    applyMemoryAccess(reader, source, second < reader.operandCount ? reader.word(second) : mask);
  }
  reader.builder.store(target, reader.builder.load(source));
}

export function readArrayLength(reader: Reader): Instruction {
  const { builder } = reader;
  const block = reader.value(0);
  const array = builder.access(block, [builder.u32(reader.word(1))]);
  array.flags = (block.flags | reader.flagsOf(reader.id)) & Flag.NonUniform;
  return builder.add(Op.ArrayLength, [array]);
}

function applyMemoryAccess(reader: Reader, pointer: Instruction, mask: number): void {
  const shared = MemoryAccess.MakePointerAvailable | MemoryAccess.MakePointerVisible | MemoryAccess.NonPrivatePointer;
  qualifyMemory(reader, pointer, (mask & shared) !== 0, (mask & MemoryAccess.Volatile) !== 0);
}

/** Under the Vulkan memory model, accesses are coherent or volatile. In the IR, the variables that they reach are. */
export function qualifyMemory(reader: Reader, pointer: Instruction, isCoherent: boolean, isVolatile: boolean): void {
  const flags = (isCoherent ? Flag.Coherent : Flag.None) | (isVolatile ? Flag.Volatile : Flag.None);
  const root = rootOf(pointer);
  if (flags === Flag.None || root.type.kind !== 'pointer') return;
  const { space } = root.type;
  if (space !== 'storage' && space !== 'handle' && space !== 'input') return;
  root.flags |= flags;
  if (root.op !== Op.Parameter) return;
  for (const resource of reader.resources) if (spaceOf(resource) === space) resource.flags |= flags;
}

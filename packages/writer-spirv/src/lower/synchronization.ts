// Atomics, barriers and subgroups.
import { type Atomic, type Barrier, Flag, type Instruction, Memory, Op, type Scan, type Scope } from '@shader/ir';
import { Capability, Decoration, GroupOperation, MemorySemantics, Opcode, Scope as SpirvScope } from '@shader/spirv';
import { bool, textureIn, u32, withNumeric, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';
import { bitcast, convert } from './arithmetic.js';
import { selectWhole } from './composites.js';
import { pointerTo } from './memory.js';

const scopes: Record<Scope, SpirvScope> = {
  invocation: SpirvScope.Invocation,
  subgroup: SpirvScope.Subgroup,
  workgroup: SpirvScope.Workgroup,
  device: SpirvScope.Device,
};

const groupOperations: Record<Scan, GroupOperation> = {
  reduce: GroupOperation.Reduce,
  inclusive: GroupOperation.InclusiveScan,
  exclusive: GroupOperation.ExclusiveScan,
};

function scopeId(writer: Writer, scope: Scope): number {
  if (scope === 'subgroup') writer.requireVersion(3, 'an operation on a subgroup');
  return writer.constants.u32(scopes[scope]);
}

export function lowerAtomic(writer: Writer, { op, type, args, data: scope }: Atomic, opcode: Opcode): number {
  const [pointer, ...values] = args;
  const held = op === Op.AtomicStore ? values[0].type : type;
  if (held.bits === 16) writer.unsupported('16-bit atomics');
  if (held.numeric !== 'float') {
    if (held.bits === 64) writer.require(Capability.Int64Atomics);
  } else if (op === Op.AtomicAdd)
    writer.require(held.bits === 64 ? Capability.AtomicFloat64AddEXT : Capability.AtomicFloat32AddEXT);
  const relaxed = writer.constants.u32(MemorySemantics.Relaxed);
  const operands = [pointerTo(writer, pointer), scopeId(writer, scope), relaxed];
  if (op === Op.AtomicCompareExchange) operands.push(relaxed);
  // SPIR-V lists the new value before the comparator.
  for (const value of values.reverse()) operands.push(bitcast(writer, writer.id(value), value.type, held));
  if (op !== Op.AtomicStore) return writer.emit(opcode, type, operands);
  writer.code.add(opcode, operands);
  return 0;
}

export function lowerBarrier(writer: Writer, { data: { execution, visibility, memory } }: Barrier): number {
  const classes =
    (memory & Memory.Storage ? MemorySemantics.UniformMemory : 0) |
    (memory & Memory.Workgroup ? MemorySemantics.WorkgroupMemory : 0) |
    (memory & Memory.Texture ? MemorySemantics.ImageMemory : 0);
  const orders = classes !== 0 && visibility !== 'invocation';
  const operands = [
    scopeId(writer, visibility),
    writer.constants.u32(orders ? classes | MemorySemantics.AcquireRelease : MemorySemantics.Relaxed),
  ];
  writer.orderedMemory |= memory;
  if (execution !== 'invocation') writer.code.add(Opcode.ControlBarrier, [scopeId(writer, execution), ...operands]);
  else if (orders) writer.code.add(Opcode.MemoryBarrier, operands);
  return 0;
}

/** In WGSL a barrier makes every write visible to the workgroup. In SPIR-V that holds only for coherent resources. */
export function makeOrderedMemoryCoherent(writer: Writer): void {
  const { orderedMemory, module, ids } = writer;
  if (!(orderedMemory & (Memory.Storage | Memory.Texture))) return;
  for (const { id, type, flags } of module.globals) {
    if (type.kind !== 'pointer' || ids[id] === 0) continue;
    if (!(flags & Flag.Defined) || flags & (Flag.ReadOnly | Flag.WriteOnly | Flag.Coherent)) continue;
    const isImage = textureIn(withoutArrays(type.element))?.shape.format !== undefined;
    const memory = type.space === 'storage' ? Memory.Storage : isImage ? Memory.Texture : Memory.None;
    if (orderedMemory & memory) writer.decorate(ids[id], Decoration.Coherent);
  }
}

/** `direction` is the last operand of a quad swap. */
export function lowerSubgroup(
  writer: Writer,
  instruction: Instruction,
  opcode: Opcode,
  capability: Capability,
  direction?: number,
): number {
  const { op, type, args, data } = instruction;
  const lane = args.at(1);
  if (lane && lane.op !== Op.Constant && writer.minor < 5) {
    // Before 1.5, a broadcast takes only a constant lane.
    if (op === Op.QuadBroadcast) return broadcastInQuad(writer, instruction);
    if (op === Op.SubgroupBroadcast)
      [opcode, capability] = [Opcode.GroupNonUniformShuffle, Capability.GroupNonUniformShuffle];
  }
  writer.require(capability);
  const operands = [scopeId(writer, 'subgroup')];
  if (data) operands.push(groupOperations[data as Scan]);
  if (args.length > 0) operands.push(writer.id(args[0]));
  if (lane?.op === Op.Constant) operands.push(writer.constants.u32(Number(lane.data)));
  else if (lane) operands.push(bitcast(writer, writer.id(lane), lane.type, withNumeric(lane.type, 'uint')));
  if (direction !== undefined) operands.push(writer.constants.u32(direction));
  return writer.emit(opcode, type, operands);
}

function broadcastInQuad(writer: Writer, { type, args: [value, lane] }: Instruction): number {
  const { constants } = writer;
  writer.require(Capability.GroupNonUniformQuad);
  const index = convert(writer, writer.id(lane), lane.type, u32);
  const values = [0, 1, 2, 3].map((each) =>
    writer.emit(Opcode.GroupNonUniformQuadBroadcast, type, [
      scopeId(writer, 'subgroup'),
      writer.id(value),
      constants.u32(each),
    ]),
  );
  return values.reduce((chosen, next, each) =>
    selectWhole(writer, type, writer.emit(Opcode.IEqual, bool, [index, constants.u32(each)]), next, chosen),
  );
}

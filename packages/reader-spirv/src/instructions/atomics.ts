import { type AtomicOp, type BarrierInfo, type Instruction, Memory, Op, pointeeOf, type Scope } from '@shader/ir';
import { MemorySemantics, Opcode, Scope as SpirvScope } from '@shader/spirv';
import type { Reader } from '../reader.js';
import { readAs } from './operation-map.js';

const atomicOps: Partial<Record<Opcode, AtomicOp>> = {
  [Opcode.AtomicLoad]: Op.AtomicLoad,
  [Opcode.AtomicExchange]: Op.AtomicExchange,
  [Opcode.AtomicCompareExchange]: Op.AtomicCompareExchange,
  [Opcode.AtomicIIncrement]: Op.AtomicAdd,
  [Opcode.AtomicIDecrement]: Op.AtomicSubtract,
  [Opcode.AtomicIAdd]: Op.AtomicAdd,
  [Opcode.AtomicFAddEXT]: Op.AtomicAdd,
  [Opcode.AtomicISub]: Op.AtomicSubtract,
  [Opcode.AtomicSMin]: Op.AtomicMin,
  [Opcode.AtomicUMin]: Op.AtomicMin,
  [Opcode.AtomicSMax]: Op.AtomicMax,
  [Opcode.AtomicUMax]: Op.AtomicMax,
  [Opcode.AtomicAnd]: Op.AtomicAnd,
  [Opcode.AtomicOr]: Op.AtomicOr,
  [Opcode.AtomicXor]: Op.AtomicXor,
};

const bothWays = MemorySemantics.AcquireRelease | MemorySemantics.SequentiallyConsistent;

export function readAtomic(reader: Reader, opcode: Opcode): Instruction | undefined {
  const op = atomicOps[opcode];
  if (!op) return undefined;
  const pointer = reader.value(0);
  return addOrdered(reader, op, [pointer, ...readOperands(reader, opcode, pointer)]);
}

export function readAtomicStore(reader: Reader): void {
  addOrdered(reader, Op.AtomicStore, [reader.value(0), reader.value(3)]);
}

function readOperands(reader: Reader, opcode: Opcode, pointer: Instruction): Instruction[] {
  switch (opcode) {
    case Opcode.AtomicLoad:
      return [];
    case Opcode.AtomicIIncrement:
    case Opcode.AtomicIDecrement: {
      const held = pointer.type.kind === 'pointer' ? pointeeOf(pointer) : pointer.type;
      return [
        held.kind === 'scalar' ? reader.builder.number(held, 1) : reader.fail('the pointer must be to an integer'),
      ];
    }
    case Opcode.AtomicCompareExchange:
      // SPIR-V lists the new value before the comparator.
      return [reader.value(5), reader.value(4)];
    case Opcode.AtomicSMin:
    case Opcode.AtomicSMax:
      return [readAs(reader, reader.value(3), 'int')];
    case Opcode.AtomicUMin:
    case Opcode.AtomicUMax:
      return [readAs(reader, reader.value(3), 'uint')];
    default:
      return [reader.value(3)];
  }
}

/** The IR's atomics are relaxed, so a release becomes a barrier before one, and an acquire a barrier after it. */
function addOrdered(reader: Reader, op: AtomicOp, args: Instruction[]): Instruction {
  const scope = readScope(reader, 1);
  const semantics = reader.constant(2);
  const fence: BarrierInfo = { execution: 'invocation', visibility: scope, memory: memoryOf(semantics) };
  if (semantics & (MemorySemantics.Release | bothWays)) addBarrier(reader, fence);
  const atomic = reader.builder.add(op, args, undefined, scope);
  if (semantics & (MemorySemantics.Acquire | bothWays)) addBarrier(reader, fence);
  return atomic;
}

export function readBarrier(reader: Reader, waits: boolean): void {
  const execution = waits ? readScope(reader, 0) : 'invocation';
  if (waits) reader.shift();
  addBarrier(reader, { execution, visibility: readScope(reader, 0), memory: memoryOf(reader.constant(1)) });
}

function addBarrier(reader: Reader, barrier: BarrierInfo): void {
  const ordersMemory = barrier.memory !== Memory.None && barrier.visibility !== 'invocation';
  if (ordersMemory || barrier.execution !== 'invocation') reader.builder.add(Op.Barrier, [], undefined, barrier);
}

function memoryOf(semantics: number): number {
  return (
    (semantics & MemorySemantics.UniformMemory ? Memory.Storage : Memory.None) |
    (semantics & MemorySemantics.WorkgroupMemory ? Memory.Workgroup : Memory.None) |
    (semantics & MemorySemantics.ImageMemory ? Memory.Texture : Memory.None)
  );
}

export function readScope(reader: Reader, operand: number): Scope {
  const scope = reader.constant(operand);
  switch (scope) {
    case SpirvScope.Device:
    case SpirvScope.QueueFamily:
      return 'device';
    case SpirvScope.Workgroup:
      return 'workgroup';
    case SpirvScope.Subgroup:
      return 'subgroup';
    case SpirvScope.Invocation:
      return 'invocation';
    default:
      return reader.unsupported(`scope ${scope}`);
  }
}

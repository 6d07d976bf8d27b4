import { call, type Expression, joinTexts, literal, Statement } from '@shader/emit';
import {
  type Atomic,
  type AtomicOp,
  type Barrier,
  type EntryPoint,
  Flag,
  type Instruction,
  Memory,
  Op,
  pointeeOf,
  rootOf,
  type ShaderFunction,
  spaceOf,
  type TextureInstruction,
  textureOf,
} from '@shader/ir';
import { scalarType, type Type } from '@shader/types';
import { waitsOnWrittenBuffer } from '../analysis/barrier-flow.js';
import { channelCount } from '../print/handles.js';
import type { Writer } from '../writer.js';
import { negated } from './arithmetic.js';
import { offsetOf } from './bytes.js';
import { reinterpret } from './conversions.js';
import { pathTo } from './paths.js';
import { storagePlace } from './storage-buffers.js';
import { lowerTexture } from './textures.js';

/** HLSL has no atomic load, store or subtraction. */
const intrinsics: Record<AtomicOp, string> = {
  [Op.AtomicLoad]: 'Or',
  [Op.AtomicStore]: 'Exchange',
  [Op.AtomicExchange]: 'Exchange',
  [Op.AtomicCompareExchange]: 'CompareExchange',
  [Op.AtomicAdd]: 'Add',
  [Op.AtomicSubtract]: 'Add',
  [Op.AtomicMin]: 'Min',
  [Op.AtomicMax]: 'Max',
  [Op.AtomicAnd]: 'And',
  [Op.AtomicOr]: 'Or',
  [Op.AtomicXor]: 'Xor',
};

export function lowerAtomic(writer: Writer, atomic: Atomic): Expression | undefined {
  const { op, args } = atomic;
  const [pointer, ...values] = args;
  const pointee = pointeeOf(pointer);
  const held = pointee.kind === 'atomic' ? pointee.element : pointee;
  if (held.bits === 16) writer.unsupported('16-bit atomics');
  if (held.bits === 64) writer.requireModel(66, 'a 64-bit atomic');
  const place = spaceOf(pointer) === 'storage' ? storagePlace(writer, pointer) : undefined;
  if (place && rootOf(pointer).flags & Flag.ReadOnly) {
    return op === Op.AtomicLoad
      ? writer.emitter.temporary(held, place.source.load(writer, { ...place, type: held }))
      : writer.fail('invalid', 'a read-only buffer is written');
  }

  // A buffer holds raw words, and takes their signedness from the operand. Other memory has a type of its own.
  const isOrdered = op === Op.AtomicMin || op === Op.AtomicMax;
  const type = isOrdered ? values[0].type : place ? scalarType('uint', held.bits) : held;
  if (held.numeric === 'float' && (!place || op === Op.AtomicAdd)) writer.unsupported('atomic of this kind on a float');
  if (!place && type !== held) return orderByExchange(writer, atomic, held);
  const operands = values.map((value) => reinterpret(writer, writer.exact(value), value.type, type));
  if (op === Op.AtomicSubtract) operands[0] = negated(writer, args[1], operands[0]);
  if (op === Op.AtomicLoad) operands.push(call(writer.types.name(type), literal('0')));

  const target = place ? offsetOf(place) : destinationOf(writer, pointer);
  const intrinsic = `Interlocked${intrinsics[op]}`;
  const callee = place ? `${place.source.buffer.text}.${intrinsic}${held.bits === 64 ? '64' : ''}` : intrinsic;
  const needsOld = writer.plan.uses[atomic.id] > 0 || intrinsic.endsWith('Exchange');
  const old = needsOld ? [writer.emitter.temporary(type)] : [];
  writer.emitter.add(`${callee}(${joinTexts([target, ...operands, ...old])})`);
  return needsOld ? reinterpret(writer, old[0], type, held as Type) : undefined;
}

/** A minimum or maximum against the signedness of its variable: it retries until nobody else has written meanwhile. */
function orderByExchange(writer: Writer, { op, args: [pointer, value] }: Atomic, held: Type): Expression {
  const { emitter } = writer;
  if (pointer !== rootOf(pointer))
    for (const index of pointer.args) if (index.type.kind !== 'pointer') emitter.snapshot(index);
  emitter.snapshot(value);
  const target = destinationOf(writer, pointer);
  const [old, expected] = [emitter.temporary(held, writer.zero(held)), emitter.temporary(held)];
  const current = reinterpret(writer, expected, held, value.type);
  const chosen = reinterpret(
    writer,
    call(op === Op.AtomicMin ? 'min' : 'max', current, writer.exact(value)),
    value.type,
    held,
  );
  const body = emitter.capture(() => {
    emitter.assign(expected, old);
    emitter.add(call('InterlockedCompareExchange', target, expected, chosen, old).text);
  });
  emitter.statements.push(
    Statement.compound('[allow_uav_condition] do', body, ` while (${old.text} != ${expected.text});`),
  );
  return old;
}

function destinationOf(writer: Writer, pointer: Instruction): Expression {
  if (pointer.op !== Op.TexelPointer) return pathTo(writer, pointer);
  const { shape } = textureOf(pointer as TextureInstruction);
  if (channelCount(shape.format) !== 1 || shape.multisampled) writer.unsupported('atomic on a texture of this format');
  return lowerTexture(writer, pointer as TextureInstruction) as Expression;
}

/** The lanes of a wave run together, so only a workgroup has to wait. */
export function lowerBarrier(writer: Writer, barrier: Barrier): undefined {
  const { execution, memory } = barrier.data;
  if (execution === 'device') writer.unsupported('barrier across workgroups');
  if (execution === 'subgroup') writer.requireModel(60, 'a subgroup barrier');
  const waits = execution === 'workgroup';
  if (waits && writer.isFxc && waitsOnWrittenBuffer(writer, barrier, writer.function as ShaderFunction))
    writer.requireModel(60, 'a barrier under a condition on a buffer that is written');
  const ordersDevice = (memory & (Memory.Storage | Memory.Texture)) !== 0 || (waits && mayLoseGroupBarrier(writer));
  const hasWorkgroup = writer.plan.stages.includes('compute');
  const ordersGroup = hasWorkgroup && (memory & Memory.Workgroup) !== 0;
  if (!waits && !ordersDevice && !ordersGroup) return;
  writer.emitter.add(
    `${ordersDevice ? (ordersGroup ? 'All' : 'Device') : 'Group'}MemoryBarrier${waits ? 'WithGroupSync' : ''}()`,
  );
}

/**
 * FXC deletes a group barrier, the waiting too, when no workgroup memory survives its optimiser. That matters if the
 * barrier is there for buffers or textures: if a fence for those goes with it, or nothing else is there to order.
 */
function mayLoseGroupBarrier(writer: Writer): boolean {
  if (!writer.isFxc) return false;
  const { plan } = writer;
  const lacksMemory = ({ stage, function: body }: EntryPoint): boolean =>
    stage === 'compute' && ![...plan.globalsOf(body)].some((global) => spaceOf(global) === 'workgroup');
  return writer.flow.hasDeviceFence || writer.anyEntryPoint('lacks workgroup memory', lacksMemory);
}

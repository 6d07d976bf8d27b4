// The functions that take pointers, and the barriers.
import { type AtomicOp, type BarrierInfo, Flag, type Instruction, Memory, Op, pointeeOf, spaceOf } from '@shader/ir';
import { action, type Builtin, type Builtins, type Call, query } from './call.js';
import { domain, Generic, integers, overload } from './overloads.js';

const atomicInteger = domain(integers, 'scalar');
const pointerAndValue = [overload(['atomic_ptr', 'v'], [Generic.AtomicPointer, Generic.T], atomicInteger)];
const noParameters = [overload([], [])];

export const memoryBuiltins: Builtins = {
  arrayLength: query([overload(['p'], [Generic.RuntimeArrayPointer])], Op.ArrayLength),

  atomicLoad: atomic(Op.AtomicLoad, [overload(['atomic_ptr'], [Generic.AtomicPointer], atomicInteger)]),
  atomicStore: atomic(Op.AtomicStore),
  atomicAdd: atomic(Op.AtomicAdd),
  atomicSub: atomic(Op.AtomicSubtract),
  atomicMax: atomic(Op.AtomicMax),
  atomicMin: atomic(Op.AtomicMin),
  atomicAnd: atomic(Op.AtomicAnd),
  atomicOr: atomic(Op.AtomicOr),
  atomicXor: atomic(Op.AtomicXor),
  atomicExchange: atomic(Op.AtomicExchange),
  atomicCompareExchangeWeak: action(
    [overload(['atomic_ptr', 'cmp', 'v'], [Generic.AtomicPointer, Generic.T, Generic.T], atomicInteger)],
    lowerCompareExchange,
  ),

  storageBarrier: action(noParameters, (call) => lowerBarrier(call, Memory.Storage)),
  workgroupBarrier: action(noParameters, (call) => lowerBarrier(call, Memory.Workgroup)),
  textureBarrier: action(noParameters, lowerTextureBarrier),
  workgroupUniformLoad: query([overload(['p'], [Generic.WorkgroupPointer])], lowerUniformLoad),
};

function atomic(op: AtomicOp, overloads = pointerAndValue): Builtin {
  return action(overloads, (call) => lowerAtomic(call, op));
}

function lowerAtomic(call: Call, op: AtomicOp): Instruction {
  call.limitStages('fragment', 'compute');
  const operands = call.operands();
  return call.add(op, operands, undefined, spaceOf(operands[0]) === 'workgroup' ? 'workgroup' : 'device');
}

/** The IR's exchange never fails spuriously, so the old value tells whether it took place. */
function lowerCompareExchange(call: Call): Instruction {
  const old = lowerAtomic(call, Op.AtomicCompareExchange);
  const exchanged = call.add(Op.Equal, [old, call.operand(1)]);
  return call.add(
    Op.Construct,
    [old, exchanged],
    call.resolver.types.resultStruct('atomic_compare_exchange', old.type),
  );
}

function addBarrier(call: Call, memory: Memory): Instruction {
  call.limitStages('compute');
  const info: BarrierInfo = { execution: 'workgroup', visibility: 'workgroup', memory };
  return call.add(Op.Barrier, [], undefined, info);
}

function lowerBarrier(call: Call, memory: Memory): Instruction {
  return call.needsUniformity(addBarrier(call, memory), 'error');
}

function lowerTextureBarrier(call: Call): Instruction {
  call.resolver.requireAllowed('readonly_and_readwrite_storage_textures', call.syntax, `'${call.name}'`);
  return lowerBarrier(call, Memory.Texture);
}

/** The first barrier waits for the writes, and the second holds later ones back until everyone has read. */
function lowerUniformLoad(call: Call): Instruction {
  addBarrier(call, Memory.Workgroup);
  const isAtomic = pointeeOf(call.operand(0)).kind === 'atomic';
  const value = isAtomic ? lowerAtomic(call, Op.AtomicLoad) : call.add(Op.Load, call.operands());
  value.flags |= Flag.Defined;
  addBarrier(call, Memory.Workgroup);
  return call.needsUniformity(value, 'error');
}

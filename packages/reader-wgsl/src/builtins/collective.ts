// The functions that read the values of other invocations: derivatives, and operations on subgroups and quads.
import { type Instruction, Op, type Scan, type ScanOp } from '@shader/ir';
import { bool, f16, f32, i32, u32 } from '@shader/types';
import { type Builtin, type Builtins, type Call, query } from './call.js';
import { alike, domain, Generic, integers, overload, type Overload } from './overloads.js';

const lastInSubgroup = 127;
const lastInQuad = 3;

const anyNumber = domain([i32, u32, f32, f16]);
const oneFloat = [alike(domain([f32]), 'e')];
const oneNumber = alike(anyNumber, 'e');
const oneInteger = alike(domain(integers), 'e');
const oneBoolean = overload(['e'], [bool]);
const withId = overload(['e', 'id'], [Generic.T, Generic.Integer], anyNumber);
const withDelta = overload(['e', 'delta'], [Generic.T, u32], anyNumber);

export const collectiveBuiltins: Builtins = {
  dpdx: derivative(Op.Dpdx),
  dpdxCoarse: derivative(Op.DpdxCoarse),
  dpdxFine: derivative(Op.DpdxFine),
  dpdy: derivative(Op.Dpdy),
  dpdyCoarse: derivative(Op.DpdyCoarse),
  dpdyFine: derivative(Op.DpdyFine),
  fwidth: derivative(Op.Fwidth),
  fwidthCoarse: derivative(Op.FwidthCoarse),
  fwidthFine: derivative(Op.FwidthFine),

  subgroupElect: subgroup(overload([], []), Op.SubgroupElect),
  subgroupAll: subgroup(oneBoolean, Op.SubgroupAll),
  subgroupAny: subgroup(oneBoolean, Op.SubgroupAny),
  subgroupBallot: subgroup(overload(['pred'], [bool]), Op.SubgroupBallot),

  subgroupAdd: scan(oneNumber, Op.SubgroupAdd),
  subgroupInclusiveAdd: scan(oneNumber, Op.SubgroupAdd, 'inclusive'),
  subgroupExclusiveAdd: scan(oneNumber, Op.SubgroupAdd, 'exclusive'),
  subgroupMul: scan(oneNumber, Op.SubgroupMultiply),
  subgroupInclusiveMul: scan(oneNumber, Op.SubgroupMultiply, 'inclusive'),
  subgroupExclusiveMul: scan(oneNumber, Op.SubgroupMultiply, 'exclusive'),
  subgroupMin: scan(oneNumber, Op.SubgroupMin),
  subgroupMax: scan(oneNumber, Op.SubgroupMax),
  subgroupAnd: scan(oneInteger, Op.SubgroupAnd),
  subgroupOr: scan(oneInteger, Op.SubgroupOr),
  subgroupXor: scan(oneInteger, Op.SubgroupXor),

  subgroupBroadcastFirst: subgroup(oneNumber, Op.SubgroupBroadcastFirst),
  subgroupBroadcast: broadcast(Op.SubgroupBroadcast, lastInSubgroup),
  subgroupShuffle: shuffle(withId, Op.SubgroupShuffle),
  subgroupShuffleUp: shuffle(withDelta, Op.SubgroupShuffleUp),
  subgroupShuffleDown: shuffle(withDelta, Op.SubgroupShuffleDown),
  subgroupShuffleXor: shuffle(overload(['e', 'mask'], [Generic.T, u32], anyNumber), Op.SubgroupShuffleXor),

  quadBroadcast: broadcast(Op.QuadBroadcast, lastInQuad),
  quadSwapX: subgroup(oneNumber, Op.QuadSwapX),
  quadSwapY: subgroup(oneNumber, Op.QuadSwapY),
  quadSwapDiagonal: subgroup(oneNumber, Op.QuadSwapDiagonal),
};

/** Notes that an instruction compares its operands with those of neighbouring fragments. */
export function takesDerivatives(call: Call, instruction: Instruction): Instruction {
  call.limitStages('fragment');
  return call.needsUniformity(instruction, call.resolver.severities.derivative_uniformity);
}

function derivative(op: Op): Builtin {
  return query(oneFloat, (call) => takesDerivatives(call, call.add(op, call.operands())));
}

function subgroup(signature: Overload, op: Op): Builtin {
  return query([signature], (call) => lowerSubgroup(call, op));
}

function scan(signature: Overload, op: ScanOp, kind: Scan = 'reduce'): Builtin {
  return query([signature], (call) => lowerSubgroup(call, op, kind));
}

function broadcast(op: Op, lastId: number): Builtin {
  return query([withId], (call) => {
    call.requireConstant(1, 0, lastId);
    return lowerSubgroup(call, op);
  });
}

function shuffle(signature: Overload, op: Op): Builtin {
  return query([signature], (call) => {
    call.checkRange(1, call.constant(1), 0, lastInSubgroup);
    return lowerSubgroup(call, op);
  });
}

function lowerSubgroup(call: Call, op: Op, kind?: Scan): Instruction {
  const { resolver } = call;
  resolver.requireEnabled('subgroups', call.syntax, `'${call.name}'`);
  call.limitStages('fragment', 'compute');
  return call.needsUniformity(call.add(op, call.operands(), undefined, kind), resolver.severities.subgroup_uniformity);
}

// Subgroups are HLSL's waves.
import { binary, call, closed, type Expression, unary } from '@shader/emit';
import { type Instruction, Op, operations, type Scan, type SubgroupScan } from '@shader/ir';
import { u32, vectorType, withNumeric } from '@shader/types';
import type { Writer } from '../writer.js';
import { callHelper, helper, lowerToHelper } from './helpers.js';

const lane = /* @__PURE__ */ closed('WaveGetLaneIndex()');

/** A ballot with the bits below `count` set. */
const lowBits = helper('ballot_below', 'count', () => [
  'uint4 bits = uint4(clamp(int(count) - int4(0, 32, 64, 96), 0, 32))',
  '((1u << bits) - 1u) | (0u - (bits >> 5u))',
]);
const ballotBit = helper('ballot_bit', 'ballot index', () => ['((ballot[index / 32] >> (index % 32)) & 1u) != 0u']);
const ballotCount = helper('ballot_count', 'ballot', () => [
  'uint4 counts = countbits(ballot)',
  'counts.x + counts.y + counts.z + counts.w',
]);
const ballotFirst = helper('ballot_first', 'ballot', () => [
  'uint4 firsts = firstbitlow(ballot) | uint4(0u, 32u, 64u, 96u)',
  'min(min(firsts.x, firsts.y), min(firsts.z, firsts.w))',
]);
const ballotLast = helper('ballot_last', 'ballot', () => [
  'int4 lasts = int4(firstbithigh(ballot) | uint4(0u, 32u, 64u, 96u))',
  'uint(max(max(lasts.x, lasts.y), max(lasts.z, lasts.w)))',
]);

const intrinsics: Partial<Record<Op, string>> = {
  [Op.SubgroupElect]: 'WaveIsFirstLane',
  [Op.SubgroupAll]: 'WaveActiveAllTrue',
  [Op.SubgroupAny]: 'WaveActiveAnyTrue',
  [Op.SubgroupBallot]: 'WaveActiveBallot',
  [Op.SubgroupBroadcast]: 'WaveReadLaneAt',
  [Op.SubgroupShuffle]: 'WaveReadLaneAt',
  [Op.SubgroupBroadcastFirst]: 'WaveReadLaneFirst',
  [Op.QuadBroadcast]: 'QuadReadLaneAt',
  [Op.QuadSwapX]: 'QuadReadAcrossX',
  [Op.QuadSwapY]: 'QuadReadAcrossY',
  [Op.QuadSwapDiagonal]: 'QuadReadAcrossDiagonal',
};

const reductions: Partial<Record<Op, string>> = {
  [Op.SubgroupAdd]: 'Sum',
  [Op.SubgroupMultiply]: 'Product',
  [Op.SubgroupMin]: 'Min',
  [Op.SubgroupMax]: 'Max',
  [Op.SubgroupAnd]: 'BitAnd',
  [Op.SubgroupOr]: 'BitOr',
  [Op.SubgroupXor]: 'BitXor',
};

/** The ballot of the lanes that a scan takes in. */
export function lanesOf(writer: Writer, scan: Scan): Expression {
  const count =
    scan === 'reduce' ? closed('WaveGetLaneCount()') : scan === 'exclusive' ? lane : closed(`${lane.text} + 1u`);
  return callHelper(writer, lowBits, vectorType(u32, 4), [u32], [count]);
}

/** The ballot of the lanes that a scan leaves out. */
export function lanesBeyond(writer: Writer, scan: Scan): Expression {
  return binary(lanesOf(writer, 'reduce'), '&', unary('~', lanesOf(writer, scan)));
}

export function lowerSubgroup(writer: Writer, instruction: Instruction): Expression {
  writer.requireModel(60, 'a subgroup operation');
  const { op, type, args } = instruction;
  const operands = (): Expression[] => args.map((arg) => writer.exact(arg));
  if (intrinsics[op]) return call(intrinsics[op], ...operands());
  const inBallot = (scan: Scan): Expression[] => [binary(operands()[0], '&', lanesOf(writer, scan))];
  switch (op) {
    case Op.SubgroupAllEqual:
      return call('all', call('WaveActiveAllEqual', ...operands()));
    case Op.SubgroupShuffleXor:
    case Op.SubgroupShuffleUp:
    case Op.SubgroupShuffleDown: {
      const [value, step] = operands();
      return call(
        'WaveReadLaneAt',
        value,
        binary(lane, op === Op.SubgroupShuffleXor ? '^' : op === Op.SubgroupShuffleUp ? '-' : '+', step),
      );
    }
    case Op.SubgroupInverseBallot:
      return callHelper(writer, ballotBit, type, [args[0].type, u32], [...operands(), lane]);
    case Op.SubgroupBallotBit:
      return lowerToHelper(writer, instruction, ballotBit);
    case Op.SubgroupBallotCount:
      return callHelper(writer, ballotCount, type, [args[0].type], inBallot(instruction.data));
    case Op.SubgroupBallotFirst:
    case Op.SubgroupBallotLast:
      return callHelper(
        writer,
        op === Op.SubgroupBallotFirst ? ballotFirst : ballotLast,
        type,
        [args[0].type],
        inBallot('reduce'),
      );
    default:
      return lowerScan(writer, instruction as SubgroupScan);
  }
}

function lowerScan(writer: Writer, { op, type, args, data: scan }: SubgroupScan): Expression {
  const reduction = reductions[op] as string;
  if (scan === 'reduce') {
    if (!reduction.startsWith('Bit') || type.numeric === 'uint')
      return call(`WaveActive${reduction}`, writer.exact(args[0]));
    const unsigned = call(writer.types.name(withNumeric(type, 'uint')), writer.exact(args[0]));
    return call(writer.types.name(type), call(`WaveActive${reduction}`, unsigned));
  }
  if (op !== Op.SubgroupAdd && op !== Op.SubgroupMultiply)
    writer.unsupported(`${scan} scan for '${operations[op].name}'`);
  if (scan === 'exclusive') return call(`WavePrefix${reduction}`, writer.exact(args[0]));
  const value = writer.emitter.repeatable(args[0]);
  return binary(call(`WavePrefix${reduction}`, writer.exact(args[0])), op === Op.SubgroupAdd ? '+' : '*', value);
}

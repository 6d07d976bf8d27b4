// WGSL has a ballot, but nothing that reads one. A ballot is 128 bits, one for each invocation of a subgroup.
import { binary, call, type Expression, literal, unary } from '@shader/emit';
import { type Builtin, Op } from '@shader/ir';
import { bool, type Type, u32, vectorType } from '@shader/types';
import type { Writer } from '../writer.js';
import { capturedInput } from './builtins.js';
import { callHelper, type Helper } from './helpers.js';
import { asInteger, type Lowering } from './operands.js';

const wordStarts = 'vec4u(0, 32, 64, 96)';

const lanesBelow: Helper = {
  name: 'lanes_below',
  parameters: 'lane',
  body: () => [
    `let counts = max(vec4u(lane), ${wordStarts}) - ${wordStarts}`,
    'select(~vec4u(), (vec4u(1) << counts) - 1, (counts < vec4u(32)))',
  ],
};
const ballotBit: Helper = {
  name: 'ballot_bit',
  parameters: 'ballot lane',
  body: () => ['((ballot[lane / 32] >> lane) & 1) != 0'],
};
const firstLane: Helper = {
  name: 'first_lane',
  parameters: 'ballot',
  body: () => [
    `let lanes = firstTrailingBit(ballot) | ${wordStarts}`,
    'min(min(lanes.x, lanes.y), min(lanes.z, lanes.w))',
  ],
};
const lastLane: Helper = {
  name: 'last_lane',
  parameters: 'ballot',
  body: () => [
    `let lanes = vec4i(firstLeadingBit(ballot) | ${wordStarts})`,
    'u32(max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)))',
  ],
};

function ballotType(): Type {
  return vectorType(u32, 4);
}

/** The mask of the invocations before `lane`, and with `isIncluded` of that one too. */
function maskUpTo(writer: Writer, lane: Expression, isIncluded: boolean): Expression {
  return callHelper(writer, lanesBelow, ballotType(), [u32], [isIncluded ? binary(lane, '+', literal('1u')) : lane]);
}

/** The value of an input that is a mask of invocations. Undefined for any other input. */
export function subgroupMask(
  writer: Writer,
  builtin: Builtin,
  parameter: (builtin: Builtin) => Expression,
): Expression | undefined {
  const before = (isIncluded: boolean): Expression => maskUpTo(writer, parameter('subgroup_invocation_id'), isIncluded);
  switch (builtin) {
    case 'subgroup_eq_mask':
      return binary(before(true), '^', before(false));
    case 'subgroup_lt_mask':
    case 'subgroup_le_mask':
      return before(builtin === 'subgroup_le_mask');
    case 'subgroup_gt_mask':
    case 'subgroup_ge_mask':
      return binary(
        maskUpTo(writer, parameter('subgroup_size'), false),
        '&',
        unary('~', before(builtin === 'subgroup_gt_mask')),
      );
    default:
      return undefined;
  }
}

export const lowerBallotBit: Lowering = (writer, { args: [ballot, index] }) => {
  const lane = index ? asInteger(writer, index, 'uint') : capturedInput(writer, 'subgroup_invocation_id');
  return callHelper(writer, ballotBit, bool, [ballotType(), u32], [writer.emitter.value(ballot), lane]);
};

/** Counts and searches take in only the bits of the subgroup's invocations, and a scan only those up to its own. */
export const lowerBallotQuery: Lowering = (writer, { op, args, data: scan }) => {
  const isScan = scan === 'inclusive' || scan === 'exclusive';
  const end = capturedInput(writer, isScan ? 'subgroup_invocation_id' : 'subgroup_size');
  const bits = binary(writer.emitter.value(args[0]), '&', maskUpTo(writer, end, scan === 'inclusive'));
  if (op === Op.SubgroupBallotCount) return call('dot', call('countOneBits', bits), call('vec4u', literal('1')));
  return callHelper(writer, op === Op.SubgroupBallotFirst ? firstLane : lastLane, u32, [ballotType()], [bits]);
};

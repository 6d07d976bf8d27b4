// The functions that count, find and move the bits of integers.
import { type Instruction, Op } from '@shader/ir';
import { u32, withNumeric } from '@shader/types';
import { type Builtins, type Call, pure, sameType } from './call.js';
import { alike, domain, Generic, integers, overload } from './overloads.js';

const width = 32;
const anyInteger = domain(integers);
const oneInteger = [alike(anyInteger, 'e')];

export const bitBuiltins: Builtins = {
  countOneBits: pure(oneInteger, Op.CountOneBits),
  countLeadingZeros: pure(oneInteger, lowerLeadingZeros),
  countTrailingZeros: pure(oneInteger, lowerTrailingZeros),
  firstLeadingBit: pure(oneInteger, Op.FirstLeadingBit),
  firstTrailingBit: pure(oneInteger, Op.FirstTrailingBit),
  reverseBits: pure(oneInteger, Op.ReverseBits),
  extractBits: pure(
    [overload(['e', 'offset', 'count'], [Generic.T, u32, u32], anyInteger)],
    (call) => call.addDefined(Op.ExtractBits, call.operands()),
    sameType,
    checkBitRange,
  ),
  insertBits: pure(
    [overload(['e', 'newbits', 'offset', 'count'], [Generic.T, Generic.T, u32, u32], anyInteger)],
    (call) => call.addDefined(Op.InsertBits, call.operands()),
    sameType,
    checkBitRange,
  ),
};

/** Zero has its first bit at all ones, and so the subtraction wraps to 32. */
function lowerLeadingZeros(call: Call): Instruction {
  const index = findBit(call, Op.FirstLeadingBit);
  const count = call.add(Op.Subtract, [call.filled(index.type, width - 1), index]);
  return call.resolver.builder.bitcast(count, call.operand(0).type);
}

function lowerTrailingZeros(call: Call): Instruction {
  const index = findBit(call, Op.FirstTrailingBit);
  const count = call.add(Op.Min, [index, call.filled(index.type, width)]);
  return call.resolver.builder.bitcast(count, call.operand(0).type);
}

/** Searches the argument as an unsigned number, in which the sign is a bit like any other. */
function findBit(call: Call, op: Op): Instruction {
  const value = call.operand(0);
  return call.add(op, [call.resolver.builder.bitcast(value, withNumeric(value.type, 'uint'))]);
}

function checkBitRange(call: Call): void {
  const last = call.args.length - 1;
  const offset = call.constant(last - 1) as number | undefined;
  const count = call.constant(last) as number | undefined;
  if (offset !== undefined && count !== undefined && offset + count > width)
    call.refuse(last - 1, `plus 'count' must be at most ${width}, not ${offset + count}`);
}

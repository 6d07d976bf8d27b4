// Operations that WGSL defines for operands that other languages leave undefined.
import { isInteger, u32 } from '@shader/types';
import { canBe, isWithin, rangeOfType, sharedRange } from '../analysis/ranges.js';
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Instruction } from '../instruction.js';
import { isConstant } from '../values.js';
import { filled, type Guard, type GuardContext, type Knowledge, named, unsigned, unsignedAs } from './guard.js';
import type { TargetGuarantees } from './options.js';

/** Dividing by 1 instead gives the dividend, and a remainder of 0, as WGSL asks. */
function safeDivisor(builder: Builder, [dividend, divisor]: readonly Instruction[]): Instruction {
  const { type } = divisor;
  const equals = (value: Instruction, number: number): Instruction =>
    builder.add(Op.Equal, [value, filled(builder, type, number)]);
  let isUndefined = equals(divisor, 0);
  if (type.numeric === 'int') {
    const overflows = builder.add(Op.And, [equals(dividend, rangeOfType(type).min), equals(divisor, -1)]);
    isUndefined = builder.add(Op.Or, [isUndefined, overflows]);
  }
  return named('divisor', builder.add(Op.Select, [isUndefined, filled(builder, type, 1), divisor]));
}

function remainder({ builder, target }: GuardContext, dividend: Instruction, divisor: Instruction): Instruction {
  if (target.hasSignedRemainder || divisor.type.numeric === 'uint')
    return builder.add(Op.Remainder, [dividend, divisor]);
  const quotient = builder.add(Op.Divide, [dividend, divisor]);
  return builder.add(Op.Subtract, [dividend, builder.add(Op.Multiply, [divisor, quotient])]);
}

const safeDivide: Guard = {
  helper: { name: 'divide', parameters: ['x', 'y'] },
  rewrite: ({ builder }, _, args) => builder.add(Op.Divide, [args[0], safeDivisor(builder, args)]),
};

const safeRemainder: Guard = {
  helper: { name: 'remainder', parameters: ['x', 'y'] },
  rewrite: (context, _, args) => remainder(context, args[0], safeDivisor(context.builder, args)),
};

const signedRemainder: Guard = { rewrite: (context, _, args) => remainder(context, args[0], args[1]) };

export function divisionGuard(knowledge: Knowledge, division: Instruction): Guard | undefined {
  const { op, type, args } = division;
  if (!isInteger(type)) return undefined;
  const { ranges } = knowledge;
  const overflows = canEqual(knowledge, args[1], -1) && canBe(ranges.of(args[0]), rangeOfType(type).min);
  if (overflows || canEqual(knowledge, args[1], 0)) return op === Op.Divide ? safeDivide : safeRemainder;
  return negativeRemainderGuard(knowledge, division);
}

export function negativeRemainderGuard({ ranges, target }: Knowledge, division: Instruction): Guard | undefined {
  const { op, type, args } = division;
  if (op !== Op.Remainder || type.numeric !== 'int' || target.hasSignedRemainder) return undefined;
  return ranges.of(args[0]).min < 0 || ranges.of(args[1]).min < 0 ? signedRemainder : undefined;
}

/** The range of a constant vector would also hold what lies between its components. */
function canEqual({ ranges }: Knowledge, value: Instruction, number: number): boolean {
  if (value.op !== Op.Composite) return canBe(ranges.of(value), number);
  return value.args.some((component) => canBe(ranges.of(component), number));
}

const maskedShift: Guard = {
  rewrite: ({ builder }, { op, type }, [value, count]) =>
    builder.add(op, [value, builder.add(Op.BitAnd, [count, filled(builder, count.type, type.bits - 1)])]),
};

/** A compiler that folds constants need not mask them as its hardware does. */
export function shiftGuard({ ranges, target }: Knowledge, { type, args }: Instruction): Guard | undefined {
  if (target.masksShifts && !isConstant(args[1])) return undefined;
  return isWithin(ranges.of(args[1]), 0, type.bits - 1) ? undefined : maskedShift;
}

const unsignedArithmetic: Guard = {
  rewrite({ builder }, { op, type }, args) {
    const operands = args.map((arg) => unsigned(builder, arg));
    const result =
      op === Op.Negate
        ? builder.add(Op.Subtract, [filled(builder, operands[0].type, 0), operands[0]])
        : builder.add(op, operands);
    return builder.add(Op.Bitcast, [result], type);
  },
};

/** Every source promises that signed integers wrap around. This tells where the target may break that promise. */
export function mayNotWrap({ op, type }: Instruction, target: TargetGuarantees): boolean {
  if (type.numeric !== 'int') return false;
  if (op === Op.Abs) return !target.wrapsAbs;
  return (
    !target.wrapsSignedArithmetic && (op === Op.Add || op === Op.Subtract || op === Op.Multiply || op === Op.Negate)
  );
}

export function overflowGuard({ ranges }: Knowledge, instruction: Instruction): Guard | undefined {
  return ranges.canOverflow(instruction) ? unsignedArithmetic : undefined;
}

const absByFormula: Guard = {
  helper: { name: 'abs', parameters: ['x'] },
  rewrite: ({ builder }, _, [value]) => builder.add(Op.Max, [value, builder.add(Op.Negate, [value])]),
};

export function absGuard({ ranges }: Knowledge, { type, args }: Instruction): Guard | undefined {
  return canBe(ranges.of(args[0]), rangeOfType(type).min) ? absByFormula : undefined;
}

const saturatingConversion: Guard = {
  helper: { name: 'saturate_to', parameters: ['x'] },
  rewrite({ builder }, { type }, [value]) {
    const { min, max } = sharedRange(value.type, type);
    // This clamp also turns NaN into a number, which a later index clamp can rely on.
    const bounds = [filled(builder, value.type, min), filled(builder, value.type, max)];
    return builder.add(Op.Convert, [builder.add(Op.NumberClamp, [value, ...bounds])], type);
  },
};

export function conversionGuard({ ranges }: Knowledge, { type, args }: Instruction): Guard | undefined {
  if (args[0].type.numeric !== 'float' || !isInteger(type)) return undefined;
  const { min, max } = sharedRange(args[0].type, type);
  return isWithin(ranges.of(args[0]), min, max) ? undefined : saturatingConversion;
}

function clampBitRange(
  { builder }: GuardContext,
  { op, type }: Instruction,
  args: readonly Instruction[],
): Instruction {
  const width = builder.u32(type.bits);
  const [offset, count] = args.slice(-2).map((arg) => unsignedAs(builder, arg, u32));
  const start = named('start', builder.add(Op.Min, [offset, width]));
  const length = builder.add(Op.Min, [count, builder.add(Op.Subtract, [width, start])]);
  return builder.add(op, [...args.slice(0, -2), start, length]);
}

const clampedExtraction: Guard = {
  helper: { name: 'extract_bits', parameters: ['x', 'offset', 'count'] },
  rewrite: clampBitRange,
};

const clampedInsertion: Guard = {
  helper: { name: 'insert_bits', parameters: ['x', 'field', 'offset', 'count'] },
  rewrite: clampBitRange,
};

export function bitRangeGuard({ ranges }: Knowledge, { op, type, args }: Instruction): Guard | undefined {
  const offset = ranges.of(args[args.length - 2]);
  if (offset.min >= 0 && isWithin(ranges.of(args[args.length - 1]), 0, type.bits - offset.max)) return undefined;
  return op === Op.ExtractBits ? clampedExtraction : clampedInsertion;
}

const clampByFormula: Guard = {
  rewrite: ({ builder }, _, [value, low, high]) => builder.add(Op.Min, [builder.add(Op.Max, [value, low]), high]),
};

export function clampGuard({ ranges }: Knowledge, { type, args }: Instruction): Guard | undefined {
  return isInteger(type) && ranges.of(args[1]).max > ranges.of(args[2]).min ? clampByFormula : undefined;
}

const smoothStepByFormula: Guard = {
  helper: { name: 'smoothstep', parameters: ['edge0', 'edge1', 'x'] },
  rewrite({ builder }, { type }, [edge0, edge1, x]) {
    const [zero, one, two, three] = [0, 1, 2, 3].map((number) => filled(builder, type, number));
    const add = (op: Op, ...args: Instruction[]): Instruction => builder.add(op, args);
    const ratio = add(Op.Divide, add(Op.Subtract, x, edge0), add(Op.Subtract, edge1, edge0));
    const t = named('t', add(Op.Clamp, ratio, zero, one));
    return add(Op.Multiply, add(Op.Multiply, t, t), add(Op.Subtract, three, add(Op.Multiply, two, t)));
  },
};

export function smoothStepGuard({ ranges }: Knowledge, { args }: Instruction): Guard | undefined {
  return ranges.of(args[0]).max < ranges.of(args[1]).min ? undefined : smoothStepByFormula;
}

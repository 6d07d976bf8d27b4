import { type Instruction, Op } from '@shader/ir';
import { isInteger } from '@shader/types';
import type { Writer } from '../writer.js';

/** Whether `OpSpecConstantOp` can compute an expression of overrides. In a shader, it has almost no float operations. */
export function isSpecializable(writer: Writer, { op, type, args }: Instruction): boolean {
  const from = args[0]?.type;
  switch (op) {
    case Op.Construct:
      return args.length === type.count || (args.length === 1 && from.count === 1);
    case Op.Extract:
    case Op.Insert:
      return args.slice(op === Op.Extract ? 1 : 2).every((index) => index.op === Op.Constant);
    case Op.Swizzle:
    case Op.QuantizeToF16:
      return true;
    case Op.Select:
      return type.kind === 'scalar' || type.kind === 'vector' || writer.minor >= 4;
    case Op.Bitcast:
      return isInteger(type) && isInteger(from) && type.bits === from.bits;
    case Op.Convert:
      if (from.numeric === 'float' || (type.numeric === 'float' && from.numeric !== 'bool'))
        return type.numeric === from.numeric;
      return from.numeric !== 'uint' || type.numeric === 'bool' || type.bits === from.bits || writer.minor >= 4;
    default:
      return from?.numeric !== 'float' && specializableOps.includes(op);
  }
}

// prettier-ignore
const specializableOps: readonly Op[] = [
  Op.Negate, Op.Add, Op.Subtract, Op.Multiply, Op.Divide, Op.Remainder, Op.Modulo, Op.Not, Op.And, Op.Or, Op.Equal,
  Op.NotEqual, Op.Less, Op.LessEqual, Op.Greater, Op.GreaterEqual, Op.BitNot, Op.BitAnd, Op.BitOr, Op.BitXor,
  Op.ShiftLeft, Op.ShiftRight,
];

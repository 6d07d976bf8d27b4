// An array's length and a workgroup's size must be worked out by the compiler's front end. DXC's takes no vectors,
// floats or helper functions there, and FXC's no `?:`. So expressions of overrides keep to scalar operators if they can.
import { binary, call, type Expression, literal, not } from '@shader/emit';
import { constantIndex, type Instruction, Op } from '@shader/ir';
import type { Writer } from '../writer.js';
import { divisorOf } from './arithmetic.js';

/** Undefined if the value has no such spelling. */
export function lowerFoldable(writer: Writer, value: Instruction): Expression | undefined {
  const isFoldable = (each: Instruction): boolean => isWhole(each) && writer.constants.isFoldable(each);
  if (!isWhole(value)) return undefined;
  if (value.op === Op.Extract) {
    const part = extracted(value);
    return part && isFoldable(part) ? writer.emitter.value(part) : undefined;
  }
  return value.args.every(isFoldable) ? spell(writer, value) : undefined;
}

/** Whether a value is one integer or boolean. */
function isWhole({ type }: Instruction): boolean {
  return type.kind === 'scalar' && type.numeric !== 'float';
}

function spell(writer: Writer, value: Instruction): Expression | undefined {
  const { op, type, args } = value;
  const [a, b, c] = args.map((arg) => writer.emitter.value(arg));
  const number = (condition: Expression): Expression => call(writer.types.name(type), condition);
  const isNegative = (operand: Expression): Expression => binary(operand, '<', literal('0'));
  switch (op) {
    case Op.Select:
      if (type.numeric === 'bool') return binary(binary(a, '&&', b), '||', binary(not(a), '&&', c));
      return binary(binary(number(a), '*', b), '+', binary(number(not(a)), '*', c));
    case Op.Abs:
      return type.numeric === 'uint' ? a : call('max', a, binary(literal('0'), '-', a));
    case Op.Clamp:
      return call('min', call('max', a, b), c);
    case Op.Remainder:
    case Op.Modulo: {
      if (type.numeric === 'uint') return writer.lower(value);
      const divisor = divisorOf(writer, args[1]);
      const rest = binary(a, '-', binary(divisor, '*', binary(a, '/', divisor)));
      const signsDiffer = binary(binary(rest, '!=', literal('0')), '&&', isNegative(binary(a, '^', b)));
      return op === Op.Remainder ? rest : binary(rest, '+', binary(b, '*', number(signsDiffer)));
    }
    default:
      return isOperator(op) ? writer.lower(value) : undefined;
  }
}

function isOperator(op: Op): boolean {
  switch (op) {
    case Op.Convert:
    case Op.Bitcast:
    case Op.Negate:
    case Op.Add:
    case Op.Subtract:
    case Op.Multiply:
    case Op.Divide:
    case Op.Not:
    case Op.And:
    case Op.Or:
    case Op.Equal:
    case Op.NotEqual:
    case Op.Less:
    case Op.LessEqual:
    case Op.Greater:
    case Op.GreaterEqual:
    case Op.BitNot:
    case Op.BitAnd:
    case Op.BitOr:
    case Op.BitXor:
    case Op.ShiftLeft:
    case Op.ShiftRight:
    case Op.Min:
    case Op.Max:
      return true;
    default:
      return false;
  }
}

/** The value that was put where an `Extract` takes its part from. */
function extracted({ args: [whole, ...indices] }: Instruction): Instruction | undefined {
  return indices.reduce<Instruction | undefined>((each, index) => each && partOf(each, constantIndex(index)), whole);
}

function partOf(whole: Instruction, index: number | undefined): Instruction | undefined {
  while (index !== undefined && (whole.op === Op.Swizzle || whole.op === Op.Insert)) {
    if (whole.op === Op.Swizzle) index = whole.data[index];
    else if (whole.args.length > 3 || whole.args[2].op !== Op.Constant) return undefined;
    else if (constantIndex(whole.args[2]) === index) return whole.args[1];
    whole = whole.args[0];
  }
  const isSpelledOut =
    (whole.op === Op.Construct || whole.op === Op.Composite) && whole.args.length === whole.type.count;
  return isSpelledOut && index !== undefined ? whole.args[index] : undefined;
}

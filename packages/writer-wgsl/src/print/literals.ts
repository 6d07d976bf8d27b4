// An f32 or i32 is written without a suffix. Beside any other operand it takes its own type, and an operation that
// has no other operand is kept from being evaluated early.
import {
  bracketed,
  call,
  closed,
  type Expression,
  formatFloat,
  formatUnsigned,
  literal,
  name,
  vector,
} from '@shader/emit';
import { type Bits, decodeBits, encodeBits, type Instruction, isZero, Op } from '@shader/ir';
import { f32, isAggregate, type Type, u32 } from '@shader/types';
import { callHelper } from '../lower/helpers.js';
import { floatFromBits } from '../lower/math-helpers.js';
import { checkConstructor } from '../lower/tint-limits.js';
import type { Writer } from '../writer.js';

/** The shortest digits of the largest f32 lie above it, and Tint refuses them. */
const largestFloat = 3.4028234663852886e38;

export function scalarLiteral(writer: Writer, type: Type, bits: Bits): Expression {
  if (type.bits !== 32) writer.types.name(type);
  if (type.numeric === 'bool') return literal(bits ? 'true' : 'false');
  if (type.numeric === 'uint') return literal(`${formatUnsigned(bits)}u`);
  const value = decodeBits(type, bits) as number;
  if (type.numeric === 'int') return literal(String(value));
  if (isSpecial(writer, value)) return specialFloat(writer, type, type === f32 ? bits : encodeBits(f32, value));
  return literal(
    type === f32 ? formatFloat(value, Math.abs(value) === largestFloat ? 64 : 32) : `${formatFloat(value, 16)}h`,
  );
}

/** Dawn folds a literal -0 to 0. */
function isSpecial({ keepsSpecials }: Writer, value: number): boolean {
  return !Number.isFinite(value) || (keepsSpecials && Object.is(value, -0));
}

function specialFloat(writer: Writer, type: Type, bits: Bits): Expression {
  writer.warn('WGSL may assume that no float is infinite or NaN, so such a constant is a best effort');
  const value = callHelper(writer, floatFromBits, f32, [u32], [literal(`0x${bits.toString(16)}u`)]);
  return type === f32 ? value : call(writer.types.name(type), value);
}

/** An index, a location or a binding. */
export function indexLiteral(index: number): string {
  return index < 2 ** 31 ? String(index) : `${index}u`;
}

export function zeroOf(writer: Writer, type: Type): Expression {
  return type.kind === 'scalar' ? scalarLiteral(writer, type, 0) : closed(`${writer.types.name(type)}()`);
}

export function splat(typeName: string, scalar: Expression): Expression {
  const expression = call(typeName, scalar);
  expression.operator = 'splat';
  expression.left = scalar;
  return expression;
}

/** The scalar that a vector is made of, if it is a splat. */
export function splatOperand({ operator, left }: Expression): Expression | undefined {
  return operator === 'splat' ? left : undefined;
}

export function constantExpression(writer: Writer, value: Instruction): Expression {
  const { type, args } = value;
  if (value.op === Op.Constant) return scalarLiteral(writer, type, value.data);
  if (value.op === Op.Zero || isZero(value)) return zeroOf(writer, type);
  const typeName = writer.types.name(type);
  if (type.kind === 'vector') {
    const parts = args.map((part) => writer.emitter.value(part));
    return args.every((part) => part === args[0]) ? splat(typeName, parts[0]) : vector(typeName, parts);
  }
  checkConstructor(writer, type);
  const text = bracketed(
    `${typeName}(`,
    args.map((part) => writer.emitter.value(part)),
    ')',
  );
  if (!isAggregate(type)) return closed(text);
  if (holdsSpecialFloat(writer, value)) {
    writer.expand(text.length >> 4, 'spelling out constants with infinities and NaNs');
    return closed(text);
  }
  const identifier = writer.namer.global(value.name, 'constant');
  writer.declarations.add(`const ${identifier} = ${text};`, text.includes('\n') ? '' : 'constant');
  return name(identifier);
}

/** Whether a literal's text calls a function. An array or struct whose text is a name does not. */
export function holdsSpecialFloat(writer: Writer, value: Instruction): boolean {
  if (value.op === Op.Constant)
    return value.type.numeric === 'float' && isSpecial(writer, decodeBits(value.type, value.data) as number);
  return (
    value.op === Op.Composite &&
    value.args.some(
      (part) => !(isAggregate(part.type) && writer.emitter.value(part).isSimple) && holdsSpecialFloat(writer, part),
    )
  );
}

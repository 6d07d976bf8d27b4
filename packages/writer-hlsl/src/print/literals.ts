import {
  indentation,
  bracketed,
  closed,
  Expression,
  formatFloat,
  formatUnsigned,
  list,
  literal,
  name,
  Precedence,
  vector,
} from '@shader/emit';
import { type Bits, decodeBits, type Instruction, isZero, limits, Op } from '@shader/ir';
import { isAggregate, type StructType, type Type } from '@shader/types';
import { listMatrices } from '../lower/matrix-arrays.js';
import type { Writer } from '../writer.js';

const smallestNormalF32 = 2 ** -126;

export function constantExpression(writer: Writer, value: Instruction): Expression {
  const { type, args } = value;
  if (value.op === Op.Constant) return scalarLiteral(writer, type, value.data);
  if (value.op === Op.Zero) return zeroOf(writer, type);
  if (value.op !== Op.Composite)
    writer.fail('invalid', 'an input or output is used, but the entry point does not list it');
  if (isAggregate(type)) return declareConstant(writer, value);
  if (type.kind === 'matrix' && isZero(value)) return zeroOf(writer, type);
  const parts = args.map((part) => writer.emitter.value(part));
  if (type.kind === 'vector' && args.every((part) => part === args[0])) return splat(writer, type, parts[0]);
  return construct(writer, type, parts);
}

/** A value from its parts. An array or struct is a list, since HLSL has no constructor for one. */
export function construct(writer: Writer, type: Type, parts: Expression[]): Expression {
  if (type.kind === 'vector') return vector(writer.types.name(type), parts);
  if (type.kind === 'matrix') return closed(bracketed(`${writer.types.name(type)}(`, parts, ')'));
  if (type.count === 0) return zeroOf(writer, type);
  const padding = type.kind === 'struct' ? writer.types.struct(type).padding : undefined;
  if (!padding) return list(parts);
  const zeros = (widths: readonly number[]): Expression[] =>
    widths.flatMap((width) => Array(width).fill(literal('0u')));
  const members = parts.map((part, index) => listMatrices(writer, part, (type as StructType).members[index].type));
  return list(members.flatMap((member, index) => [...zeros(padding[index]), ...member]));
}

/** A scalar in every component. `float3(x)` is an error in HLSL. */
export function splat(writer: Writer, type: Type, scalar: Expression): Expression {
  const expression = cast(writer, type, scalar);
  expression.operator = 'splat';
  expression.right = scalar;
  if (scalar.isSimple) expression.components = `${scalar.text}, `.repeat(type.count - 1) + scalar.text;
  return expression;
}

function cast({ types }: Writer, type: Type, operand: Expression): Expression {
  const text = `(${types.name(type)}${types.dimensions(type)})${operand.within(Precedence.Postfix)}`;
  return new Expression(text, Precedence.Unary, false);
}

export function zeroOf(writer: Writer, type: Type): Expression {
  if (type.kind === 'scalar') return scalarLiteral(writer, type, type.bits === 64 ? 0n : 0);
  return cast(writer, type, literal('0'));
}

/** An array or struct is declared once, with its nested parts spelled in place. */
function declareConstant(writer: Writer, value: Instruction): Expression {
  const initial = constantList(writer, value, { parts: 0 });
  const identifier = writer.namer.global(value.type.kind === 'array' ? 'constant_array' : 'constant_struct');
  writer.declarations.add(`static const ${writer.declare(value.type, identifier, initial, undefined)};`, 'constant');
  return name(identifier);
}

function constantList(writer: Writer, value: Instruction, count: { parts: number }): Expression {
  if (value.op !== Op.Composite || !isAggregate(value.type)) return writer.emitter.value(value);
  if ((count.parts += value.args.length) > limits.expansion) writer.fail('limit', 'a constant has too many parts');
  return construct(
    writer,
    value.type,
    value.args.map((part) => constantList(writer, part, count)),
  );
}

export function scalarLiteral(writer: Writer, type: Type, bits: Bits): Expression {
  if (type.numeric === 'bool') return literal(bits ? 'true' : 'false');
  const value = decodeBits(type, bits);
  if (type.numeric === 'float') return floatLiteral(writer, type, bits, Number(value));
  if (type.bits === 32) {
    if (type.numeric === 'uint') return literal(`${formatUnsigned(value)}u`);
    // 2147483648 does not fit in an int, so it cannot be negated into one.
    return literal(value === -0x8000_0000 ? 'int(0x80000000u)' : String(value));
  }
  const typeName = writer.types.name(type);
  return literal(type.bits === 16 ? `${typeName}(${value})` : `${typeName}(${formatUnsigned(bits)}ull)`);
}

/** No literal spells an infinity or a NaN, and FXC turns denormal ones into 0. Those are written as bits. */
function floatLiteral(writer: Writer, type: Type, bits: Bits, value: number): Expression {
  const isNegativeZero = Object.is(value, -0);
  if (isNegativeZero && type.bits === 32 && writer.isFxc) return negativeZero(writer);
  const isPlain = Number.isFinite(value) && !isNegativeZero;
  if (type.bits === 32) {
    const isNormal = isPlain && (value === 0 || Math.abs(value) >= smallestNormalF32);
    return literal(isNormal ? `${formatFloat(value, 32)}f` : `asfloat(0x${bits.toString(16)}u)`);
  }
  const typeName = writer.types.name(type);
  if (type.bits === 16)
    return literal(isPlain ? `${typeName}(${formatFloat(value, 16)})` : `asfloat16(uint16_t(${bits}))`);
  if (isPlain) return literal(`${formatFloat(value, 64)}L`);
  const [low, high] = [BigInt(bits) & 0xffff_ffffn, BigInt(bits) >> 32n];
  return literal(`asdouble(0x${low.toString(16)}u, 0x${high.toString(16)}u)`);
}

/** FXC drops the sign of a constant zero, however it is spelled. Where the sign must stay, an array hides it. */
function negativeZero(writer: Writer): Expression {
  if (!writer.anyEntryPoint('keeps signs', ({ modes }) => modes.includes('preserve_specials_32')))
    return literal('-0.0f');
  const callee = writer.declarations.once('negative zero', () => {
    const identifier = writer.namer.global('negative_zero');
    const lines = [
      'uint bits[2] = { 0u, 0x80000000u };',
      '[loop] for (uint i = 0u; i < 2u; i++) bits[i] = bits[1];',
      'return asfloat(bits[0]);',
    ];
    writer.declarations.add(`float ${identifier}() {\n${lines.map((line) => `${indentation}${line}\n`).join('')}}`);
    return identifier;
  });
  return closed(`${callee}()`);
}

import { call, type Expression } from '@shader/emit';
import type { Instruction } from '@shader/ir';
import { isInteger, scalarOf, type Type } from '@shader/types';
import type { Writer } from '../writer.js';
import { callHelper, helper } from './helpers.js';

export function lowerConvert(writer: Writer, { type, args }: Instruction): Expression {
  return call(writer.types.name(type), writer.emitter.value(args[0]));
}

/** FXC carries the negation or `abs` of a float on to some integer instructions, which negate an integer, or fail. */
const plainBits = helper('plain_bits', 'bits', () => ['0 - (~bits + 1)']);

export function lowerBitcast(writer: Writer, { type, args: [value] }: Instruction): Expression {
  const bits = reinterpret(writer, writer.exact(value), value.type, type);
  const isAtRisk =
    writer.isFxc && value.type.numeric === 'float' && isInteger(type) && writer.negations.mayBeModified(value);
  return isAtRisk ? callHelper(writer, plainBits, type, [type], [bits]) : bits;
}

/** The bits of an expression of one scalar or vector type, as another. */
export function reinterpret(writer: Writer, value: Expression, from: Type, to: Type): Expression {
  if (from === to) return value;
  const involvesFloat = from.numeric === 'float' || to.numeric === 'float';
  if (from.bits === to.bits) {
    if (!involvesFloat) return withOtherSign(writer, value, to);
    if (from.bits < 64) return call(`as${to.numeric}${to.bits === 16 ? '16' : ''}`, value);
  }
  const regroup = helper(`bitcast_to_${writer.types.name(to)}`, 'value', () => {
    const statements: string[] = [];
    const words = splitIntoWords(from, statements);
    return [...statements, `${writer.types.name(to)}(${joinWords(writer, to, words).join(', ')})`];
  });
  return callHelper(writer, regroup, to, [from], [value]);
}

/** Two changes of sign in a row cancel out. */
function withOtherSign(writer: Writer, value: Expression, to: Type): Expression {
  if (value.operator === 'other sign') return value.right as Expression;
  const cast = call(writer.types.name(to), value);
  cast.operator = 'other sign';
  cast.right = value;
  return cast;
}

/** The 32-bit words of the helper's parameter, lowest first. */
function splitIntoWords({ count, bits, numeric }: Type, statements: string[]): string[] {
  const components = count === 1 ? ['value'] : [...'xyzw'.slice(0, count)].map((letter) => `value.${letter}`);
  if (bits === 32) return components.map((component) => `asuint(${component})`);
  if (bits === 16) {
    const halves = components.map((component) => `uint(asuint16(${component}))`);
    return halves.flatMap((low, index) => (index % 2 === 0 ? [`(${low} | (${halves[index + 1]} << 16u))`] : []));
  }
  return components.flatMap((component, index) => {
    if (numeric !== 'float') return [`uint(${component})`, `uint(uint64_t(${component}) >> 32u)`];
    statements.push(`uint low${index}, high${index}`, `asuint(${component}, low${index}, high${index})`);
    return [`low${index}`, `high${index}`];
  });
}

function joinWords(writer: Writer, type: Type, words: string[]): string[] {
  const { bits, numeric } = type;
  if (bits === 32) return words.map((word) => `as${numeric}(${word})`);
  if (bits === 16)
    return words.flatMap((word) => [word, `${word} >> 16u`].map((half) => `as${numeric}16(uint16_t(${half}))`));
  const scalar = writer.types.name(scalarOf(type));
  const join = (low: string, high: string): string =>
    numeric === 'float' ? `asdouble(${low}, ${high})` : `${scalar}(uint64_t(${low}) | (uint64_t(${high}) << 32u))`;
  return words.flatMap((low, index) => (index % 2 === 0 ? [join(low, words[index + 1])] : []));
}

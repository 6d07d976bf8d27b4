// The operations on numbers that need more than a name.
import { binary, type BinaryOperator, call, closed, type Expression, literal, not, swizzle, unary } from '@shader/emit';
import { type Instruction, isConstant, numberOf, Op } from '@shader/ir';
import { f32, isInteger, scalarOf, scalarOrVector, type Type, vectorType } from '@shader/types';
import { splatOperand } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { callHelper, type Helper, lowerToHelper } from './helpers.js';
import { isInfinite, isNan, modulo } from './math-helpers.js';
import { transposedOperand } from './memory.js';
import {
  allComponents,
  areEarly,
  asInteger,
  callOperands,
  firstOperand,
  isEarly,
  late,
  lateUnless,
  type Lowering,
} from './operands.js';

export const lowerNegate: Lowering = (writer, { type, args }) => {
  const value = firstOperand(writer, args);
  return type.numeric === 'uint' ? binary(writer.zero(type), '-', value) : unary('-', value);
};

/** WGSL applies a scalar to each component of a vector, so one operand needs no splat. */
function arithmetic(left: Expression, operator: BinaryOperator, right: Expression): Expression {
  const scalar = splatOperand(right);
  return scalar ? binary(left, operator, scalar) : binary(splatOperand(left) ?? left, operator, right);
}

export function lowerArithmetic(operator: BinaryOperator): Lowering {
  return (writer, { args }) => arithmetic(firstOperand(writer, args), operator, writer.emitter.value(args[1]));
}

export const lowerMix: Lowering = (writer, { args }) => {
  const [from, to, weight] = callOperands(writer, args);
  return call('mix', from, to, splatOperand(weight) ?? weight);
};

export const lowerDivision: Lowering = (writer, { op, type, args }) => {
  const dividend = firstOperand(writer, args);
  const divisor = isInteger(type)
    ? lateUnless(writer, args[1], (component) => component !== 0)
    : writer.emitter.value(args[1]);
  return arithmetic(dividend, op === Op.Divide ? '/' : '%', divisor);
};

export const lowerModulo: Lowering = (writer, instruction) => {
  const { type, args } = instruction;
  if (type.numeric === 'uint') return lowerDivision(writer, instruction);
  if (type.numeric === 'float' || writer.hasStatements) return lowerToHelper(writer, instruction, modulo);
  // An override expression cannot call a helper.
  const rest = lowerDivision(writer, instruction) as Expression;
  const [divisor, zero] = [writer.emitter.value(args[1]), writer.zero(type)];
  const isOpposite = binary(binary(rest, '!=', zero), '&', binary(zero, '>', binary(rest, '^', divisor)));
  return call('select', rest, binary(rest, '+', divisor), isOpposite);
};

export const lowerShift: Lowering = (writer, { op, args }) => {
  const shifted = firstOperand(writer, args);
  const count = lateUnless(writer, args[1], (component) => component >= 0 && component < 32);
  return binary(shifted, op === Op.ShiftLeft ? '<<' : '>>', asInteger(writer, args[1], 'uint', count));
};

/** A row-major matrix is loaded as its transpose, which a product with a vector undoes for free. */
export const lowerProduct: Lowering = (writer, { type, args }) => {
  const left = firstOperand(writer, args);
  const right = writer.emitter.value(args[1]);
  const [plainLeft, plainRight] = [transposedOperand(left), transposedOperand(right)];
  if (type.kind !== 'matrix' && (plainLeft || plainRight)) return binary(plainRight ?? right, '*', plainLeft ?? left);
  return binary(left, '*', right);
};

export const lowerLogical: Lowering = (writer, { op, type, args }) => {
  const { emitter } = writer;
  const left = emitter.value(args[0]);
  if (type.count > 1) return binary(left, op === Op.And ? '&' : '|', emitter.value(args[1]));
  return binary(left, op === Op.And ? '&&' : '||', emitter.unconditional(args[1]));
};

export function lowerComparison(operator: BinaryOperator): Lowering {
  return ({ emitter }, { args }) => binary(emitter.value(args[0]), operator, emitter.value(args[1]));
}

/** Dawn's `!=` is false for NaN. So where NaNs matter, `==` is negated, in brackets that keep it from being flipped. */
export const lowerEquality: Lowering = (writer, { op, type, args }) => {
  const [left, right] = [writer.emitter.value(args[0]), writer.emitter.value(args[1])];
  const isFloat = args[0].type.numeric === 'float';
  if (isFloat && left.text === right.text && !isEarly(writer, args[0])) {
    const test = callSpecialTest(writer, isNan, type, args[0]);
    return op === Op.Equal ? not(test) : test;
  }
  if (!isFloat || !writer.keepsSpecials) return binary(left, op === Op.Equal ? '==' : '!=', right);
  const isEqual = closed(`(${binary(left, '==', right).text})`);
  return op === Op.Equal ? isEqual : not(isEqual);
};

export const lowerOrderedNotEqual: Lowering = (writer, { args }) => {
  const left = areEarly(writer, args) ? late(writer, args[0]) : writer.emitter.repeatable(args[0]);
  const right = writer.emitter.repeatable(args[1]);
  return binary(binary(left, '<', right), '|', binary(left, '>', right));
};

export const lowerSpecialTest: Lowering = (writer, { op, type, args }) =>
  callSpecialTest(writer, op === Op.IsNan ? isNan : isInfinite, type, args[0]);

function callSpecialTest(writer: Writer, test: Helper, result: Type, value: Instruction): Expression {
  writer.warn('WGSL may assume that no float is infinite or NaN, so a test for one is a best effort');
  return callHelper(writer, test, result, [value.type], [writer.emitter.value(value)]);
}

export const lowerConversion: Lowering = (writer, { op, type, args, id }) => {
  const [{ type: from }] = args;
  const cannotFail = op === Op.Convert && type.bits !== 16 && args[0].op === Op.Override;
  if (cannotFail) writer.isEarly[id] = isEarly(writer, args[0]);
  let value = cannotFail ? writer.emitter.value(args[0]) : late(writer, args[0]);
  // Outside a function, a bare literal would be converted as an abstract number.
  if (!writer.hasStatements && args[0].op === Op.Constant) value = call(writer.types.name(from), value);
  const name = writer.types.name(type);
  return call(op === Op.Convert || (isInteger(type) && isInteger(from)) ? name : `bitcast<${name}>`, value);
};

export const lowerBitField: Lowering = (writer, { op, args }) => {
  const [offset, count] = args.slice(-2);
  const values = callOperands(writer, args);
  const end =
    offset.op === Op.Constant && count.op === Op.Constant ? Number(offset.data) + Number(count.data) : Infinity;
  const first = isEarly(writer, count) && end > 32 ? late(writer, offset) : writer.emitter.value(offset);
  const range = [asInteger(writer, offset, 'uint', first), asInteger(writer, count, 'uint')];
  return call(op === Op.ExtractBits ? 'extractBits' : 'insertBits', ...values.slice(0, -2), ...range);
};

/** `clamp` and `smoothstep`, whose constant bounds must be in order. */
export const lowerBounded: Lowering = (writer, { op, args }) => {
  const values = callOperands(writer, args);
  const at = op === Op.SmoothStep ? 0 : 1;
  const [low, high] = [args[at], args[at + 1]];
  if (isEarly(writer, low) && isEarly(writer, high) && !areAscending(low, high)) values[at] = late(writer, low);
  return call(op === Op.SmoothStep ? 'smoothstep' : 'clamp', ...values);
};

function areAscending(low: Instruction, high: Instruction): boolean {
  if (low.op === Op.Constant && high.op === Op.Constant) return numberOf(low) < numberOf(high);
  return isConstant(low) && isConstant(high) && low.args.every((part, index) => areAscending(part, high.args[index]));
}

export const lowerLdexp: Lowering = (writer, { type, args }) => {
  const fraction = firstOperand(writer, args);
  const largest = type.bits === 16 ? 16 : 128;
  const exponent = allComponents(args[1], (component) => component <= largest)
    ? writer.emitter.value(args[1])
    : late(writer, args[1]);
  return call('ldexp', fraction, asInteger(writer, args[1], 'int', exponent));
};

/** WGSL has these for vectors only. A scalar is the first component of one whose other is 0. */
export function lowerGeometry(name: string): Lowering {
  return (writer, { op, type, args }) => {
    const values = callOperands(writer, args);
    if (type.count > 1) return call(name, ...values);
    const pair = writer.types.name(vectorType(scalarOf(type), 2));
    const widen = (value: Expression, index: number): Expression =>
      op === Op.Refract && index === 2 ? value : call(pair, value, literal('0.0'));
    return swizzle(call(name, ...values.map(widen)), [0]);
  };
}

export function lowerDerivative(name: string): Lowering {
  return (writer, { type, args }) => {
    const value = writer.emitter.value(args[0]);
    if (type.bits === 32) return call(name, value);
    return call(writer.types.name(type), call(name, call(writer.types.name(scalarOrVector(f32, type.count)), value)));
  };
}

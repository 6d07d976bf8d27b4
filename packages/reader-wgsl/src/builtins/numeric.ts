// The logical and numeric functions, apart from those on bits.
import { type Instruction, Op } from '@shader/ir';
import { bool, f16, f32, i32, matrixType, type MatrixType, scalarOf, type Type } from '@shader/types';
import { type Constant, type Scalar, someComponent } from '../constants/value.js';
import { abstractFloat, abstractInt, type WgslTypes } from '../resolve/types.js';
import { type Builtins, type Call, pure, sameType } from './call.js';
import { alike, domain, floats, Generic, numbers, overload } from './overloads.js';

const anyFloat = domain(floats);
const anyNumber = domain(numbers);
const floatVector = domain(floats, 'vector');
const anyScalar = [...numbers, bool];

const oneBoolean = [alike(domain([bool]), 'e')];
const oneFloat = [alike(anyFloat, 'e')];
const twoFloats = [alike(anyFloat, 'e1', 'e2')];
const twoNumbers = [alike(anyNumber, 'e1', 'e2')];
const threeFloats = alike(anyFloat, 'e1', 'e2', 'e3');
const twoVectorsAndScalar = overload(['e1', 'e2', 'e3'], [Generic.T, Generic.T, Generic.S], floatVector);

export const numericBuiltins: Builtins = {
  all: pure(oneBoolean, Op.All, scalarOf),
  any: pure(oneBoolean, Op.Any, scalarOf),
  select: pure(
    [
      overload(['f', 't', 'cond'], [Generic.T, Generic.T, bool], domain(anyScalar)),
      overload(['f', 't', 'cond'], [Generic.T, Generic.T, Generic.Conditions], domain(anyScalar, 'vector')),
    ],
    lowerSelect,
  ),

  abs: pure([alike(anyNumber, 'e')], lowerAbs),
  sign: pure([alike(domain([abstractInt, i32, abstractFloat, f32, f16]), 'e')], Op.Sign),
  min: pure(twoNumbers, Op.Min),
  max: pure(twoNumbers, Op.Max),
  clamp: pure([alike(anyNumber, 'e', 'low', 'high')], lowerClamp, sameType, checkClamp),
  saturate: pure(oneFloat, lowerSaturate),
  step: pure([alike(anyFloat, 'edge', 'x')], Op.Step),
  smoothstep: pure([alike(anyFloat, 'edge0', 'edge1', 'x')], lowerSmoothStep, sameType, checkSmoothStep),
  mix: pure([threeFloats, twoVectorsAndScalar], lowerMix),
  fma: pure([threeFloats], Op.Fma),

  ceil: pure(oneFloat, Op.Ceil),
  floor: pure(oneFloat, Op.Floor),
  round: pure(oneFloat, Op.Round),
  trunc: pure(oneFloat, Op.Trunc),
  fract: pure(oneFloat, Op.Fract),
  modf: pure(oneFloat, lowerModf, modfType),
  frexp: pure(oneFloat, lowerFrexp, frexpType),
  ldexp: pure([overload(['e1', 'e2'], [Generic.T, Generic.Exponents], anyFloat)], Op.Ldexp, sameType, checkLdexp),
  quantizeToF16: pure([alike(domain([f32]), 'e')], Op.QuantizeToF16),

  degrees: pure(oneFloat, Op.Degrees),
  radians: pure(oneFloat, Op.Radians),
  sin: pure(oneFloat, Op.Sin),
  cos: pure(oneFloat, Op.Cos),
  tan: pure(oneFloat, Op.Tan),
  asin: pure(oneFloat, Op.Asin),
  acos: pure(oneFloat, Op.Acos),
  atan: pure(oneFloat, Op.Atan),
  atan2: pure([alike(anyFloat, 'y', 'x')], Op.Atan2),
  sinh: pure(oneFloat, Op.Sinh),
  cosh: pure(oneFloat, Op.Cosh),
  tanh: pure(oneFloat, Op.Tanh),
  asinh: pure(oneFloat, Op.Asinh),
  acosh: pure(oneFloat, Op.Acosh),
  atanh: pure(oneFloat, Op.Atanh),

  exp: pure(oneFloat, Op.Exp),
  exp2: pure(oneFloat, Op.Exp2),
  log: pure(oneFloat, Op.Log),
  log2: pure(oneFloat, Op.Log2),
  pow: pure(twoFloats, Op.Pow),
  sqrt: pure(oneFloat, Op.Sqrt),
  inverseSqrt: pure(oneFloat, Op.InverseSqrt),

  length: pure(oneFloat, Op.Length, scalarOf),
  distance: pure(twoFloats, Op.Distance, scalarOf),
  dot: pure([alike(domain(numbers, 'vector'), 'e1', 'e2')], Op.Dot, scalarOf),
  cross: pure([alike(domain(floats, 'vec3'), 'a', 'b')], Op.Cross),
  normalize: pure([alike(floatVector, 'e')], Op.Normalize),
  faceForward: pure([alike(floatVector, 'e1', 'e2', 'e3')], Op.FaceForward),
  reflect: pure([alike(floatVector, 'e1', 'e2')], Op.Reflect),
  refract: pure([twoVectorsAndScalar], Op.Refract),
  determinant: pure([alike(domain(floats, 'square matrix'), 'e')], Op.Determinant, scalarOf),
  transpose: pure([alike(domain(floats, 'matrix'), 'e')], Op.Transpose, transposedType),
};

function transposedType(matrix: Type): Type {
  return matrixType(scalarOf(matrix), (matrix as MatrixType).element.count, matrix.count);
}

function modfType(operand: Type, types: WgslTypes): Type {
  return types.resultStruct('modf', operand);
}

function frexpType(operand: Type, types: WgslTypes): Type {
  return types.resultStruct('frexp', operand);
}

function lowerSelect(call: Call): Instruction {
  return call.add(Op.Select, call.operands().reverse());
}

function lowerAbs(call: Call): Instruction {
  const value = call.operand(0);
  if (value.type.numeric === 'uint') return value;
  return value.type.numeric === 'int' ? call.addDefined(Op.Abs, [value]) : call.add(Op.Abs, [value]);
}

function lowerClamp(call: Call): Instruction {
  const operands = call.operands();
  return operands[0].type.numeric === 'float' ? call.add(Op.Clamp, operands) : call.addDefined(Op.Clamp, operands);
}

function lowerSaturate(call: Call): Instruction {
  const value = call.operand(0);
  return call.add(Op.Clamp, [value, call.filled(value.type, 0), call.filled(value.type, 1)]);
}

function lowerSmoothStep(call: Call): Instruction {
  return call.addDefined(Op.SmoothStep, call.operands());
}

function lowerMix(call: Call): Instruction {
  const operands = call.operands();
  const { type } = operands[0];
  if (operands[2].type !== type) operands[2] = call.spread(type, operands[2]);
  return call.add(Op.Mix, operands);
}

function lowerModf(call: Call): Instruction {
  return split(call, Op.ModfFraction, Op.Trunc, modfType(call.operand(0).type, call.resolver.types));
}

function lowerFrexp(call: Call): Instruction {
  return split(call, Op.FrexpFraction, Op.FrexpExponent, frexpType(call.operand(0).type, call.resolver.types));
}

function split(call: Call, first: Op, second: Op, struct: Type): Instruction {
  const operands = call.operands();
  return call.add(Op.Construct, [call.add(first, operands), call.add(second, operands)], struct);
}

function checkClamp(call: Call): void {
  if (somePair(call.constant(1), call.constant(2), isGreater)) call.refuse(1, "must not be greater than 'high'");
}

function checkSmoothStep(call: Call): void {
  if (somePair(call.constant(0), call.constant(1), isEqual)) call.refuse(0, "must differ from 'edge1'");
}

function checkLdexp(call: Call): void {
  const exponents = call.constant(1);
  if (exponents === undefined) return;
  const { bits } = call.args[0].type;
  const most = bits === 16 ? 16 : bits === 32 ? 128 : 1024;
  if (someComponent(exponents, (exponent) => exponent > most)) call.refuse(1, `must be at most ${most}`);
}

/** Whether both arguments are constants, and a test holds between them in some component. */
function somePair(a: Constant | undefined, b: Constant | undefined, test: (a: Scalar, b: Scalar) => boolean): boolean {
  if (a === undefined || b === undefined) return false;
  if (typeof a !== 'object') return test(a, b as Scalar);
  return a.some((component, index) => test(component as Scalar, (b as readonly Scalar[])[index]));
}

function isGreater(a: Scalar, b: Scalar): boolean {
  return a > b;
}

function isEqual(a: Scalar, b: Scalar): boolean {
  return a === b;
}

// Every operator, conversion and `@const` built-in function, as expressions with holes for the operands.
import { type Formula, formulas, matrixProduct } from './accuracy.js';
import type { ScalarName } from './scalars.js';

export interface Overload {
  readonly name: string;
  /**
   * Each `{type}` is an operand. `T` is one of `scalars`, `I` the signed integer that is abstract if `T` is, `count`
   * a u32 around a bit width, and `exponent` an `I` around a float's range. `u32:3` is a vector, and `T:2x3` a matrix.
   */
  readonly pattern: string;
  readonly result: string;
  readonly scalars: readonly ScalarName[];
  /** The formula that a float result has the accuracy of, or else how many floats apart two results may be. */
  readonly accuracy: Formula | number;
}

const floats: ScalarName[] = ['abstract-float', 'f32', 'f16'];
const words: ScalarName[] = ['i32', 'u32'];
const integers: ScalarName[] = ['abstract-int', ...words];
const signed: ScalarName[] = ['abstract-int', 'i32', ...floats];
const numbers = [...integers, ...floats];
const everyScalar: ScalarName[] = [...numbers, 'bool'];

/** `#` in the pattern stands for each of the names. */
type Row = [names: string, pattern: string, result: string, scalars: ScalarName[], accuracy?: Formula | number];

/** These also take vectors, in place of all of their scalars that are not marked with `:1`. */
const byComponent: Row[] = [
  ['negation', '-{T}', 'T', signed],
  ['~', '~{T}', 'T', integers],
  ['!', '!{T}', 'T', ['bool']],
  ['+ - * / %', '{T} # {T}', 'T', numbers],
  ['== !=', '{T} # {T}', 'bool', everyScalar],
  ['< <= > >=', '{T} # {T}', 'bool', numbers],
  ['& |', '{T} # {T}', 'T', [...integers, 'bool']],
  ['^', '{T} ^ {T}', 'T', integers],
  ['<< >>', '{T} # {count}', 'T', integers],
  ['abs', 'abs({T})', 'T', numbers],
  ['sign', 'sign({T})', 'T', signed],
  ['min max', '#({T}, {T})', 'T', numbers],
  ['clamp', 'clamp({T}, {T}, {T})', 'T', numbers],
  ['select', 'select({T}, {T}, {bool})', 'T', everyScalar],
  ['all any', '#({T})', 'T:1', ['bool']],
  ['ceil floor round trunc fract saturate degrees radians', '#({T})', 'T', floats],
  ['sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh', '#({T})', 'T', floats, 2],
  ['exp exp2 log log2 sqrt', '#({T})', 'T', floats, 1],
  ['inverseSqrt', 'inverseSqrt({T})', 'T', floats, 2],
  ['atan2 pow', '#({T}, {T})', 'T', floats, 1],
  ['step', 'step({T}, {T})', 'T', floats],
  ['fma mix smoothstep', '#({T}, {T}, {T})', 'T', floats],
  ['length', 'length({T})', 'T:1', floats],
  ['distance', 'distance({T}, {T})', 'T:1', floats],
  ['ldexp', 'ldexp({T}, {exponent})', 'T', floats],
  ['frexp modf', '#({T}).fract', 'T', floats],
  ['frexp', 'frexp({T}).exp', 'I', floats],
  ['modf', 'modf({T}).whole', 'T', floats],
  ['quantizeToF16', 'quantizeToF16({T})', 'T', ['f32']],
  ['countLeadingZeros countOneBits countTrailingZeros', '#({T})', 'T', words],
  ['firstLeadingBit firstTrailingBit reverseBits', '#({T})', 'T', words],
  ['extractBits', 'extractBits({T}, {count:1}, {count:1})', 'T', words],
  ['insertBits', 'insertBits({T}, {T}, {count:1}, {count:1})', 'T', words],
];

const bitcastable: ScalarName[] = ['abstract-int', 'abstract-float', ...words, 'f32'];

const whole: Row[] = [
  ['&& ||', '{T} # {T}', 'T', ['bool']],
  ['+ - * / %', '{T:2} # {T}', 'T:2', numbers],
  ['+ - * / %', '{T} # {T:4}', 'T:4', numbers],
  ['+ -', '{T:2x3} # {T:2x3}', 'T:2x3', floats],
  ['*', '{T:3x2} * {T}', 'T:3x2', floats],
  ['*', '{T} * {T:2x2}', 'T:2x2', floats],
  ['*', '{T:2x3} * {T:2}', 'T:3', floats, matrixProduct(2)],
  ['*', '{T:3} * {T:2x3}', 'T:2', floats, matrixProduct(3)],
  ['*', '{T:2x3} * {T:4x2}', 'T:4x3', floats, matrixProduct(2)],
  ['bool i32 u32 f32 f16', '#({T})', '#', everyScalar],
  ['bool i32 u32 f32 f16', 'vec2<#>({T:2})', '#:2', everyScalar],
  ['f32 f16', 'mat2x2<#>({T:2x2})', '#:2x2', floats],
  ['bitcast', 'bitcast<vec2<f16>>({T})', 'f16:2', bitcastable],
  ['bitcast', 'bitcast<vec4<f16>>({T:2})', 'f16:4', bitcastable],
  ['bitcast', 'bitcast<f16>({T})', 'f16', ['f16']],
  ...['i32', 'u32', 'f32'].flatMap((target): Row[] => [
    ['bitcast', `bitcast<${target}>({T})`, target, bitcastable],
    ['bitcast', `bitcast<vec3<${target}>>({T:3})`, `${target}:3`, bitcastable],
    ['bitcast', `bitcast<${target}>({T:2})`, target, ['f16']],
    ['bitcast', `bitcast<vec2<${target}>>({T:4})`, `${target}:2`, ['f16']],
  ]),
  ['select', 'select({T:2}, {T:2}, {bool})', 'T:2', everyScalar],
  ['mix', 'mix({T:2}, {T:2}, {T})', 'T:2', floats],
  ['dot', 'dot({T:2}, {T:2})', 'T', numbers],
  ['dot', 'dot({T:4}, {T:4})', 'T', numbers],
  ['cross reflect', '#({T:3}, {T:3})', 'T:3', floats],
  ['normalize', 'normalize({T:2})', 'T:2', floats],
  ['faceForward', 'faceForward({T:2}, {T:2}, {T:2})', 'T:2', floats],
  ['refract', 'refract({T:2}, {T:2}, {T})', 'T:2', floats],
  ['transpose', 'transpose({T:2x3})', 'T:3x2', floats],
  ...['2x2', '3x3', '4x4'].map((shape): Row => ['determinant', `determinant({T:${shape}})`, 'T', floats]),
  ['dot4I8Packed', '#({T}, {T})', 'i32', ['u32']],
  ['dot4U8Packed', '#({T}, {T})', 'u32', ['u32']],
  ['pack4x8snorm pack4x8unorm', '#({T:4})', 'u32', ['f32']],
  ['pack2x16snorm pack2x16unorm pack2x16float', '#({T:2})', 'u32', ['f32']],
  ['pack2x16float', 'unpack2x16float(#({T:2}))', 'f32:2', ['f32'], formulas.quantizeToF16],
  ['pack4xI8 pack4xI8Clamp', '#({T:4})', 'u32', ['i32']],
  ['pack4xU8 pack4xU8Clamp', '#({T:4})', 'u32', ['u32']],
  ['unpack4x8snorm unpack4x8unorm', '#({T})', 'f32:4', ['u32']],
  ['unpack2x16snorm unpack2x16unorm unpack2x16float', '#({T})', 'f32:2', ['u32']],
  ['unpack4xI8', '#({T})', 'i32:4', ['u32']],
  ['unpack4xU8', '#({T})', 'u32:4', ['u32']],
];

function onVectors([names, pattern, result, ...rest]: Row): Row {
  return [names, pattern.replaceAll(/\{(\w+)\}/g, '{$1:3}'), result.includes(':') ? result : `${result}:3`, ...rest];
}

export function constantOverloads(): Overload[] {
  const rows = [...byComponent, ...byComponent.map(onVectors), ...whole];
  return rows.flatMap(([names, pattern, result, scalars, accuracy]) =>
    names.split(' ').map((name) => ({
      name,
      pattern: pattern.replace('#', name),
      result: result.replace('#', name),
      scalars,
      accuracy: accuracy ?? formulas[name] ?? 0,
    })),
  );
}

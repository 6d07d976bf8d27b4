// Arithmetic that HLSL lacks, or defines otherwise than the IR does.
import { inverseBody } from '@shader/emit';
import { helper, type HelperTypes } from './helpers.js';

export const floatModulo = helper('mod', 'x y', () => ['x - y * floor(x / y)']);

/** `%` is defined only for operands of one sign. */
export const signedRemainder = helper('remainder', 'x y', () => ['x - y * (x / y)']);

export const signedModulo = helper('mod', 'x y', (t) => [
  `${t.own} rest = x - y * (x / y)`,
  `rest + y * ${t.own}(rest != 0) * ${t.own}((rest ^ y) < 0)`,
]);

export const multiplyHigh = helper('multiply_high', 'x y', (t) => {
  const word = t.as('uint');
  const half = t.type.bits / 2;
  const mask = `((${word})~(${word})0 >> ${half}u)`;
  const high = `(a >> ${half}u) * (b >> ${half}u) + (middle >> ${half}u) + (other >> ${half}u)`;
  return [
    `${word} a = ${word}(x), b = ${word}(y), mask = ${mask}`,
    `${word} middle = (a >> ${half}u) * (b & mask) + (((a & mask) * (b & mask)) >> ${half}u)`,
    `${word} other = (a & mask) * (b >> ${half}u) + (middle & mask)`,
    // A negative factor, read as unsigned, adds the other factor to the upper half.
    t.type.numeric === 'uint' ? high : `${t.own}(${high} - b * ${word}(x < 0) - a * ${word}(y < 0))`,
  ];
});

/** FXC's `trunc` goes through an integer, and so is wrong for very large and very small values. */
export const truncate = helper('truncate', 'x', (t) => [t.select('x < 0', 'ceil(x)', 'floor(x)')]);

/** FXC's `round` takes a tie upwards when it folds it. Half of a tie is none. */
export const roundEven = helper('round_even', 'x', (t) => [
  t.select('abs(round(x) - x) == 0.5f', '2 * round(x * 0.5f)', 'round(x)'),
]);

export const modfFraction = helper('modf_fraction', 'x', (t) => [`${t.own} whole`, 'modf(x, whole)']);

/** HLSL's `frexp` loses the sign, and gives its exponent as a float. */
export const frexpFraction = helper('frexp_fraction', 'x', (t) => [
  `${t.own}(${t.select('x == 0', widened(t), `asfloat((asuint(${widened(t)}) & 0x807fffffu) | 0x3f000000u)`)})`,
]);

export const frexpExponent = helper('frexp_exponent', 'x', (t) => {
  const int = shaped(t, 'int');
  return [`(${int}((asuint(${widened(t)}) >> 23u) & 0xffu) - 126) * ${int}(x != 0)`];
});

/** In two steps, since the power of two may be out of range where the product is not. `precise` keeps them apart. */
export const ldexp = helper('scale_by_power', 'x exponent', (t) => {
  const int = shaped(t, 'int');
  return [
    `${int} whole = clamp(${int}(exponent), -252, 254), first = whole >> 1`,
    `precise ${shaped(t, 'float')} scaled = ${widened(t)} * asfloat((first + 127) << 23) * asfloat((whole - first + 127) << 23)`,
    `${t.own}(scaled)`,
  ];
});

function shaped({ type }: HelperTypes, scalar: string): string {
  return type.count > 1 ? scalar + type.count : scalar;
}

function widened(t: HelperTypes): string {
  return t.type.bits === 32 ? 'x' : `${shaped(t, 'float')}(x)`;
}

export const asinh = helper('asinh', 'x', (t) => [`${t.own}(sign(x)) * log(abs(x) + sqrt(x * x + 1))`]);
export const acosh = helper('acosh', 'x', () => ['log(x + sqrt(x * x - 1))']);
export const atanh = helper('atanh', 'x', () => ['log((1 + x) / (1 - x)) / 2']);

/** `f32tof16` gives the largest f16 for what is too large, and keeps denormals. */
export const quantize = helper('quantize_to_f16', 'x', (t) => [
  `${t.as('uint')} sign_bit = asuint(x) & 0x80000000u`,
  `${t.own} rounded = ${t.select('abs(x) >= 65520.0f', 'asfloat(sign_bit | 0x7f800000u)', 'f16tof32(f32tof16(x))')}`,
  t.select('abs(rounded) < 0.00006103515625f', 'asfloat(sign_bit)', 'rounded'),
]);

/** HLSL's `faceforward` gives 0 where the dot product is 0. */
export const faceForward = helper('face_forward', 'n i reference', () => ['dot(reference, i) < 0 ? n : -n']);

/** HLSL has these two for vectors only. */
export const scalarReflect = helper('reflect_scalar', 'i n', () => ['i - 2 * n * i * n']);
export const scalarRefract = helper('refract_scalar', 'i n eta', (t) => [
  `${t.own} k = 1 - eta * eta * (1 - n * i * n * i)`,
  'k < 0 ? 0 : eta * i - (eta * n * i + sqrt(k)) * n',
]);

/** HLSL's `dot` would round doubles to floats, and FXC folds that of large integers wrongly. */
export const spelledDot = helper('dot_product', 'x y', (t) => [
  [...'xyzw'.slice(0, t.type.count)].map((c) => `x.${c} * y.${c}`).join(' + '),
]);

export const orderedNotEqual = helper('less_or_greater', 'x y', (t) => [`${t.as('bool')}((x < y) | (x > y))`]);

/** By their bits, since both compilers may assume that floats are finite. */
export const isNan = helper('is_nan', 'x', (t) => [
  t.type.bits === 64 ? 'x != x' : `(asuint(${widened(t)}) & 0x7fffffffu) > 0x7f800000u`,
]);
export const isInfinite = helper('is_infinite', 'x', (t) => [
  t.type.bits === 64 ? 'abs(x) > 1.7976931348623157e+308L' : `(asuint(${widened(t)}) & 0x7fffffffu) == 0x7f800000u`,
]);

/** Shifts wrap at the width, so a field of no bits or of all of them is a case of its own. */
export const extractBits = helper('extract_bits', 'x offset count', (t) => [
  `uint spare = ${t.type.bits}u - uint(count)`,
  `count == 0 ? (${t.own})0 : (x << (spare - uint(offset))) >> spare`,
]);

export const insertBits = helper('insert_bits', 'x field offset count', (t) => {
  const word = t.type.bits === 32 ? 'uint' : `uint${t.type.bits}_t`;
  return [
    `${t.scalar} mask = ${t.scalar}(count == 0 ? ${word}(0) : (${word}(~${word}(0)) >> (${t.type.bits}u - uint(count))) << uint(offset))`,
    '(x & ~mask) | ((field << uint(offset)) & mask)',
  ];
});

/** The adjugate over the determinant. From three dimensions up, cross products of the rows give its columns. */
export const inverse = helper('inverse', 'm', ({ type, own, scalar }) =>
  inverseBody(type.count, {
    matrix: own,
    row: `${scalar}4`,
    declare: (count, name, value) => `${scalar}${count} ${name} = ${value}`,
    divide: (matrix, divisor) => `${matrix} / ${divisor}`,
  }),
);

export const fwidthCoarse = helper('fwidth_coarse', 'x', () => ['abs(ddx_coarse(x)) + abs(ddy_coarse(x))']);
export const fwidthFine = helper('fwidth_fine', 'x', () => ['abs(ddx_fine(x)) + abs(ddy_fine(x))']);

const joinBytes = 'bytes.x | (bytes.y << 8u) | (bytes.z << 16u) | (bytes.w << 24u)';
const joinHalves = 'halves.x | (halves.y << 16u)';

export const pack4x8Snorm = helper('pack_snorm4x8', 'v', () => [
  'uint4 bytes = uint4(int4(round(clamp(v, -1.0f, 1.0f) * 127.0f))) & 0xffu',
  joinBytes,
]);
export const pack4x8Unorm = helper('pack_unorm4x8', 'v', () => [
  'uint4 bytes = uint4(round(saturate(v) * 255.0f))',
  joinBytes,
]);
export const pack2x16Snorm = helper('pack_snorm2x16', 'v', () => [
  'uint2 halves = uint2(int2(round(clamp(v, -1.0f, 1.0f) * 32767.0f))) & 0xffffu',
  joinHalves,
]);
export const pack2x16Unorm = helper('pack_unorm2x16', 'v', () => [
  'uint2 halves = uint2(round(saturate(v) * 65535.0f))',
  joinHalves,
]);
export const pack2x16Float = helper('pack_half2x16', 'v', () => ['uint2 halves = f32tof16(v)', joinHalves]);

export const unpack4x8Snorm = helper('unpack_snorm4x8', 'bits', () => [
  'max(float4(int4(bits << uint4(24u, 16u, 8u, 0u)) >> 24) / 127.0f, -1.0f)',
]);
export const unpack4x8Unorm = helper('unpack_unorm4x8', 'bits', () => [
  'float4((bits >> uint4(0u, 8u, 16u, 24u)) & 0xffu) / 255.0f',
]);
export const unpack2x16Snorm = helper('unpack_snorm2x16', 'bits', () => [
  'max(float2(int2(bits << uint2(16u, 0u)) >> 16) / 32767.0f, -1.0f)',
]);
export const unpack2x16Unorm = helper('unpack_unorm2x16', 'bits', () => [
  'float2(bits & 0xffffu, bits >> 16u) / 65535.0f',
]);
export const unpack2x16Float = helper('unpack_half2x16', 'bits', () => [
  'f16tof32(uint2(bits & 0xffffu, bits >> 16u))',
]);

import { ShaderError } from '@shader/ir';
import { readWgsl } from '../index.js';

const prelude = 'enable f16; const most = 9223372036854775807; const least = -most - 1;';

function errorOf(declaration: string): string | undefined {
  try {
    readWgsl(`${prelude} ${declaration};`);
    return undefined;
  } catch (error) {
    if (!(error instanceof ShaderError) || error.code !== 'invalid') throw error;
    return error.diagnostics[0].message;
  }
}

const values: Record<string, [expression: string, expected: string][]> = {
  'abstract integers': [
    ['9007199254740991 + 2', '9007199254740993'],
    ['9007199254740993 - 9007199254740992', '1'],
    ['3037000499 * 3037000499', '9223372030926249001'],
    ['most / 3', '3074457345618258602'],
    ['vec2(-7, 7) / 2', 'vec2(-3, 3)'],
    ['vec2(-7, 7) % vec2(2, -2)', 'vec2(-1, 1)'],
    ['-least', 'least'],
    ['abs(least)', 'least'],
    ['~most', 'least'],
    ['-1 << 63', 'least'],
    ['0 << 4000000000', '0'],
    ['vec2(least, most) >> vec2(100)', 'vec2(-1, 0)'],
    ['0x100000001 ^ 0x300000000', '0x200000001'],
    ['clamp(most, 1, 9007199254740993)', '9007199254740993'],
  ],
  'concrete integers': [
    ['2147483647i + 1', 'i32(-2147483648)'],
    ['0u - 1', '4294967295u'],
    ['4294967295u * 4294967295u', '1u'],
    ['~0u', '4294967295u'],
    ['0x80000000u >> 31', '1u'],
    ['-8i >> 1', '-4i'],
    ['-1i << 31', 'i32(-2147483648)'],
    ['dot(vec2(2147483647i), vec2(2i))', '-4i'],
  ],
  floats: [
    ['16777216f + 1f', '16777216f'],
    ['2048h + 3h', '2052h'],
    ['vec2(5.5f, -5.5f) % 2', 'vec2(1.5f, -1.5f)'],
    ['1024h % 0x1p-14h', '0h'],
    ['bitcast<u32>(-0f)', '0x80000000u'],
    ['bitcast<u32>(f32(0 * -1))', '0u'],
    ['bitcast<u32>(abs(-0f))', '0u'],
    ['round(vec4(0.5, 1.5, -2.5, 2.6))', 'vec4(0.0, 2.0, -2.0, 3.0)'],
    ['fract(-0.25)', '0.75'],
    ['frexp(vec3(0.0, 8.0, 0x1.fffffffffffffp99)).exp', 'vec3(0, 4, 100)'],
    ['frexp(0x1p-1074).fract', '0.5'],
    ['modf(-1.25f).fract', '-0.25f'],
    ['ldexp(0.5, 1024)', '0x1p1023'],
    ['ldexp(1.0, least)', '0.0'],
    ['smoothstep(4.0, 0.0, 1.0)', '0.84375'],
    ['mix(vec2(0.0, 8.0), vec2(4.0, 0.0), 0.25)', 'vec2(1.0, 6.0)'],
    ['quantizeToF16(1.0001f)', '1f'],
  ],
  'vectors and matrices': [
    ['mat2x3(1, 2, 3, 4, 5, 6) * vec2(1.0, 10.0)', 'vec3(41.0, 52.0, 63.0)'],
    ['vec3(1.0, 10.0, 100.0) * mat2x3(1, 2, 3, 4, 5, 6)', 'vec2(321.0, 654.0)'],
    ['(mat2x2(1, 2, 3, 4) * mat2x2(5, 6, 7, 8))[1]', 'vec2(31.0, 46.0)'],
    ['(2.0 * mat2x2(1, 2, 3, 4))[1]', 'vec2(6.0, 8.0)'],
    ['transpose(mat2x3(1, 2, 3, 4, 5, 6))[2]', 'vec2(3.0, 6.0)'],
    ['determinant(mat3x3(2, 0, 1, 1, 3, 2, 1, 1, 4))', '18.0'],
    ['cross(vec3(1.0, 2.0, 3.0), vec3(4.0, 5.0, 6.0))', 'vec3(-3.0, 6.0, -3.0)'],
    ['distance(vec2(1.0), vec2(4.0, 5.0))', '5.0'],
    ['length(-1e30f)', '1e30f'],
    ['reflect(vec2(1.0, -1.0), vec2(0.0, 1.0))', 'vec2(1.0)'],
    ['refract(vec2(1.0, 0.0), vec2(0.0, 1.0), 2.0)', 'vec2(0.0)'],
    ['faceForward(vec2(1.0, 2.0), vec2(1.0), vec2(1.0))', 'vec2(-1.0, -2.0)'],
    ['select(vec2(1, 2), vec2(3, 4), vec2(true, false))', 'vec2(3, 2)'],
  ],
  conversions: [
    ['vec3i(vec3(1e20f, -1e20f, -3.9f))', 'vec3i(2147483520, -2147483648, -3)'],
    ['vec2u(vec2(1e20f, -1f))', 'vec2u(4294967040, 0)'],
    ['u32(1e20)', '4294967295u'],
    ['u32(-1i)', '4294967295u'],
    ['vec2<bool>(vec2(-0f, 0.5f))', 'vec2(false, true)'],
    ['bitcast<u32>(vec2(1h, -2h))', '0xc0003c00u'],
    ['bitcast<vec4h>(vec2u(0xc0003c00, 0x3800))', 'vec4h(1, -2, 0.5, 0)'],
  ],
  bits: [
    ['countOneBits(vec2(-1i, 5i))', 'vec2i(32, 2)'],
    ['countLeadingZeros(vec2(0u, 1u))', 'vec2u(32, 31)'],
    ['countTrailingZeros(vec2(0u, 0x80000000u))', 'vec2u(32, 31)'],
    ['firstLeadingBit(vec3(0i, -1i, -5i))', 'vec3i(-1, -1, 2)'],
    ['firstLeadingBit(vec2(0u, 0xffffffffu))', 'vec2u(0xffffffff, 31)'],
    ['reverseBits(3u)', '0xc0000000u'],
    ['extractBits(0xf0i, 4, 4)', '-1i'],
    ['extractBits(0xfffffff0u, 0, 32)', '0xfffffff0u'],
    ['insertBits(1u, 0xffu, 32, 0)', '1u'],
    ['insertBits(1u, 0xffu, 28, 4)', '0xf0000001u'],
    ['pack4x8snorm(vec4(-2, -0.5, 0.5, 1))', '0x7f40c181u'],
    ['pack4xI8Clamp(vec4(-200, -1, 1, 200))', '0x7f01ff80u'],
    ['pack2x16float(vec2(1, -2))', '0xc0003c00u'],
    ['unpack2x16snorm(0x7fff8000u)', 'vec2f(-1, 1)'],
    ['dot4I8Packed(0x80ff0102u, 0x01020304u)', '-119i'],
  ],
};

describe.each(Object.entries(values))('constant %s', (_, rows) => {
  test.each(rows)('%s is %s', (expression, expected) => {
    expect(errorOf(`const_assert all((${expression}) == ${expected})`)).toBeUndefined();
    expect(errorOf(`const_assert any((${expression}) != ${expected})`)).toMatch(/assert/);
  });
});

test.each([
  ['most + 1', '9223372036854775807 + 1 cannot be represented as abstract-int'],
  ['least % -1', '-9223372036854775808 % -1 cannot be represented as abstract-int'],
  ['1 << 63', '1 << 63 cannot be represented as abstract-int'],
  ['i32(-2147483648) / -1', '-2147483648 / -1 cannot be represented as i32'],
  ['1i << 31', '1 << 31 cannot be represented as i32'],
  ['3u << 31', '3 << 31 cannot be represented as u32'],
  ['1u >> 32', '32'],
  ['vec2(1u) / vec2(1u, 0u)', 'zero'],
  ['1.0 / 0.0', '1 / 0 cannot be represented as abstract-float'],
  ['3e38f * 1.5f', '3e+38 * 1.5 cannot be represented as f32'],
  ['65504h + 1h', '65504 + 1 cannot be represented as f16'],
  ['u32(-1)', 'value -1 cannot be represented as u32'],
  ['f32(3.4028235e38)', 'value 3.4028235e+38 cannot be represented as f32'],
  ['array<i32, 2>(1, 2147483648)', 'value 2147483648 cannot be represented as i32'],
  ['bitcast<f32>(0x7fc00000u)', 'value NaN (bits 0x7fc00000) cannot be represented as f32'],
  ['unpack2x16float(0x7c00u)', 'value Infinity (bits 0x7c00) cannot be represented as f16'],
  ['pack2x16float(vec2(0, 65505))', 'value 65505 cannot be represented as f16'],
  ['quantizeToF16(-65505f)', 'value -65505 cannot be represented as f16'],
  ['acos(1.1f)', 'the argument of acos must be from -1 to 1, but is 1.1'],
  ['atanh(1.0)', 'the argument of atanh must be between -1 and 1, but is 1'],
  ['log(vec2(1.0, 0.0))', 'the argument of log must be greater than 0, but is 0'],
  ['sqrt(-1h)', 'the argument of sqrt must be at least 0, but is -1'],
  ['pow(-2.0, 2.0)', 'pow(-2, 2) is undefined'],
  ['pow(0.0, 0.0)', 'pow(0, 0) is undefined'],
  ['exp(89f)', 'exp(89) cannot be represented as f32'],
  ['ldexp(1f, 128)', 'ldexp(1, 128) cannot be represented as f32'],
  ['ldexp(0h, 17)', 'at most 16'],
  ['length(vec2(1e30f))', '1e+30 * 1e+30 cannot be represented as f32'],
  ['normalize(vec3(0.0))', 'a vector of length 0 cannot be normalized'],
  ['clamp(0, 2, 1)', 'greater'],
  ['smoothstep(1.0, 1.0, 0.0)', 'differ'],
  ['extractBits(1u, 4294967295, 1)', 'at most 32'],
])('%s is an error', (expression, message) => {
  expect(errorOf(`const x = ${expression}`)).toContain(message);
});

import { absent, type Case, fxc, model, needs, operation, program, refuses, write, writes } from '../testing/cases.js';

type Row = [given: string, text: string, expected: Case[2], result?: string];
const spells = (rows: Row[], options = {}) =>
  writes(
    rows.map(([given, text, expected, result]) => [
      `${text} of ${given}`,
      operation(given, text, result),
      expected,
      options,
    ]),
  );
const [floats, ints, uints] = ['f32', 'i32', 'u32'].map((type) => `a b c: ${type}`);
const triples = 'a b c: vec3<f32>';

describe('intrinsics', () => {
  const same =
    'abs floor ceil round radians degrees sin cos tan asin acos atan sinh cosh tanh exp log exp2 log2 sqrt normalize fwidth';
  const unary = {
    fract: 'frac',
    inverse_sqrt: 'rsqrt',
    dpdx: 'ddx',
    dpdy: 'ddy',
    dpdx_fine: 'ddx_fine',
    dpdy_coarse: 'ddy_coarse',
  };
  const binary = {
    atan2: 'atan2',
    pow: 'pow',
    step: 'step',
    cross: 'cross',
    reflect: 'reflect',
    number_min: 'min',
    max: 'max',
    remainder: 'fmod',
  };
  const ternary = { mix: 'lerp', smooth_step: 'smoothstep', fma: 'mad', clamp: 'clamp' };
  spells([
    ...same.split(' ').map((name): Row => [triples, `${name} %a`, `${name}(a)`]),
    ...Object.entries(unary).map(([op, name]): Row => [triples, `${op} %a`, `${name}(a)`]),
    ...Object.entries(binary).map(([op, name]): Row => [triples, `${op} %a, %b`, `${name}(a, b)`]),
    ...Object.entries(ternary).map(([op, name]): Row => [triples, `${op} %a, %b, %c`, `${name}(a, b, c)`]),
  ]);
});

describe('arithmetic', () => {
  spells([
    ['m: mat2x3<f32>, v: vec2<f32>', 'matrix_multiply %m, %v', ['float2x3 m', 'mul(v, m)'], 'vec3<f32>'],
    ['m: mat2x3<f32>, s: f32', 'scale %m, %s', 'm * s'],
    [triples, 'add %a, vec3<f32>(2.0)', 'a + 2.0f'],
    [floats, 'clamp %a, 0.0, 1.0', 'saturate(a)'],
    [floats, 'sign %a', 'float(sign(a))'],
    [floats, 'normalize %a', 'float(sign(a))'],
    [floats, 'negate -1.0', '-(-1.0f)'],
    [uints, 'modulo %a, %b', 'a % b'],
    [uints, 'divide %a, 0u', 'a / (0u + uint(0u == 0))'],
    [ints, 'shift_left 1, %a', 'int(1) << a'],
    [ints, 'add 2147483646, 1', 'int(2147483646) + 1'],
    [ints, 'add 2147483647, 1', '0x7fffffffu + 1u'],
    [ints, 'count_one_bits %a', 'int(countbits(uint(a)))'],
    [ints, 'first_leading_bit %a', 'int(firstbithigh(a))'],
    [uints, 'first_trailing_bit %a', 'firstbitlow(a)'],
    ['a b c: f64', 'fma %a, %b, %c', 'fma(a, b, c)'],
  ]);
});

describe('helpers', () => {
  spells([
    [ints, 'remainder %a, %b', ['x - y * (x / y)', absent('%')]],
    [ints, 'modulo %a, %b', ['(rest ^ y) < 0', absent('float')]],
    [floats, 'modulo %a, %b', 'x - y * floor(x / y)'],
    [floats, 'trunc %a', ['x < 0 ? ceil(x) : floor(x)', absent('trunc(')]],
    [triples, 'frexp_fraction %a', ['0x807fffffu', absent('frexp(')]],
    [triples, 'frexp_exponent %a', 'int3 frexp_exponent(float3 x)', 'vec3<i32>'],
    ['a: f32, e: i32', 'ldexp %a, %e', 'scale_by_power(a, e)'],
    [floats, 'ordered_not_equal %a, %b', '(x < y) | (x > y)', 'bool'],
    [triples, 'is_nan %a', '> 0x7f800000u', 'vec3<bool>'],
    [floats, 'is_infinite %a', '== 0x7f800000u', 'bool'],
    [ints, 'multiply_high %a, %b', '- b * uint(x < 0) - a * uint(y < 0)'],
    [ints, 'extract_bits %a, %b, %c', 'count == 0 ? (int)0 :'],
    [uints, 'insert_bits %a, %b, %c, 4u', 'insert_bits(a, b, c, 4u)'],
    [triples, 'face_forward %a, %b, %c', 'dot(reference, i) < 0 ? n : -n'],
    [floats, 'reflect %a, %b', 'reflect_scalar(a, b)'],
    [floats, 'refract %a, %b, %c', 'refract_scalar(a, b, c)'],
    ['a b: vec2<f64>', 'dot %a, %b', 'x.x * y.x + x.y * y.y', 'f64'],
    ...['asinh', 'acosh', 'atanh', 'modf_fraction', 'quantize_to_f16', 'fwidth_fine', 'fwidth_coarse'].map(
      (name): Row => [triples, `${name} %a`, [`float3 ${name}(float3 x)`, `${name}(a)`]],
    ),
    ...['2x2', '3x3', '4x4'].map((size): Row => [
      `m: mat${size}<f32>`,
      'inverse %m',
      `float${size} inverse(float${size} m)`,
    ]),
    ...['4x8_snorm', '4x8_unorm', '2x16_snorm', '2x16_unorm', '2x16_float'].flatMap((form): Row[] => {
      const [shape, kind] = form.replace('float', 'half').split('_');
      const type = `vec${form[0]}<f32>`;
      return [
        [`a: ${type}`, `pack${form} %a`, `pack_${kind}${shape}(a)`, 'u32'],
        [uints, `unpack${form} %a`, `unpack_${kind}${shape}(a)`, type],
      ];
    }),
  ]);

  it('declares each once for each type', () => {
    const body = '%0 = asinh %a; %1 = asinh %0; %2: vec2<f32> = construct %1; %3 = asinh %2; store %c, %3';
    const { code } = write(program('a: f32', body, '%c = variable output vec2<f32> [location = 0]'));
    expect(code.match(/^\w+ asinh\(/gm)).toEqual(['float asinh(', 'float2 asinh(']);
  });
});

describe('conversions, composites and literals', () => {
  spells([
    [floats, 'convert %a', 'int(a)', 'i32'],
    [ints, 'bitcast 5', 'asfloat(int(5))', 'f32'],
    ['a: f64', 'bitcast %a', 'asuint(value, low0, high0)', 'vec2<u32>'],
    [floats, 'construct %a', '(float3)a', 'vec3<f32>'],
    [floats, 'construct vec2<f32>(1.0, 2.0), %a', 'float3(1.0f, 2.0f, a)', 'vec3<f32>'],
    [triples, 'swizzle %a, zyx', 'a.zyx'],
    [triples, 'insert %a, 1.0, 1u', 'float3 _ = a; _.y = 1.0f;'],
    [ints, 'max %a, -2147483648', 'int(0x80000000u)'],
    [floats, 'add %a, -0.0', 'asfloat(0x80000000u)'],
    [floats, 'add %a, bits<f32>(0x7fc00001)', 'asfloat(0x7fc00001u)'],
    [floats, 'add %a, bits<f32>(0x1)', 'asfloat(0x1u)'],
    ['a: f64', 'add %a, 0.1f64', 'a + 0.1L'],
    ['a: f32, i: u32', 'extract array<f32, 2>(1.0, 2.0), %i', 'static const float constant_array[2] = { 1.0f, 2.0f };'],
  ]);
});

describe('choices and logic', () => {
  const logic = (text: string) =>
    program(
      'a b: vec2<f32>',
      `%p = less %a, %b; %q = equal %a, %b; %r = ${text}; %0 = select %r, %a, %b; store %c, %0`,
      '%c = variable output vec2<f32> [location = 0]',
    );
  writes([
    ['DXC: and', logic('and %p, %q'), 'and(p, q)'],
    ['DXC: or', logic('or %p, %q'), 'or(p, q)'],
    ['DXC: select', logic('not %p'), 'select(r, a, b)'],
    ['DXC: select in a helper', operation(triples, 'trunc %a'), 'select(x < 0, ceil(x), floor(x))'],
    ['FXC: operators take vectors', logic('and %p, %q'), ['p && q', 'r ? a : b'], fxc],
    [
      'an array is chosen by a branch',
      program(
        'i: u32',
        '%p = equal %i, 0u; %0 = select %p, array<f32, 2>(1.0, 2.0), zero<array<f32, 2>>; %1 = extract %0, %i; store %c, %1',
        '%c = variable output f32 [location = 0]',
      ),
      'if (p) { _ = constant_array; }',
    ],
  ]);
});

describe('wide and narrow types', () => {
  needs([
    ['6.0', operation('a: u64', 'add %a, 1u64'), 'a + uint64_t(1ull)'],
    ['6.0', operation('a: i64, n: u32', 'shift_right %a, %n'), 'a >> int64_t(n)'],
    ['6.2', operation('a: f16', 'add %a, 0.5f16'), 'Store<float16_t>(0u, a + float16_t(0.5))'],
    ['6.2', operation('a: f16', 'bitcast %a', 'u16'), 'asuint16(a)'],
    ['6.2', operation('a: vec2<i16>', 'bitcast %a', 'f32'), 'Load<int16_t2>(0u)'],
  ]);
  it('reports the flag for 16-bit types', () => {
    expect(write(operation('a: f16', 'negate %a'), model('6.2')).compilerFlags).toEqual(['-enable-16bit-types']);
  });
  refuses([
    ["'sin' for doubles", operation('a: f64', 'sin %a')],
    ["'count_one_bits' for 64-bit integers", operation('a: u64', 'count_one_bits %a')],
  ]);
});

describe('subgroups', () => {
  const ballot = 'a: vec4<u32>, i: u32';
  const rows: [string, string, string, string?][] = [
    [uints, 'subgroup_elect', 'WaveIsFirstLane()', 'bool'],
    [uints, 'subgroup_all true', 'WaveActiveAllTrue(true)', 'bool'],
    [uints, 'subgroup_any true', 'WaveActiveAnyTrue(true)', 'bool'],
    [triples, 'subgroup_all_equal %a', 'all(WaveActiveAllEqual(a))', 'bool'],
    [ballot, 'subgroup_ballot true', 'WaveActiveBallot(true)'],
    [ballot, 'subgroup_inverse_ballot %a', 'ballot_bit(a, WaveGetLaneIndex())', 'bool'],
    [ballot, 'subgroup_ballot_bit %a, %i', 'ballot_bit(a, i)', 'bool'],
    [
      ballot,
      'subgroup_ballot_count %a [scan = inclusive]',
      'ballot_count(a & ballot_below(WaveGetLaneIndex() + 1u))',
      'u32',
    ],
    [ballot, 'subgroup_ballot_first %a', 'ballot_first(a & ballot_below(WaveGetLaneCount()))', 'u32'],
    [ballot, 'subgroup_ballot_last %a', 'ballot_last(a &', 'u32'],
    [uints, 'subgroup_broadcast %a, 1u', 'WaveReadLaneAt(a, 1u)'],
    [uints, 'subgroup_broadcast_first %a', 'WaveReadLaneFirst(a)'],
    [uints, 'subgroup_shuffle_xor %a, %b', 'WaveReadLaneAt(a, WaveGetLaneIndex() ^ b)'],
    [uints, 'subgroup_shuffle_up %a, %b', 'WaveGetLaneIndex() - b'],
    [uints, 'subgroup_shuffle_down %a, %b', 'WaveGetLaneIndex() + b'],
    [floats, 'subgroup_min %a', 'WaveActiveMin(a)'],
    [floats, 'subgroup_add %a [scan = inclusive]', 'WavePrefixSum(a) + a'],
    [floats, 'subgroup_multiply %a [scan = exclusive]', 'WavePrefixProduct(a)'],
    [ints, 'subgroup_xor %a', 'int(WaveActiveBitXor(uint(a)))'],
    [floats, 'quad_broadcast %a, 2u', 'QuadReadLaneAt(a, 2u)'],
    [floats, 'quad_swap_x %a', 'QuadReadAcrossX(a)'],
    [floats, 'quad_swap_y %a', 'QuadReadAcrossY(a)'],
    [floats, 'quad_swap_diagonal %a', 'QuadReadAcrossDiagonal(a)'],
  ];
  needs(rows.map(([given, text, expected, result]) => ['6.0', operation(given, text, result), expected]));
  refuses([["inclusive scan for 'subgroup_min'", operation(floats, 'subgroup_min %a [scan = inclusive]')]]);
});

describe('precision', () => {
  const color = '%color = variable output f32 [location = 0]';
  writes([
    [
      'a precise result has a declaration',
      program(floats, '%0 = multiply %a, %b [precise]; %1 = add %0, %c; store %color, %1', color),
      'precise float _ = a * b;',
    ],
    [
      'a relaxed value is widened for full-precision use',
      program(floats, '%h = add %a, %b [relaxed]; %0 = multiply %h, %h; store %color, %0', color),
      ['min16float h = a + b;', 'float(h) * float(h)'],
    ],
  ]);
});

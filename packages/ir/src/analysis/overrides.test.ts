import { Overrides, parse, pointeeOf } from '../index.js';
import { refusal } from '../testing/helpers.js';

const shader = parse(`
  %n = override u32 = 4 [id = 7]
  %on = override bool = false
  %gain = override f16 = 1.0
  %big = override i64 = 0
  %unset = override u32
  %twice = multiply %n, 2u
  %tile = variable workgroup array<f32, %twice = 8>
  function @f() {}
  entry_point compute @f [workgroup_size(%twice, %n, 1)]
  entry_point vertex @f`);
const named = (name: string) => shader.globals.find((global) => global.name === name);

test.each([
  [{}, 4],
  [{ n: 5 }, 5],
  [{ 7: 6n }, 6],
])('lengths and workgroup sizes follow %p', (values, n) => {
  const overrides = new Overrides(shader, values);
  expect(overrides.lengthOf(pointeeOf(named('tile')))).toBe(2 * n);
  expect(shader.entryPoints.map((entry) => overrides.workgroupSizeOf(entry))).toEqual([[2 * n, n, 1], undefined]);
});

test.each([
  ['on', true, 1],
  ['gain', 0.5, 0x3800],
  ['big', -1n, 2n ** 64n - 1n],
])('%s = %p has its bits', (name, value, bits) => {
  expect(new Overrides(shader, { [name]: value }).given.get(named(name))).toBe(bits);
});

test.each([
  ['n', -1],
  ['n', 1.5],
  ['n', 2 ** 32],
  ['n', '4'],
  ['on', 2],
  ['gain', 1e6],
  ['gain', NaN],
  ['big', 2n ** 63n],
])('%s cannot be %p', (name, value) => {
  expect(refusal(() => new Overrides(shader, { [name]: value }))).toMatch(/^option: override '\w+' is of type/);
});

test.each(['twice', '8', 'undefined'])('there is no override %j', (key) => {
  expect(refusal(() => new Overrides(shader, { [key]: 1 }))).toBe(`option: there is no override '${key}'`);
});

test('a length must be known and positive', () => {
  expect(refusal(() => new Overrides(shader, { n: 0 }).positiveInteger(named('twice'), 'it'))).toBe('option: it is 0');
  expect(refusal(() => new Overrides(shader).positiveInteger(named('unset'), 'it'))).toMatch(/^option: it cannot be/);
});

const matrix = '%m = constant mat2x3<f32>(vec3<f32>(1.0, 2.0, 3.0), vec3<f32>(4.0, 5.0, 6.0))';

function evaluate(expressions: string): number {
  const parsed = parse(`%a = override i32 = -7; ${expressions}`);
  return new Overrides(parsed).positiveInteger(parsed.globals.at(-1), 'it');
}

test.each([
  ['divide %a, -2', 3],
  ['modulo %a, 3', 2],
  ['%r = remainder %a, 3; negate %r', 1],
  ['%r = shift_right %a, 1; abs %r', 4],
  ['%u: u32 = bitcast %a; shift_right %u, 28', 15],
  ['add 4294967295u, 3u', 2],
  ['%c = less %a, 0; select %c, 5, 6', 5],
  ['%r: u32 = convert 2.9', 2],
  ['%r: u16 = convert %a', 65529],
  ['%v: vec3<i32> = construct %a, vec2<i32>(2, 3); %w = swizzle %v, zx; %m = multiply %w, %w; extract %m, 1', 49],
  ['%v = insert vec2<i32>(1), 9, 1; extract %v, 1', 9],
  ['clamp %a, 3, 5', 3],
  ['count_one_bits %a', 30],
  ['first_leading_bit %a', 2],
  ['first_trailing_bit 40u', 3],
  ['reverse_bits 0x60000000u', 6],
  ['%r = extract_bits %a, 1u, 3u; negate %r', 4],
  ['insert_bits 0xffu, 0u, 4u, 2u', 0xcf],
  ['%c = less vec2<i32>(1, 5), vec2<i32>(3); %d = any %c; select %d, 5, 6', 5],
  ['%c = less vec2<i32>(1, 5), vec2<i32>(3); %d = all %c; select %d, 5, 6', 6],
  ['%f: f32 = convert %a; %g = divide %f, -2.0; %h = ceil %g; %r: u32 = convert %h', 4],
  ['%r: u32 = convert 1e20', 4294967040],
  ['dot vec2<i32>(65537, 2), vec2<i32>(65537, 3)', 131079],
  ['%f = distance vec2<f32>(1.0), vec2<f32>(4.0, 5.0); %r: u32 = convert %f', 5],
  ['%v = cross vec3<f32>(1.0, 2.0, 3.0), vec3<f32>(4.0, 5.0, 6.0); %f = extract %v, 1; %r: u32 = convert %f', 6],
  ['%v = reflect vec2<f32>(1.0, -2.0), vec2<f32>(0.0, 1.0); %f = extract %v, 1; %r: u32 = convert %f', 2],
  [`${matrix}; %v = matrix_multiply %m, vec2<f32>(1.0, 10.0); %f = extract %v, 2; %r: u32 = convert %f`, 63],
  [`${matrix}; %v = matrix_multiply vec3<f32>(1.0), %m; %f = extract %v, 1; %r: u32 = convert %f`, 15],
  [`${matrix}; %t = transpose %m; %p = matrix_multiply %t, %m; %f = determinant %p; %r: u32 = convert %f`, 54],
  ['pack4x8_snorm vec4<f32>(-1.0, 0.5, 2.0, 0.0)', 0x7f4081],
  ['%v = unpack2x16_float 0x42003c00u; %f = extract %v, 1; %r: u32 = convert %f', 3],
  ['%r: u32 = bitcast vec2<f16>(1.0, 3.0)', 0x42003c00],
  ['frexp_exponent 8.0', 4],
  ['%f = round 2.5; %r: u32 = convert %f', 2],
  ['%f = add 16777216.0, 1.0; %r: u32 = convert %f', 16777216],
  ['%f = sqrt 81.0; %c = greater %f, 8.5; select %c, 5, 6', 5],
])('%s is %d', (expressions, value) => {
  expect(evaluate(expressions)).toBe(value);
});

test.each(['divide 1, 0', 'shift_left 1, 64', '%f = sqrt -1.0; %r: u32 = convert %f'])(
  '%s is not worked out',
  (expression) => {
    expect(refusal(() => evaluate(expression))).toBe('option: it cannot be worked out from the overrides');
  },
);

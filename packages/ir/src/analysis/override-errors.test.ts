import { guarded, shader } from '../testing/guarded.js';
import { refusal } from '../testing/helpers.js';

const declarations = `
  %n = override i32 = 4; %k = override u32 = 1; %gain = override f32 = 1.0; %idle = override i32 = 0
  %share = divide 12, %n [defined]; %derived = override i32 = %share
  %a = variable private array<u32, 4>; %sized = variable workgroup array<u32, %n = 4>
  function @unreached() { divide 1, %n [defined] }`;

test.each([
  ['divide %x, %n [defined]', { n: 0 }, 'a divisor is 0'],
  ['%0 = subtract %n, 3; %1: vec2<i32> = construct 1, %0; remainder %1, %1 [defined]', { n: 3 }, 'a divisor is 0'],
  ['divide -2147483648, %n [defined]', { n: -1 }, 'a division overflows'],
  ['add %x, %derived', { n: 0 }, 'a divisor is 0'],
  ['shift_right %x, %k [defined]', { k: 32 }, 'a shift count is more than 31'],
  ['shift_left 2, %k [defined]', { k: 30 }, 'a shift overflows'],
  ['access %a, %n [defined]', { n: 4 }, 'the index 4 is out of range'],
  ['extract vec2<f32>(1.0), %n [defined]', { n: -1 }, 'the index -1 is out of range'],
  ['access %sized, 2 [defined]', { n: 2 }, 'the index 2 is out of range'],
  ['access %sized, %x [defined]', { n: 0 }, 'the length of an array is 0'],
  ['clamp %f, %gain, 2.0', { gain: 3 }, 'the low end of a clamp is above its high end'],
  ['smooth_step 2.0, %gain, %f [defined]', { gain: 2 }, 'the edges of a smoothstep are equal'],
  ['extract_bits %x, %k, 30u [defined]', { k: 3 }, 'a range of bits goes past 32'],
  ['ldexp %f, %n', { n: 129 }, 'an exponent is too large'],
  ['subgroup_shuffle %f, %k', { k: 128 }, 'an invocation is outside 0 to 127'],
  ['multiply %gain, 1e30', { gain: 1e30 }, 'a float is not finite'],
])('%s with %j is refused', (body, overrides, problem) => {
  const source = shader(declarations, body);
  const [name] = Object.keys(overrides);
  expect(refusal(() => guarded(source, { overrides }))).toBe(
    `option: with the value given to override '${name}', ${problem}`,
  );
  expect(() => guarded(source)).not.toThrow();
});

test.each([
  ['what the entry point does not reach', '', { n: 0 }],
  ['the default of an override that has a value', 'add %x, %derived', { n: 0, derived: 1 }],
  ['an override that may still be set', 'divide %n, %idle [defined]', { n: 1 }],
  ['a value of the run', '%0 = multiply %n, %x; divide %x, %0 [defined]', { n: 0 }],
  ['a let', '%named = add %n, 0; divide %x, %named [defined]', { n: 0 }],
  ['what a condition skips', '%0 = not_equal %n, 0; if %0 { divide 1, %n [defined] }', { n: 0 }],
])('%s is no error', (_, body, overrides) => {
  expect(() => guarded(shader(declarations, body), { overrides })).not.toThrow();
});

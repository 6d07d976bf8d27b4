import { guarded, guardedText, needsGuard, shader } from '../testing/guarded.js';
import { interpret } from '../testing/interpreter.js';

const declarations = `
  struct $Tail { head: u32 [offset = 0], items: array<u32, stride = 4> [offset = 4] }
  %n = override u32 = 3
  %fixed = variable private array<u32, 8>
  %grid = variable private mat2x3<f32>
  %sized = variable workgroup array<u32, %n = 3>
  %tail = variable storage $Tail [group = 0, binding = 0]
  %bare = variable storage array<u32, stride = 4> [group = 0, binding = 1]
  %triples = variable storage array<array<u32, 3, stride = 4>, stride = 12> [group = 0, binding = 2]
  %index = variable input u32 [builtin = local_invocation_index]
  %id = variable input vec3<u32> [builtin = local_invocation_id]
  %out = variable private u32`;
const entry = 'compute @main [inputs(%index, %id), workgroup_size(4u, 2u, 1u)]';

function access(body: string): string {
  return shader(declarations, `${body} [defined]`, entry);
}

test.each([
  ['access %fixed, %x', [10, 11, 17, 17]],
  ['access %sized, %x', [20, 21, 22, 22]],
  ['access %tail, 1u, %x', [30, 31, 31, 31]],
  ['access %tail, 1u, 7', [31, 31, 31, 31]],
  ['access %fixed, 8u', [17, 17, 17, 17]],
  ['access %triples, %x, %x', [40, 44, 45, 45]],
])('%s stays inside for 0, 1, 100 and -1', (pointer, expected) => {
  const module = guarded(shader(declarations, `%p = ${pointer} [defined]; %e = load %p; store %out, %e`, entry));
  const results = [0, 1, 100, -1].map((x) => {
    const fixed = [10, 11, 12, 13, 14, 15, 16, 17];
    const triples = [
      [40, 41, 42],
      [43, 44, 45],
    ];
    const memory = { x_in: x, out: 0, fixed, sized: [20, 21, 22], tail: [1, [30, 31]], triples };
    interpret(module, memory);
    return memory.out;
  });
  expect(results).toEqual(expected);
});

test.each([
  ['access %grid, %u, %v', '_ = min %u, 1u _ = min %v, 2u'],
  ['extract vec3<f32>(1.0, 2.0, 3.0), %u', '_ = min %u, 2u'],
  ['insert vec2<u32>(1, 2), %v, %u', '_ = min %u, 1u _ = insert vec2<u32>(1, 2), %v, _'],
  ['access %fixed, %u [defined]; access %fixed, %u', /%f_in _ = min %u, 7u _ = access \S+ _ \[defined\] _ = access/],
])('%s is clamped', (body, expected) => {
  expect(guardedText(access(body))).toMatch(expected);
});

test.each([
  '%i = bit_and %x, 7; access %fixed, %i',
  '%i = min %u, 7u; access %fixed, %i',
  '%i = clamp %x, 0, 7; access %fixed, %i',
  '%i = remainder %u, 8u; access %fixed, %i',
  '%i = shift_right %u, 29u; access %fixed, %i',
  '%c = less %x, %y; %i = select %c, 2, 7; access %fixed, %i',
  '%h = remainder %u, 4u; %d = multiply %h, 2u; %i = add %d, 1u; access %fixed, %i',
  '%i = load %index; access %fixed, %i',
  '%l = load %id; %i = extract %l, 1u; access %grid, %i',
  'access %bare, 0u',
  'access %sized, 0',
])('%s needs no clamp', (body) => {
  expect(needsGuard(access(body))).toBe(false);
});

test.each([
  '%i = bit_and %x, -8; access %fixed, %i',
  '%i = min %x, 7; access %fixed, %i',
  '%i = remainder %x, 8; access %fixed, %i',
  '%i = shift_right %x, 29u; access %fixed, %i',
  '%h = bit_and %u, 7u; %i = subtract %h, 1u; access %fixed, %i',
  '%c = clamp %f, 0.0, 7.0; %i: u32 = convert %c; access %fixed, %i',
  '%l = load %id; %i = extract %l, 0u; access %grid, %i',
  'access %bare, 1u',
  'access %sized, 1',
])('%s needs a clamp, unless it is switched off', (body) => {
  expect(needsGuard(access(body))).toBe(true);
  expect(needsGuard(access(body), { guards: { indices: false } })).toBe(false);
});

test('an override that has its value is a constant', () => {
  expect(needsGuard(access('access %sized, 4'), { overrides: { n: 5 } })).toBe(false);
  expect(needsGuard(access('access %fixed, %n'), { overrides: { n: 5 } })).toBe(false);
  expect(needsGuard(access('access %fixed, %n'))).toBe(true);
});

test('where the target bounds buffers, an address is only kept from wrapping into another member', () => {
  const settings = { boundsBuffers: true };
  expect(needsGuard(access('access %bare, %x'), settings)).toBe(false);
  expect(needsGuard(access('access %tail, 1u, 1000u'), settings)).toBe(false);
  expect(guardedText(access('access %tail, 1u, %u'), settings)).toContain('min %u, 1073741822u');
  expect(guardedText(access('access %triples, %u'), settings)).toContain('min %u, 357913940u');
});

describe('textures', () => {
  const textures = `
    %layers = variable handle texture<2d, f32, arrayed> [group = 0, binding = 0]
    %samples = variable handle texture<2d, f32, multisampled> [group = 0, binding = 1]
    %image = variable handle texture<2d, u32, arrayed, r32uint> [group = 0, binding = 2]`;
  const use = (text: string): string => shader(textures, `%at: vec2<u32> = construct %u; ${text} [defined]`);
  const load = use('texture_load %layers, coordinates = %at, layer = %u, level = %v');
  const store = use('texture_store %image, coordinates = %at, layer = %u, texel = vec4<u32>(1)');
  const sample = use('texture_load %samples, coordinates = %at, sample = %u');

  test('a read is clamped to the size of the clamped level', () => {
    expect(guardedText(load)).toMatch(
      /texture_levels .* = min %v, _ _ = texture_size %layers, level = _ .* = min %at, .* texture_layers .* = min %u, _ /,
    );
    expect(guardedText(use('texture_size %layers, level = %u'))).toMatch(
      /min %u, _ _ = texture_size %layers, level = _/,
    );
  });

  test('a write outside is skipped', () => {
    expect(guardedText(store)).toMatch(/less %at, _ _ = all .* less %u, _ _ = and _, _ if _ { texture_store/);
  });

  test('zeros need no clamp', () => {
    expect(needsGuard(use('texture_load %layers, coordinates = vec2<i32>(0), layer = 0, level = 0'))).toBe(false);
  });

  test('a target that bounds textures needs only the sample clamped', () => {
    expect([load, store, sample].map((each) => needsGuard(each, { boundsTextures: true }))).toEqual([
      false,
      false,
      true,
    ]);
    expect(needsGuard(sample, { guards: { textures: false } })).toBe(false);
  });
});

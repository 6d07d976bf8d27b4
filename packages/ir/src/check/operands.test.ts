import { describeType } from '@shader/types';
import { parse } from '../index.js';
import { refusal } from '../testing/helpers.js';

const declarations = `
  struct $Buffer { n: u32 [offset = 0], x: f32 [offset = 4], rest: array<f32, stride = 4> [offset = 8] }
  struct $Sparse { status: u32, texel: vec4<f32> }
  %buffer = variable storage $Buffer [group = 0, binding = 0]
  %uniform = variable uniform u32 [group = 0, binding = 1]
  %push = variable push u32
  %private = variable private u32
  %atomic = variable workgroup atomic<i32>
  %in = variable input f32 [location = 0]
  %flat = variable input i32 [location = 1]
  ${Object.entries({
    sampler: 'sampler',
    compare: 'sampler_comparison',
    t1: 'texture<1d, f32>',
    t2: 'texture<2d, f32>',
    layered: 'texture<2d, f32, arrayed>',
    cube: 'texture<cube, f32>',
    depth: 'texture<2d, f32, depth>',
    multi: 'texture<2d, f32, multisampled>',
    subpass: 'texture<subpass, f32>',
    image: 'texture<2d, u32, r32uint>',
    cubes: 'texture<cube, f32, arrayed, r32float>',
  })
    .map(([name, type]) => `%${name} = variable handle ${type} [group = 1, binding = 0]`)
    .join('\n')}
  function @half(%x: f32) -> f32 { return %x }`;

/** The type of the last of some instructions. */
function typeOf(instructions: string): string {
  const { functions } = parse(`${declarations}
    function @f(%v2: vec2<f32>, %v3: vec3<f32>, %i2: vec2<i32>, %b2: vec2<bool>, %m: mat2x3<f32>, %s: $Sparse, %i: i32) {
      %n = access %buffer, 0; %x = access %buffer, 1; %rest = access %buffer, 2
      ${instructions}
    }`);
  return describeType(functions[1].body.at(-1).type);
}

const sample = 'texture_sample %t2, sampler = %sampler, coordinates = %v2';
const gather = 'texture_gather %t2, sampler = %sampler, coordinates = %v2';

test.each([
  ['less %v3, %v3', 'vec3<bool>'],
  ['dot %i2, %i2', 'i32'],
  ['frexp_exponent %v2', 'vec2<i32>'],
  ['shift_left %i2, vec2<u16>(1)', 'vec2<i32>'],
  ['scale %m, 2.0', 'mat2x3<f32>'],
  ['unpack4x8_unorm 1u', 'vec4<f32>'],
  ['matrix_multiply %m, %v2', 'vec3<f32>'],
  ['matrix_multiply %v3, %m', 'vec2<f32>'],
  ['%t = transpose %m; matrix_multiply %m, %t', 'mat3x3<f32>'],
  ['transpose %m', 'mat3x2<f32>'],
  ['extract %m, %i', 'vec3<f32>'],
  ['select %b2, %v2, %v2', 'vec2<f32>'],
  ['select true, %s, %s', 'Sparse'],
  ['%r: vec3<f32> = construct 1.0', 'vec3<f32>'],
  ['%r: f64 = bitcast %i2', 'f64'],
  ['access %buffer, 2, %i', 'ptr<storage, f32>'],
  ['atomic_max %atomic, 1u', 'i32'],
  ['atomic_add %x, 1.0', 'f32'],
  ['texture_sample %depth, sampler = %compare, coordinates = %v2, reference = 0.5', 'f32'],
  [`%r: $Sparse = ${sample}`, 'Sparse'],
  ['texture_load %subpass', 'vec4<f32>'],
  ['texture_load %cubes, coordinates = vec3<i32>(0)', 'vec4<f32>'],
  ['texture_size %cube', 'vec2<u32>'],
  ['texel_pointer %image, coordinates = %i2', 'ptr<texel, u32>'],
])('%s gives %s', (instructions, type) => {
  expect(typeOf(instructions)).toBe(type);
});

// prettier-ignore
const mismatches = [
  // Signatures and their domains
  'add 1', 'add 1, 1, 1', 'add 1, 1u', 'add true, true', 'add %m, %m', 'equal %s, %s', 'not 1', 'bit_not 1.0', 'sin 1',
  'sin %m', 'subgroup_and 1.0', 'dot 1.0, 1.0', 'cross %v2, %v2', 'scale 1.0, 1.0', 'scale %v2, 1.0f16', 'inverse %m',
  'shift_left %i2, 1', 'extract_bits %i2, %i2, 1', 'pack4x8_unorm %v2', 'subgroup_all 1', 'demote 1',
  // Shapes
  'construct 1.0, 1.0', '%r: vec3<f32> = construct %v2', '%r: vec2<f32> = construct 1, 1', '%r: f32 = construct 1.0',
  '%r: $Sparse = construct 1u', '%r: $Sparse = construct 1u, %v3', 'extract %v2', 'insert %v2, 1, 0', 'insert %v2, %v2',
  'swizzle %v2, xz', 'swizzle %v2, x', 'swizzle %v2, xxxxx', 'swizzle %m, xy', 'select 1, 1, 1', 'select true, 1, 1u',
  'select %b2, %v3, %v3', 'select true, %n, %n', 'convert 1', '%r: f32 = convert %v2', '%r: mat2x3<f16> = convert %m',
  '%r: u16 = bitcast 1', '%r: u32 = bitcast true', 'matrix_multiply %m, %v3', 'matrix_multiply %v2, %m',
  'matrix_multiply %m, %m', 'matrix_multiply %v2, %v2', 'transpose %v2',
  // Memory
  'access %buffer', 'access %v2, 0', 'access %rest, 0', 'load 1', 'load %rest', 'load %t2', 'load %atomic', 'load',
  'store %n, 1', 'store %uniform, 1u', 'store %push, 1u', 'store %in, 1.0', 'array_length %n',
  '%p = texel_pointer %image, coordinates = %i2; load %p', '%p = texel_pointer %image, coordinates = %i2; store %p, 1u',
  'atomic_add %private, 1u', 'atomic_add %n, 1', 'atomic_and %x, 1.0', 'atomic_min %n, 1u16', 'atomic_load %n, 1u',
  'atomic_compare_exchange %n, 1u', 'interpolate_at_centroid %x', 'interpolate_at_centroid %flat',
  'interpolate_at_sample %in, 1.0', 'interpolate_at_offset %in, %v3', 'call @half()', 'call @half(1u)',
  // The rest
  'if 1 {}', 'switch 1.0 { default {} }', 'barrier 1', 'kill 1', 'parameter', 'texture_size %sampler',
];

test.each(mismatches)('%s has wrong operands', (instructions) => {
  expect(refusal(() => typeOf(instructions))).toMatch(/^invalid: '\w+' cannot take \(/);
});

test.each([
  ['%r: u32 = add 1, 1', "'add' gives i32 here, not u32"],
  ['extract %v2, 1.0', 'an index must be an integer'],
  ['extract %s, %i', 'Sparse has no part at this index'],
  ['extract %s, 2', 'Sparse has no part at this index'],
  ['extract %v2, 0, 0', 'f32 has no part at this index'],
  ['texture_sample %multi', 'is not possible'],
  ['texture_gather %t1', 'is not possible'],
  ['texture_load %cube', 'is not possible'],
  ['texture_store %t2', 'is not possible'],
  ['texture_size %subpass', 'is not possible'],
  ['texture_layers %t2', 'is not possible'],
  ['texture_levels %image', 'is not possible'],
  ['texture_samples %t2', 'is not possible'],
  ['texture_sample %t2, coordinates = %v2', 'needs sampler'],
  ['texture_sample %layered, sampler = %sampler, coordinates = %v2', 'needs layer'],
  [`${sample}, gradientX = %v2`, 'needs gradientY'],
  [gather, 'needs component'],
  ['texture_load %t2, coordinates = %i2', 'needs level'],
  ['texture_load %multi, coordinates = %i2', 'needs sample'],
  ['texture_store %image, coordinates = %i2', 'needs texel'],
  [`${sample}, layer = 1`, 'cannot take layer'],
  [`${sample}, level = 1.0, bias = 1.0`, 'cannot take bias'],
  [`${sample}, level = 1.0, minLevel = 1.0`, 'cannot take minLevel'],
  ['texture_sample %t2, sampler = %compare, coordinates = %v2, reference = 1.0', 'cannot take reference'],
  ['texture_sample %cube, sampler = %sampler, coordinates = %v3, offset = vec3<i32>(1)', 'cannot take offset'],
  ['texture_size %image, level = 0', 'cannot take level'],
  ['texture_sample %depth, sampler = %sampler, coordinates = %v2, reference = 1.0', 'has a wrong sampler'],
  ['texture_sample %t2, sampler = %t2, coordinates = %v2', 'has a wrong sampler'],
  ['texture_sample %t2, sampler = %sampler, coordinates = %i2', 'has a wrong coordinates'],
  ['texture_load %layered, coordinates = %i2, layer = 1.0, level = 0', 'has a wrong layer'],
  [`${sample}, level = 1`, 'has a wrong level'],
  [`${sample}, bias = 1`, 'has a wrong bias'],
  [`${sample}, gradientX = %v3, gradientY = %v3`, 'has a wrong gradientX'],
  [`${sample}, offset = 1`, 'has a wrong offset'],
  [`${gather}, component = 0, offsets = zero<array<vec2<i32>, 3>>`, 'has a wrong offsets'],
  [`${gather}, component = 4`, 'has a wrong component'],
  [`${gather}, component = %i`, 'has a wrong component'],
  ['texture_load %multi, coordinates = %i2, sample = 1.0', 'has a wrong sample'],
  ['texture_store %image, coordinates = %i2, texel = 1u', 'has a wrong texel'],
  ['%r: $Sparse = texture_load %image, coordinates = %i2', 'gives vec4<u32> here, not Sparse'],
])('%s: %s', (instructions, message) => {
  expect(refusal(() => typeOf(instructions))).toMatch(new RegExp(`^invalid: .*${message}`));
});

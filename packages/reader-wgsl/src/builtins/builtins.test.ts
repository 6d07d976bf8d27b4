import { disassemble, type ShaderError } from '@shader/ir';
import { readWgsl } from '../index.js';

/** Each case gets as parameters the names that it uses. */
const parameters = {
  x: 'f32',
  h: 'f16',
  i: 'i32',
  u: 'u32',
  b: 'bool',
  xy: 'vec2f',
  xyz: 'vec3f',
  ij: 'vec2i',
  bb: 'vec2<bool>',
  ints: 'vec4i',
  uints: 'vec4u',
  m: 'mat2x3f',
  s: 'sampler',
  compare: 'sampler_comparison',
  line: 'texture_1d<f32>',
  plane: 'texture_2d<f32>',
  layers: 'texture_2d_array<f32>',
  cube: 'texture_cube<f32>',
  counts: 'texture_2d<u32>',
  samples: 'texture_multisampled_2d<i32>',
  depth: 'texture_depth_2d',
  video: 'texture_external',
  input: 'texture_storage_2d<r32uint, read>',
  output: 'texture_storage_2d_array<rgba8unorm, write>',
  counter: 'ptr<storage, atomic<u32>, read_write>',
  tally: 'ptr<workgroup, atomic<i32>>',
  cell: 'ptr<workgroup, vec2f>',
  list: 'ptr<storage, array<f32>>',
};

function functionWith(statement) {
  const used = Object.entries(parameters).filter(([name]) => statement.split(/\W+/).includes(name));
  return `enable f16, subgroups; fn test(${used.map(([name, type]) => `${name}: ${type}`)}) { ${statement}; }`;
}

/** The instructions of a statement, with numbered labels and no types on them. */
function lowered(statement) {
  const text = disassemble(readWgsl(functionWith(statement)));
  const lines = text.slice(text.indexOf('function @test')).trim().split('\n').slice(1, -1);
  return lines.map((line) => line.trim().replace(/^%\d+(: \S+)? = /, '')).join('; ');
}

function barrier(memory) {
  return `barrier [execution = workgroup, visibility = workgroup, memory(${memory})]`;
}

function firstError(source, options) {
  try {
    readWgsl(source, options);
  } catch (error) {
    expect((error as ShaderError).code).toBe('invalid');
    return (error as ShaderError).diagnostics[0];
  }
  return undefined;
}

describe('lowering', () => {
  test.each([
    ['max(1, x)', 'max 1.0, %x'],
    ['max(h, 2.5)', 'max %h, 2.5f16'],
    ['select(1, 2, b)', 'select %b, 2, 1'],
    ['select(xy, vec2(1), bb)', 'select %bb, vec2<f32>(1.0), %xy'],
    ['abs(u) + 1', 'add %u, 1u'],
    ['clamp(x, 0, 2)', 'clamp %x, 0.0, 2.0'],
    ['clamp(1, i, 2)', 'clamp 1, %i, 2 [defined]'],
    ['saturate(xy)', 'clamp %xy, vec2<f32>(0.0), vec2<f32>(1.0)'],
    ['smoothstep(1, 0, x)', 'smooth_step 1.0, 0.0, %x [defined]'],
    ['mix(xy, xy, x)', 'construct %x; mix %xy, %xy, %0'],
    ['mix(xy, xy, 0.5)', 'mix %xy, %xy, vec2<f32>(0.5)'],
    ['ldexp(1, i)', 'ldexp 1.0, %i'],
    ['frexp(x)', 'frexp_fraction %x; frexp_exponent %x; construct %0, %1'],
    ['modf(xy)', 'modf_fraction %xy; trunc %xy; construct %0, %1'],
    ['bitcast<vec2h>(u)', 'bitcast %u'],
    ['bitcast<f32>(x) + 1', 'add %x, 1.0'],

    ['countLeadingZeros(i)', 'bitcast %i; first_leading_bit %0; subtract 31u, %1; bitcast %2'],
    ['countTrailingZeros(u)', 'first_trailing_bit %u; min %0, 32u'],
    ['extractBits(i, 40, u)', 'extract_bits %i, 40u, %u [defined]'],
    ['insertBits(u, 1, 16, 16)', 'insert_bits %u, 1u, 16u, 16u [defined]'],
    ['pack4xU8Clamp(uints)', 'min %uints, vec4<u32>(255); dot %0, vec4<u32>(1, 256, 65536, 16777216)'],
    ['pack4xI8(ints)', 'bitcast %ints; bit_and %0, vec4<u32>(255); dot %1, vec4<u32>(1, 256, 65536, 16777216)'],
    ['unpack4xU8(u)', 'construct %u; shift_right %0, vec4<u32>(0, 8, 16, 24); bit_and %1, vec4<u32>(255)'],
    [
      'unpack4xI8(u)',
      'construct %u; shift_left %0, vec4<u32>(24, 16, 8, 0); bitcast %1; shift_right %2, vec4<u32>(24)',
    ],

    ['textureDimensions(video)', 'texture_size %video'],
    ['textureDimensions(cube, u)', 'texture_size %cube, level = %u [defined]'],
    ['textureLoad(video, ij)', 'texture_load %video, coordinates = %ij, level = 0u [defined]'],
    ['textureLoad(input, ij)', 'texture_load %input, coordinates = %ij [defined]'],
    ['textureLoad(samples, ij, u)', 'texture_load %samples, coordinates = %ij, sample = %u [defined]'],
    ['textureLoad(depth, ij, 1)', 'texture_load %depth, coordinates = %ij, level = 1 [defined]; extract %0, 0u'],
    [
      'textureSample(layers, s, xy, u, vec2(-8, 7))',
      'texture_sample %layers, sampler = %s, coordinates = %xy, layer = %u, offset = vec2<i32>(-8, 7)',
    ],
    [
      'textureSampleBias(cube, s, xyz, x)',
      'clamp %x, -16.0, 15.99; texture_sample %cube, sampler = %s, coordinates = %xyz, bias = %0',
    ],
    ['textureSampleBias(plane, s, xy, -20)', 'texture_sample %plane, sampler = %s, coordinates = %xy, bias = -16.0'],
    [
      'textureSampleLevel(depth, s, xy, i)',
      'convert %i; texture_sample %depth, sampler = %s, coordinates = %xy, level = %0; extract %1, 0u',
    ],
    [
      'textureSampleCompareLevel(depth, compare, xy, x)',
      'texture_sample %depth, sampler = %compare, coordinates = %xy, reference = %x, level = 0.0',
    ],
    [
      'textureSampleBaseClampToEdge(video, s, xy)',
      'texture_size %video; convert %0; divide vec2<f32>(0.5), %1; subtract vec2<f32>(1.0), %2; clamp %xy, %2, %3; ' +
        'texture_sample %video, sampler = %s, coordinates = %4, level = 0.0',
    ],
    ['textureGather(3, counts, s, xy)', 'texture_gather %counts, sampler = %s, coordinates = %xy, component = 3'],
    ['textureGather(depth, s, xy)', 'texture_gather %depth, sampler = %s, coordinates = %xy, component = 0u'],

    ['arrayLength(list)', 'array_length %list'],
    ['atomicSub(tally, 1)', 'atomic_subtract %tally, 1 [scope = workgroup]'],
    [
      'atomicCompareExchangeWeak(counter, u, 2)',
      'atomic_compare_exchange %counter, %u, 2u [scope = device]; equal %0, %u; construct %0, %1',
    ],
    ['workgroupUniformLoad(cell)', `${barrier('workgroup')}; load %cell [defined]; ${barrier('workgroup')}`],
    [
      'workgroupUniformLoad(tally)',
      `${barrier('workgroup')}; atomic_load %tally [scope = workgroup, defined]; ${barrier('workgroup')}`,
    ],
    ['dpdx(1)', 'dpdx 1.0'],
    ['subgroupExclusiveMul(2)', 'subgroup_multiply 2 [scan = exclusive]'],
    ['subgroupShuffle(h, 127)', 'subgroup_shuffle %h, 127'],
  ])('%s', (call, instructions) => expect(lowered(`_ = ${call}`)).toBe(instructions));

  test.each([
    ['storageBarrier()', barrier('storage')],
    ['textureBarrier()', barrier('texture')],
    ['atomicLoad(counter)', 'atomic_load %counter [scope = device]'],
    [
      'textureStore(output, ij, u, vec4(1))',
      'texture_store %output, coordinates = %ij, layer = %u, texel = vec4<f32>(1.0) [defined]',
    ],
  ])('%s as a statement', (call, instructions) => expect(lowered(call)).toBe(instructions));

  test('gives an override expression outside a function', () => {
    expect(disassemble(readWgsl('override a = 1u; override b = min(a, 4);'))).toContain('%0 = min %a, 4u');
  });
});

test.each([
  ['max(1, 2)', 'abstract-int'],
  ['max(1, 2.0)', 'abstract-float'],
  ['max(1, 2u)', 'u32'],
  ['sqrt(4)', 'abstract-float'],
  ['countOneBits(1)', 'i32'],
  ['quantizeToF16(1)', 'f32'],
  ['select(1, 2.0, b)', 'f32'],
  ['ldexp(1.0, 1)', 'abstract-float'],
  ['ldexp(1.0, 1i)', 'f32'],
  ['refract(vec2(1), vec2(1), 1h)', 'vec2<f16>'],
  ['length(vec2(3, 4))', 'abstract-float'],
  ['transpose(mat2x3(1, 2, 3, 4, 5, 6))', 'mat3x2<abstract-float>'],
  ['frexp(vec2(1.5)).exp', 'vec2<abstract-int>'],
  ['bitcast<u32>(0xffffffff)', 'u32'],
  ['bitcast<u32>(-1)', 'u32'],
  ['bitcast<f32>(vec2(1.0))', 'f32'],
])('%s is of type %s', (call, type) => {
  expect(firstError(functionWith(`let result: bool = ${call}`)).message).toContain(`not '${type}'`);
});

describe('errors', () => {
  test.each([
    'max(i, u)',
    'max(i, 1.0)',
    'max(x, xy)',
    'max(x)',
    'sign(u)',
    'sqrt(m)',
    'cross(xy, xy)',
    'determinant(m)',
    'normalize(x)',
    'select(x, x, bb)',
    'ldexp(xy, i)',
    'dpdx(h)',
    'bitcast<f32>(xy)',
    'bitcast<u32>(b)',
    'arrayLength(cell)',
    'atomicAdd(counter, i)',
    'workgroupUniformLoad(counter)',
    'subgroupAnd(b)',
    'textureDimensions(video, 0)',
    'textureNumLevels(video)',
    'textureNumLayers(plane)',
    'textureLoad(output, ij, 0)',
    'textureLoad(cube, ij, 0)',
    'textureStore(input, ij, uints)',
    'textureSample(counts, s, xy)',
    'textureSample(plane, compare, xy)',
    'textureSample(line, s, x, 1)',
    'textureSample(cube, s, xyz, vec3(1))',
    'textureSampleBias(depth, s, xy, x)',
    'textureSampleLevel(depth, s, xy, x)',
    'textureGather(0, depth, s, xy)',
    'textureGather(plane, s, xy)',
  ])('no overload takes %s', (call) => {
    expect(firstError(functionWith(`_ = ${call}`)).message).toMatch(`no overload of '${call.split(/\W/)[0]}' takes`);
  });

  test.each([
    ['sin(x)', "the result of 'sin' must be used"],
    ['bitcast<u32>(x)', "the result of 'bitcast' must be used"],
    ['_ = sin<f32>(x)', "'sin' takes no template arguments"],
    ['_ = bitcast(x)', "'bitcast' takes one template argument"],
    ['_ = bitcast<bool>(x)', "nothing can be bitcast to 'bool'"],
    ['_ = bitcast<f32>(0xffffffff)', 'value 4294967295 cannot be represented as i32'],
    ['_ = clamp(xy, vec2(0, 2), vec2(1))', "'low' of 'clamp' must not be greater than 'high'"],
    ['_ = clamp(0, 2, 1)', "'low' of 'clamp' must not be greater than 'high'"],
    ['_ = smoothstep(1, 1, x)', "'edge0' of 'smoothstep' must differ from 'edge1'"],
    ['_ = ldexp(h, 17)', "'e2' of 'ldexp' must be at most 16"],
    ['_ = ldexp(xy, vec2(0, 129))', "'e2' of 'ldexp' must be at most 128"],
    ['_ = extractBits(i, 16, 17)', "'offset' of 'extractBits' plus 'count' must be at most 32, not 33"],
    ['_ = insertBits(i, i, 33, 0)', "'offset' of 'insertBits' plus 'count' must be at most 32, not 33"],
    ['_ = textureSample(plane, s, xy, ij)', "'offset' of 'textureSample' must be a constant expression"],
    ['_ = textureSample(plane, s, xy, vec2(0, 8))', "'offset' of 'textureSample' must be from -8 to 7"],
    ['let c = 1; _ = textureGather(c, plane, s, xy)', "'component' of 'textureGather' must be a constant expression"],
    ['_ = textureGather(-1, plane, s, xy)', "'component' of 'textureGather' must be from 0 to 3"],
    ['_ = subgroupBroadcast(x, u)', "'id' of 'subgroupBroadcast' must be a constant expression"],
    ['_ = quadBroadcast(x, 4)', "'id' of 'quadBroadcast' must be from 0 to 3"],
    ['_ = subgroupShuffleXor(x, 128)', "'mask' of 'subgroupShuffleXor' must be from 0 to 127"],
  ])('%s', (statement, message) => expect(firstError(functionWith(statement)).message).toBe(message));

  test('leaves alone the values that a constant skips', () => {
    expect(firstError(functionWith('_ = false && clamp(x, 2, 1) > 0'))).toBeUndefined();
  });

  test.each([
    [
      'mix(xy, x, x)',
      'candidate: mix(e1: T, e2: T, e3: T), where T is a scalar or vector of f32 or f16',
      "candidate: mix(e1: T, e2: T, e3: T's scalar), where T is a vector of f32 or f16",
    ],
    [
      'textureDimensions(line, x)',
      'candidate: textureDimensions(t: texture_1d<f32>)',
      'candidate: textureDimensions(t: texture_1d<f32>, level: i32 or u32)',
    ],
    ['textureNumSamples(plane)', "'textureNumSamples' needs a multisampled texture"],
  ])('says what %s could take', (call, ...notes) => {
    expect(firstError(functionWith(`_ = ${call}`)).notes.map(({ message }) => message)).toEqual(notes);
  });

  test.each([
    ['override a = dpdx(1.0);', "'dpdx' can only be called in a function"],
    ['fn f() { _ = subgroupElect(); }', "'subgroupElect' needs 'enable subgroups;'"],
    ['const a = pack4xU8(vec4(1));', "'packed_4x8_integer_dot_product'"],
    ['fn f() { textureBarrier(); }', "'readonly_and_readwrite_storage_textures'"],
    ['@compute @workgroup_size(1) fn f() { _ = fwidth(1.0); }', "'fwidth'"],
    ['@fragment fn f() { storageBarrier(); }', "'storageBarrier'"],
    ['enable subgroups; @vertex fn f() -> @builtin(position) vec4f { return quadSwapX(vec4f()); }', "'quadSwapX'"],
    ['@fragment fn f(@location(0) x: f32) { if x > 0 { _ = dpdy(x); } }', "'dpdy'"],
    [
      'override n = 2; var<workgroup> a: array<u32, n>; fn f() { _ = workgroupUniformLoad(&a); }',
      "no overload of 'workgroupUniformLoad'",
    ],
  ])('%s', (source, words) => expect(firstError(source, { languageExtensions: [] }).message).toContain(words));
});

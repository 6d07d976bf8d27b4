import { spirvVersions } from '../index.js';
import { compute, fragment, listingOf, operation, refuses, textOf, vertex, write } from '../testing/cases.js';

const input = (builtin: string) => `%in = variable input u32 [builtin = ${builtin}]`;
const handle = (type: string) => `%t = variable handle ${type} [group = 0, binding = 0]`;
const halves = (body: string) =>
  compute('%b = variable storage vec2<f16> [group = 0, binding = 0]', `%0 = access %b, 0; %1 = load %0; ${body}`);
const shorts = (body: string) =>
  compute(
    '%b = variable storage u16 [group = 0, binding = 0]; %p = variable private vec2<u32>',
    `%short = load %b; ${body}`,
  );
const levelsOf = (flags: string) =>
  fragment(
    `${handle('array<texture<2d, f32>, 2>')}; %i = variable private u32`,
    `%0 = load %i; %1 = access %t, %0 ${flags}; %2 = texture_levels %1; store %i, %2`,
  );
const sum = operation('a: f32', 'subgroup_add %a');
const twoOpenSizes = `%n = override u32 = 4; function @a() {}; function @b() {}
  entry_point compute @a [workgroup_size(%n, 1u, 1u)]; entry_point compute @b [workgroup_size(2u, 1u, 1u)]`;

test.each([
  ['', compute()],
  ['', fragment('', 'kill')],
  ['', operation('a: f32', 'dpdx %a')],
  ['', fragment(handle('texture<2d, f32, rgba8unorm>'))],
  ['', fragment('%unused = variable private f64')],
  ['DerivativeControl', operation('a: f32', 'dpdx_fine %a')],
  ['Float64', operation('a: f64', 'negate %a')],
  ['Int16', operation('a: i16', 'negate %a')],
  ['Sampled1D', fragment(handle('texture<1d, f32>'))],
  ['StorageImageExtendedFormats', fragment(handle('texture<2d, f32, rg8unorm>'))],
  ['SampleRateShading', fragment(input('sample_index'))],
  ['GroupNonUniformArithmetic', sum],
  ['SampledImageArrayDynamicIndexing ImageQuery', levelsOf('')],
  [
    'ShaderNonUniform SampledImageArrayNonUniformIndexing ImageQuery SPV_EXT_descriptor_indexing',
    levelsOf('[non_uniform]'),
  ],
  ['StorageBuffer16BitAccess SPV_KHR_16bit_storage', halves('store %0, %1')],
  ['StorageBuffer16BitAccess Float16 SPV_KHR_16bit_storage', halves('%2 = negate %1; store %0, %2')],
  ...[
    'switch %short { default {} }',
    '%0 = access %p, %short; store %0, 1u',
    '%0 = access %p, 0; %1 = shift_left 1u, %short; store %0, %1',
  ].map((body) => ['StorageBuffer16BitAccess Int16 SPV_KHR_16bit_storage', shorts(body)]),
  [
    'StorageBuffer16BitAccess Float16 SPV_KHR_16bit_storage',
    compute(
      '%b = variable storage f16 [group = 0, binding = 0]; %f = override f32; %h: f16 = convert %f',
      'store %b, %h',
    ),
  ],
])('beside Shader, declares only [%s]', (expected, source) => {
  const { lines } = listingOf(source);
  const declared = lines
    .filter(({ op }) => /^(Capability|Extension)$/.test(op))
    .map(({ operands }) => operands[0].replaceAll('"', ''));
  expect(declared.sort()).toEqual(`Shader ${expected}`.trim().split(' ').sort());
});

test.each([
  ['SPV_KHR_shader_draw_parameters', '1.3', vertex(input('base_vertex'))],
  ['SPV_KHR_float_controls', '1.4', fragment('', '', 'denorm_preserve_32')],
  ['SPV_EXT_descriptor_indexing', '1.5', fragment(handle('array<sampler>'))],
  ['SPV_EXT_demote_to_helper_invocation', '1.6', fragment('', 'demote')],
])('%s is declared only before %s', (extension, core, source) => {
  for (const version of spirvVersions) {
    const names = listingOf(source, { version })
      .all('Extension')
      .map(({ operands }) => operands[0]);
    expect(names).toEqual(version < core ? [`"${extension}"`] : []);
  }
});

test.each([
  ['1.0', compute()],
  ['1.0', fragment('', 'demote')],
  ['1.3', sum],
  ['1.3', compute(input('subgroup_size'))],
  ['1.6', twoOpenSizes],
])('the lowest version is %s', (expected, source) => {
  const { version, code } = write(source);
  expect([version, `${code[1] >> 16}.${(code[1] >> 8) & 0xff}`]).toEqual([expected, expected]);
});

test.each(spirvVersions)('from 1.4 on, an entry point lists all its variables: %s', (version) => {
  const source = vertex('%p = variable private vec4<f32>', '%0 = load %p; store %position, %0');
  expect(write(source, { version }).version).toBe(version);
  expect(listingOf(source, { version }).all('EntryPoint')[0].operands.slice(3)).toHaveLength(version < '1.4' ? 1 : 2);
});

refuses('unsupported', [
  ['an operation on a subgroup needs SPIR-V version 1.3', sum, { version: '1.2' }],
  ['specialisable sizes needs SPIR-V version 1.6', twoOpenSizes, { version: '1.5' }],
  ['texture of 16-bit integers', fragment(handle('texture<2d, u16>'))],
  [
    'texels differ from its format in sign',
    fragment(handle('texture<2d, i32, r32uint>'), 'texture_store %t, coordinates = vec2<i32>(0), texel = vec4<i32>(1)'),
  ],
]);

refuses('invalid', [
  ['cannot have the mode depth_less', compute('', '', 'workgroup_size(1u, 1u, 1u), depth_less')],
  ['cannot have the mode derivative_quads', fragment('', '', 'derivative_quads')],
]);

refuses('limit', [['more than 4294967295 invocations', compute('', '', 'workgroup_size(65536u, 65536u, 1u)')]]);

test('a 16-bit value that is only moved has no name', () => {
  expect(textOf(shorts('store %b, %short'))).toMatch(/_ = OpLoad %ushort/);
});

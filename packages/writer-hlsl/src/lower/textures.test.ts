import { type TextureChoice, type TextureOverload, textureOverloads } from '@shader/conformance/textures';
import type { ShaderModel } from '../index.js';
import { absent, expectFrom, fragment, needs, program, refuses, write, writes } from '../testing/cases.js';

function firstModel({ operation, texture, choices }: TextureOverload): ShaderModel {
  if (operation === 'sample' && choices.includes('reference')) {
    if (choices.includes('bias') || choices.includes('gradients')) return '6.8';
    if (choices.includes('level')) return '6.7';
  }
  return (texture.format && texture.multisampled) || (operation === 'sample' && texture.texel !== 'f32')
    ? '6.7'
    : '5.0';
}

function flat(scalar: string, parts: (string | false | undefined)[]): string {
  const present = parts.filter(Boolean);
  return present.length === 1 ? String(present[0]) : `${scalar}${present.length}(${present.join(', ')})`;
}

/** The whole call, since HLSL tells its optional arguments apart by position alone. */
function spelling({ operation, texture, choices, coordinateCount: count }: TextureOverload): string {
  const has = (choice: TextureChoice) => choices.includes(choice);
  const method = (name: string, ...args: (string | false | undefined)[]) =>
    `image.${name}(${args.filter(Boolean).join(', ')})`;
  const position = [...'uvw'.slice(0, count)];
  const steps = ['1', '-2', '3'].slice(0, count);
  const sampled = flat('float', [...position, has('float_layer') && 'layer', has('integer_layer') && 'float(layer)']);
  const texel = flat('int', [...position, has('integer_layer') && 'layer', has('level') && 'level']);
  const reference = has('reference') && 'reference';
  const status = has('sparse') && '_';
  const noOffset =
    (has('sparse') || has('min_level')) && texture.dimension !== 'cube' && (count === 1 ? '0' : `(int${count})0`);
  const offset = has('offset') ? flat('int', steps) : has('dynamic_offset') ? 'offset' : noOffset;
  const index = texture.multisampled && 'index';
  const element = `image${index ? '.sample[index]' : ''}[${texel}]`;
  switch (operation) {
    case 'sample': {
      const forms: Partial<Record<TextureChoice, string[]>> = {
        bias: ['Bias', 'bias'],
        level: ['Level', 'level'],
        level_zero: reference ? ['LevelZero'] : ['Level', '0.0f'],
        gradients: ['Grad', 'dpdx', 'dpdy'],
      };
      const [form = '', ...levels] = choices.flatMap((choice) => forms[choice] ?? []);
      const clamp = has('min_level') ? 'min_level' : status && !form.startsWith('Level') && '0.0f';
      return method(
        `Sample${reference ? 'Cmp' : ''}${form}`,
        'state',
        sampled,
        reference,
        ...levels,
        offset,
        clamp,
        status,
      );
    }
    case 'gather': {
      const offsets = has('offsets') ? 'int2(1, -1), int2(1, -1), int2(2, 0), int2(4, 0)' : offset;
      return method(reference ? 'GatherCmpRed' : 'GatherGreen', 'state', sampled, reference, offsets, status);
    }
    case 'load':
      if (texture.dimension === 'subpass')
        return method('Load', index ? 'fragment_position' : 'int3(fragment_position, 0)', index);
      if (texture.format) return status ? method('Load', texel, index, status) : element;
      // An offset is added to the position.
      return has('offset') ? 'image.Load(' : method('Load', texel, index, noOffset, status);
    case 'store':
      return `${element} = texel`;
    case 'atomic':
      return `InterlockedAdd(${element}, 1u, _)`;
    case 'lod':
      return `float2(${method('CalculateLevelOfDetail', 'state', count > 1 ? '_' : 'u')}, image.CalculateLevelOfDetailUnclamped(`;
    default:
      return `image.GetDimensions(${has('level') ? 'level, _.x' : ''}`;
  }
}

describe('the table of overloads', () => {
  for (const overload of textureOverloads())
    it(overload.title, () => expectFrom(firstModel(overload), overload.source, spelling(overload)));
});

const sampling = (type: string, text: string, result = 'vec4<f32>') =>
  program(
    'p: vec2<f32>, q: vec2<i32>, i: u32',
    `%0 = ${text}; store %color, %0`,
    `%image = variable handle ${type} [group = 0, binding = 1]; %color = variable output ${result} [location = 0]`,
  );
const sampleWith = (extra: string) =>
  sampling('combined<texture<2d, f32>>', `texture_sample %image, sampler = %image, coordinates = %p${extra}`);
const shadow = 'combined<texture<2d, f32, depth>>';

writes([
  [
    'a combined texture is split',
    sampleWith(''),
    ['SamplerState image_sampler : register(s1, space0)', 'image.Sample(image_sampler, p)'],
  ],
  [
    'a load adds its offset',
    sampling('texture<2d, f32>', 'texture_load %image, coordinates = %q, level = 2, offset = vec2<i32>(1, 9)'),
    /Load\(int3\(.+, 2\)\)/,
  ],
  [
    'zero gradients are level zero',
    sampling(
      shadow,
      'texture_sample %image, sampler = %image, coordinates = %p, reference = 0.5, gradientX = vec2<f32>(0.0), gradientY = vec2<f32>(0.0)',
      'f32',
    ),
    ['SampleCmpLevelZero(image_sampler, p, 0.5f)', absent('Grad')],
  ],
  [
    'missing channels read as 0, 0 and 1',
    sampling('texture<2d, f32, r8snorm>', 'texture_load %image, coordinates = %q'),
    ['RWTexture2D<snorm float> image', 'float4(image[q], 0, 0, 1)'],
  ],
  [
    'a size leaves out layers and levels',
    sampling('texture<2d, f32, arrayed>', 'texture_size %image', 'vec2<u32>'),
    'GetDimensions(0u, _.x, _.y, _.z, _.w); output.color = _.xy;',
  ],
  ['levels come last', sampling('texture<2d, f32, arrayed>', 'texture_levels %image', 'u32'), 'color = _.w;'],
  [
    'samples come last',
    sampling('texture<2d, f32, multisampled>', 'texture_samples %image', 'u32'),
    'GetDimensions(_.x, _.y, _.z); output.color = _.z;',
  ],
  [
    'a storage cube has six faces to a layer',
    sampling('texture<cube, f32, arrayed, r32float>', 'texture_layers %image', 'u32'),
    ['RWTexture2DArray<float>', '_.z / 6u'],
  ],
  [
    'a subpass input is read at the pixel',
    fragment(
      '%g = variable handle texture<subpass, f32> [group = 0, binding = 0, attachment = 0]; %c = variable output vec4<f32> [location = 0]',
      '%0 = texture_load %g; store %c, %0',
    ),
    'fragment_position = int2(input.position.xy);',
  ],
]);

it('a comparison sampler that also samples plainly gets a twin', () => {
  const { code, bindings } = write(sampling(shadow, 'texture_sample %image, sampler = %image, coordinates = %p'));
  expect(code).toContain('image.Sample(image_plain, p)');
  expect(bindings.at(-1)).toMatchObject({
    register: 's',
    binding: 2,
    contents: expect.stringContaining('without its comparison'),
  });
});

writes([
  [
    'a load at an offset has one flat coordinate',
    program(
      'u v: i32',
      '%0: vec2<i32> = construct %u, %v; %1 = texture_load %t, coordinates = %0, level = 0, offset = vec2<i32>(1, 2); store %c, %1',
      '%c = variable output vec4<f32> [location = 0]; %t = variable handle texture<2d, f32> [group = 0, binding = 0]',
    ),
    'int2 _ = int2(u, v) + int2(1, 2); output.c = t.Load(int3(_, 0));',
  ],
]);

const gatherAt = (offsets: string) =>
  sampling(
    'combined<texture<2d, f32>>',
    `texture_gather %image, sampler = %image, coordinates = %p, component = 0, offsets = ${offsets}`,
  );

writes([
  [
    'four zero offsets name one texel',
    gatherAt('zero<array<vec2<i32>, 4>>'),
    'int2(0, -1), int2(-1, -1), int2(-1, 0), int2(0, 0))',
  ],
]);

refuses([
  ['gather offset below -31', gatherAt(`array<vec2<i32>, 4>(${Array(4).fill('vec2<i32>(-32, 0)').join(', ')})`)],
]);

needs([['6.7', sampleWith(', offset = %q'), 'image.Sample(image_sampler, p, q)']]);

refuses([
  ['sample offset outside -8 to 7', sampleWith(', offset = vec2<i32>(8, 0)')],
  ['64-bit texels', sampling('texture<2d, u64, r64uint>', 'texture_size %image', 'vec2<u32>')],
]);

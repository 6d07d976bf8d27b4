import { builtins, modes } from '@shader/ir';
import { texelFormats } from '@shader/types';
import { reflect } from './index.js';
import { doubling, fitsSchema, moduleOf, reflected, schema } from './testing/reflected.js';

const limit = expect.objectContaining({ code: 'limit' });

describe('buffers', () => {
  test('have their full layout', () => {
    const [resource] = reflected(`
      struct Light { color: vec3f, @size(20) power: f32 }
      struct Scene { count: atomic<u32>, view: mat2x3f, pair: array<vec2i, 2>, lights: array<Light> }
      @group(1) @binding(2) var<storage, read_write> scene: Scene;`).resources;
    const light = { kind: 'struct', name: 'Light', size: 32, members: [{ offset: 0 }, { name: 'power', offset: 12 }] };
    expect(resource).toMatchObject({ name: 'scene', group: 1, binding: 2, kind: 'storage', access: 'read_write' });
    expect(resource.type).toMatchObject({
      size: 96,
      alignment: 16,
      members: [
        { name: 'count', offset: 0, type: { kind: 'atomic', scalar: 'u32', size: 4 } },
        { name: 'view', offset: 16, type: { kind: 'matrix', columns: 2, rows: 3, stride: 16, rowMajor: false } },
        { name: 'pair', offset: 48, type: { count: 2, stride: 8, element: { name: 'vec2<i32>', count: 2 } } },
        { name: 'lights', offset: 64, type: { count: null, stride: 32, element: light } },
      ],
    });
  });

  test("keep each member's matrix layout, through arrays", () => {
    const { pushConstants } = reflected(`
      struct $Block {
        rows: array<mat3x2<f32>, 2, stride = 32> [offset = 0, matrix_stride = 16, row_major]
        plain: mat3x2<f32> [offset = 64]
      }
      %0 = variable push $Block`);
    const members = [
      { type: { element: { size: 32, alignment: 16, stride: 16, rowMajor: true } } },
      { type: { size: 24, stride: 8, rowMajor: false } },
    ];
    expect(pushConstants).toMatchObject([{ name: 'Block', type: { size: 96, members } }]);
  });

  test('grow with the override that sizes them', () => {
    const source = `%n = override u32 = 2u
      struct $Block { items: array<f32, %n = 2, stride = 4> [offset = 4] }
      %block = variable uniform $Block [group = 0, binding = 0]`;
    expect(reflected(source).resources[0].type).toMatchObject({ size: 12 });
    const grown = { size: 44, members: [{ type: { count: 10, overridable: true } }] };
    expect(reflected(source, { overrides: { n: 10 } }).resources[0].type).toMatchObject(grown);
  });
});

test.each([
  ['handle sampler_comparison', '', { kind: 'sampler', type: { comparison: true } }],
  ['handle texture<cube, f32, arrayed, depth>', '', { kind: 'texture', type: { arrayed: true, depth: true } }],
  ['handle texture<2d, f32>', ', external', { kind: 'external_texture' }],
  ['handle texture<3d, u32, r32uint>', ', write_only', { kind: 'storage_texture', access: 'write' }],
  ['handle texture<buffer, i32>', '', { kind: 'texel_buffer', access: 'read', type: { scalar: 'i32' } }],
  ['handle texture<buffer, u32, r32uint>', '', { kind: 'storage_texel_buffer', type: { format: 'r32uint' } }],
  ['handle texture<subpass, f32>', ', attachment = 2', { kind: 'input_attachment', attachment: 2 }],
  ['handle array<array<combined<texture<2d, f32>>, 3>>', '', { kind: 'combined', counts: [null, 3] }],
  ['storage array<array<u32, stride = 4>, 2>', ', read_only', { access: 'read', counts: [2], type: { count: null } }],
  ['uniform vec4<f16>', '', { kind: 'uniform', access: 'read', type: { size: 8 } }],
])('a resource of %s%s', (type, attributes, expected) => {
  expect(reflected(`%r = variable ${type} [group = 0, binding = 0${attributes}]`).resources).toMatchObject([expected]);
});

describe('entry points', () => {
  const source = `
    @group(1) @binding(0) var<storage, read_write> total: atomic<u32>;
    @group(0) @binding(1) var linear: sampler;
    @group(0) @binding(0) var color: texture_2d<f32>;
    @group(2) @binding(0) var<uniform> unused: f32;
    override width: u32;
    struct Varyings { @location(3) @interpolate(flat) id: u32, @builtin(position) at: vec4f, @location(1) uv: vec2f }
    fn shade(t: texture_2d<f32>, uv: vec2f) -> vec4f { return textureSample(t, linear, uv); }
    @fragment fn draw(in: Varyings) -> @location(0) vec4f { return shade(color, in.uv); }
    @compute @workgroup_size(width, 2) fn count() { _ = color; return; atomicAdd(&total, 1); }`;

  test('list inputs and outputs by location, and the pairs that they sample', () => {
    const { entryPoints, resources } = reflected(source);
    expect(resources.map(({ name }) => name)).toEqual(['color', 'linear', 'total', 'unused']);
    expect(entryPoints[0]).toMatchObject({
      name: 'draw',
      stage: 'fragment',
      inputs: [
        { name: 'uv', location: 1, interpolation: 'perspective', type: { name: 'vec2<f32>' } },
        { name: 'id', location: 3, interpolation: 'flat' },
      ],
      outputs: [{ location: 0 }],
      builtinInputs: ['position'],
      textureSamplerPairs: [{ texture: 0, sampler: 1 }],
    });
  });

  test('use what dead code names', () => {
    expect(reflected(source, { entryPoint: 'count' }).entryPoints.map(({ resources }) => resources)).toEqual([
      [
        { index: 0, name: 'color', group: 0, binding: 0, uses: [] },
        { index: 2, name: 'total', group: 1, binding: 0, uses: ['read', 'write', 'atomic'] },
      ],
    ]);
  });

  test('have a workgroup size as far as it is known', () => {
    const open = { workgroupSize: [null, 2, 1], workgroupSizeOverridable: true };
    expect(reflected(source).entryPoints[1]).toMatchObject(open);
    expect(reflected(source, { overrides: { width: 8 } }).entryPoints[1].workgroupSize).toEqual([8, 2, 1]);
  });
});

test('overrides have defaults that JSON can hold', () => {
  const { overrides } = reflected(`
    %open = override f32 [id = 7]
    %twice = add %open, %open
    %derived = override f32 = %twice
    %flag = override bool = true
    %negative = override i32 = -3
    %long = override u64 = 18446744073709551615u64
    %zero = override f32 = -0.0
    %far = override f32 = bits<f32>(0x7f800000)`);
  expect(overrides.slice(0, 2)).toMatchObject([{ id: 7, required: true }, { required: false }]);
  const defaults = [undefined, undefined, true, -3, '18446744073709551615', '-0', 'Infinity'];
  expect(overrides.map((override) => override.default)).toEqual(defaults);
});

describe('a result that would outgrow its source', () => {
  test('is refused for structs that double', () => {
    expect(reflected(doubling(8)).resources[0].type).toMatchObject({ size: 1024 });
    expect(() => reflect(moduleOf(doubling(26)))).toThrow(limit);
  });

  test('is refused for a long name that is repeated', () => {
    expect(() => reflect(moduleOf(doubling(12).replace('x:', `${'x'.repeat(10_000)}:`)))).toThrow(limit);
  });

  test('is refused for many entry points that share many resources', () => {
    const each = (make) => Array.from({ length: 600 }, (_, index) => make(index)).join('\n');
    const source = `${each((index) => `%r${index} = variable handle sampler [group = 0, binding = ${index}]`)}
      function @f() { ${each((index) => `mention %r${index}`)} }
      ${each((index) => `entry_point fragment "e${index}" @f`)}`;
    expect(() => reflect(moduleOf(source))).toThrow(limit);
  });
});

describe('the schema', () => {
  test("has all of the IR's names", () => {
    const { builtin, entryPoint, texture } = schema.definitions;
    expect(builtin.enum).toEqual(Object.keys(builtins));
    expect(entryPoint.properties.modes.items.enum).toEqual(modes);
    expect(texture.properties.format.enum).toEqual(texelFormats);
  });

  test.each([
    ['"offset":0', '"offset":-1'],
    ['"scalar":"f32"', '"scalar":"float"'],
    ['"group":0', '"set":0'],
  ])('rejects a result with %s changed to %s', (from, to) => {
    expect(fitsSchema(JSON.parse(JSON.stringify(reflected(doubling(1))).replace(from, to)))).toBe(false);
  });
});

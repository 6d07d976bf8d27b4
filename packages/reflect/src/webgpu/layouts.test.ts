import { writeWgsl } from '@shader/writer-wgsl';
import { mergeLayouts, reflect, webgpuLayouts } from '../index.js';
import { moduleOf } from '../testing/reflected.js';

function layoutsOf(source: string, options = {}) {
  const module = moduleOf(source);
  return webgpuLayouts(reflect(module), writeWgsl(module, options));
}

const entriesOf = (source: string, options = {}) => layoutsOf(source, options)[0].bindGroupLayouts.at(-1).entries;

it.each([
  ['var<uniform> r: mat3x3f', 'r[0].x', { buffer: { type: 'uniform', minBindingSize: 48 } }],
  ['var<storage> r: array<vec3f>', 'r[0].x', { buffer: { type: 'read-only-storage', minBindingSize: 16 } }],
  ['var r: texture_2d<f32>', 'textureLoad(r, vec2u(), 0).x', { texture: { sampleType: 'unfilterable-float' } }],
  [
    'var r: texture_cube<f32>',
    'textureSample(r, s, vec3f()).x',
    { texture: { sampleType: 'float', viewDimension: 'cube' } },
  ],
  ['var r: texture_depth_2d', 'textureLoad(r, vec2u(), 0)', { texture: { sampleType: 'depth' } }],
  [
    'var r: texture_storage_2d_array<r32float, read>',
    'textureLoad(r, vec2u(), 0).x',
    { storageTexture: { access: 'read-only', format: 'r32float', viewDimension: '2d-array' } },
  ],
])('describes %s', (declaration, use, layout) => {
  const [entry] = entriesOf(`@group(1) @binding(2) ${declaration}; @group(1) @binding(3) var s: sampler;
    @fragment fn main() -> @location(0) f32 { return ${use}; }`);
  expect(entry).toMatchObject({ binding: 2, visibility: 2, ...layout });
});

it.each(['base_vertex', 'base_instance', 'draw_index', 'view_index'])('has the buffer that holds %s', (builtin) => {
  const entries = entriesOf(`%in = variable input u32 [builtin = ${builtin}]; %out = variable output u32 [location = 0]
    function @main() { %0 = load %in; store %out, %0 }
    entry_point vertex @main [inputs(%in), outputs(%out)]`);
  expect(entries).toMatchObject([{ binding: 998, visibility: 1, buffer: { type: 'uniform' } }]);
});

it('follows the bindings of the WGSL that is written', () => {
  const source = `%t = variable handle combined<texture<2d, f32>> [group = 0, binding = 4]
    %out = variable output vec4<f32> [location = 0]
    function @main() { %0 = texture_sample %t, sampler = %t, coordinates = vec2<f32>(0.0); store %out, %0 }
    entry_point fragment @main [outputs(%out)]`;
  expect(entriesOf(source, { bindings: 'packed' })).toMatchObject([
    { binding: 0, texture: { sampleType: 'float' } },
    { binding: 1, sampler: { type: 'filtering' } },
  ]);
});

it('puts vertex attributes side by side', () => {
  const [{ vertexBuffers }] = layoutsOf(
    '@vertex fn main(@location(3) b: u32, @location(0) a: vec3f) -> @builtin(position) vec4f { return vec4f(); }',
  );
  const attributes = [
    { shaderLocation: 0, format: 'float32x3', offset: 0 },
    { shaderLocation: 3, format: 'uint32', offset: 12 },
  ];
  expect(vertexBuffers).toMatchObject([{ arrayStride: 16, attributes }]);
});

it('merges stages, and names both sides of a clash', () => {
  const [vertex, fragment, rival] = layoutsOf(`
    @group(0) @binding(0) var<uniform> a: f32; @group(0) @binding(0) var<storage> b: f32;
    @vertex fn v() -> @builtin(position) vec4f { return vec4f(a); }
    @fragment fn f() -> @location(0) f32 { return a; }
    @fragment fn g() -> @location(0) f32 { return b; }`);
  expect(mergeLayouts([vertex, fragment]).bindGroupLayouts).toMatchObject([{ entries: [{ visibility: 3 }] }]);
  expect(() => mergeLayouts([vertex, rival])).toThrow("'a' and 'b' need different layouts");
});

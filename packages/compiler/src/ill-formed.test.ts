import { parse } from '@shader/ir';
import { compile } from './index.js';

test.each(['hlsl', 'spirv', 'wgsl'])('%s refuses an output that its entry point does not list', (to) => {
  const module = parse(`%color = variable output f32 [location = 0]
    function @main() { store %color, 1.0 }
    entry_point fragment @main`);
  expect(() => compile(module, { to })).toThrow('uses an output that it does not list');
});

test('WGSL refuses a workgroup size that is no i32', () => {
  const module = parse('function @main() {}\nentry_point compute @main [workgroup_size(1u, 1u, 4294967294u)]');
  expect(() => compile(module, { to: 'wgsl' })).toThrow('invocations in a workgroup');
});

test('for FXC, workgroup memory that is read before it is written is cleared', () => {
  const source = 'var<workgroup> w: u32; @compute @workgroup_size(1) fn main() { w += 1; }';
  expect(compile(source, { to: 'hlsl', shaderModel: '5.1', guards: false }).code).toContain('w = 0u;');
});

const fragment = (declarations, body) =>
  parse(`${declarations}\nfunction @main() { ${body} }\nentry_point fragment @main`);

test.each([
  ['barrier', "fragment entry point 'main' waits for a workgroup"],
  ['begin_interlock; end_interlock', 'uses an interlock, but has no mode for one'],
])('no writer takes a fragment shader with %s', (body, message) => {
  for (const to of ['hlsl', 'spirv', 'wgsl']) expect(() => compile(fragment('', body), { to })).toThrow(message);
});

const storeTo = (texture, flags) =>
  fragment(
    `%image = variable handle ${texture} [group = 0, binding = 0, ${flags}]`,
    'texture_store %image, coordinates = vec2<i32>(0), texel = vec4<u32>(1)',
  );

test('WGSL cannot change the sign of a format', () => {
  expect(() => compile(storeTo('texture<2d, u32, r32sint>', 'write_only'), { to: 'wgsl' })).toThrow('the other sign');
});

test('in WGSL, a texture that is written gets write access', () => {
  const { code } = compile(storeTo('texture<2d, u32, r32uint>', 'read_only, defined'), { to: 'wgsl' });
  expect(code).toContain('texture_storage_2d<r32uint, write>');
});

test('WGSL has no uniform buffer without a size', () => {
  const module = fragment(
    `struct $S { items: array<vec4<f32>, stride = 16> [offset = 0] }
    %buffer = variable uniform $S [group = 0, binding = 0]
    %kept = variable storage vec4<f32> [group = 0, binding = 1]`,
    '%item = access %buffer, 0, 3u; %value = load %item; store %kept, %value',
  );
  expect(() => compile(module, { to: 'wgsl' })).toThrow('WGSL has no uniform buffer without a fixed size');
});

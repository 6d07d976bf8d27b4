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

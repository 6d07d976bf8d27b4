import { languageExtensions } from '@shader/wgsl';
import { checkVerdicts, errorOf, irOf } from '../testing/verdicts.js';

const declarations = `
  struct List { head: vec4f, items: array<vec2u> }
  override n = 16;
  @group(0) @binding(0) var<storage, read_write> open: buffer;
  @group(0) @binding(1) var<uniform> fixed: buffer<32>;
  var<workgroup> sized: buffer<n>;
  fn any_size(p: ptr<uniform, buffer>) {}
  fn smaller(p: ptr<uniform, buffer<16>>) {}
  fn larger(p: ptr<uniform, buffer<64>>) {}
  fn same_override(p: ptr<workgroup, buffer<n>>) {}
  fn sixteen(p: ptr<workgroup, buffer<16>>) {}
  fn read_only(p: ptr<storage, buffer>) {}`;
const inFunction = (body: string) => `${declarations} fn f(i: i32) { ${body} }`;

describe('buffer types', () => {
  checkVerdicts([
    ['var<workgroup> b: buffer<4u>;'],
    ['enable f16; var<workgroup> b: buffer<6>;'],
    ['var<workgroup> b: buffer<6>;', 'a multiple of 4'],
    ['enable f16; var<workgroup> b: buffer<3>;', 'a multiple of 2'],
    ['var<workgroup> b: buffer<0>;', 'greater than 0'],
    ['var<workgroup> b: buffer<-4>;', 'cannot be negative'],
    ['var<workgroup> b: buffer<4.0>;', "must be of type 'i32' or 'u32'"],
    ['fn f(n: u32) { let p: ptr<workgroup, buffer<n>> = 1; }', 'a constant or override expression'],
  ]);
});

describe('calls', () => {
  checkVerdicts(
    [
      ['*bufferView<vec4f>(&open, i) = *bufferView<vec4f>(&fixed, 16);'],
      ['_ = arrayLength(&bufferView<List>(&sized, n).items) + bufferLength(&sized);'],
      ['_ = bufferArrayView<List>(&fixed, 0u, 32);'],
      ['any_size(&fixed); smaller(&fixed); same_override(&sized);'],
      ['larger(&fixed);', "must be of type 'ptr<uniform, buffer<64>>'"],
      ['sixteen(&sized);', "must be of type 'ptr<workgroup, buffer<16>>'"],
      ['read_only(&open);', "must be of type 'ptr<storage, buffer, read>'"],
      ['_ = bufferLength(i);', 'needs a pointer to a buffer'],
      ['_ = bufferLength<u32>(&open);', 'takes no template arguments'],
      ['_ = bufferView(&open, 0);', 'takes one template argument'],
      ['_ = bufferView<u32>(&open);', 'takes 2 arguments, not 1'],
      ['_ = bufferView<bool>(&sized, 0);', 'host-shareable'],
      ['_ = bufferView<array<atomic<u32>>>(&open, 0);', 'without atomics'],
      ['_ = bufferView<buffer<4>>(&open, 0);', 'host-shareable'],
      ['_ = bufferView<u32>(&open, -4);', 'cannot be negative'],
      ['_ = bufferView<vec3f>(&open, 12);', 'a multiple of 16'],
      ['_ = bufferView<vec2f>(&fixed, 32);', 'needs 40 bytes'],
      ['_ = bufferView<List>(&fixed, 16);', 'needs 40 bytes'],
      ['_ = bufferView<mat4x4f>(&fixed, i);', 'needs 64 bytes'],
      ['_ = bufferArrayView<array<u32, 2>>(&open, 0, 8);', 'ends in a runtime-sized array'],
      ['_ = bufferArrayView<List>(&open, i, 16);', 'at least 24'],
      ['_ = bufferArrayView<List>(&open, i, 28);', '16 plus a multiple of 8'],
      ['_ = bufferArrayView<array<u32>>(&fixed, 16, 20);', 'needs 36 bytes'],
      ['_ = bufferArrayView<array<u32>>(&fixed, i, 36);', 'needs 36 bytes'],
    ],
    inFunction,
  );
});

test.each([
  ['buffer_view', '', "'buffer_view'"],
  ['uniform_buffer_standard_layout', '_ = bufferView<array<u32, 2>>(&fixed, 0);', "'uniform_buffer_standard_layout'"],
  ['uniform_buffer_standard_layout', '_ = bufferView<Small>(&fixed, 4);', 'a multiple of 16'],
])('without %s: %s', (left, body, message) => {
  const options = { languageExtensions: languageExtensions.filter((name) => name !== left) };
  const source = `struct Small { x: f32 } ${inFunction(body)}`;
  expect(errorOf(source)).toBeUndefined();
  expect(errorOf(source, options)?.diagnostics[0].message).toContain(message);
});

test('a buffer has half words only if its size needs them', () => {
  const text = irOf('enable f16; var<workgroup> a: buffer<8>; var<workgroup> b: buffer<6>;');
  expect(text).toContain('%a = variable workgroup array<u32, 2, stride = 4>');
  expect(text).toContain('%b = variable workgroup array<u16, 3, stride = 2>');
});

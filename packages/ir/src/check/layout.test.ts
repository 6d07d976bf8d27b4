import { parse } from '../text/parse.js';

const buffer = (members) => `struct $S { ${members} }\n%b = variable storage $S [group = 0, binding = 0]`;

test.each([
  ['a: f32 [offset = 2]', 'is not aligned to 4 bytes'],
  ['a: mat2x2<f32> [offset = 0, matrix_stride = 10]', 'is not aligned to 4 bytes'],
  ['a: array<vec2<u32>, 2, stride = 10> [offset = 0]', 'cannot have a stride of 10'],
  ['a: array<vec2<u32>, 2, stride = 4> [offset = 0]', 'cannot have a stride of 4'],
  ['a: vec2<f32> [offset = 0]; b: f32 [offset = 4]', 'overlaps the next'],
  ['a: f32 [offset = 4]; b: f32 [offset = 8]; c: vec2<f32> [offset = 0]', "'c' of a buffer's struct overlaps the next"],
  ['a: array<f32, 2, stride = 16> [offset = 0]; b: f32 [offset = 16]', 'overlaps the next'],
  ['a: mat2x2<f32> [offset = 0, matrix_stride = 16]; b: f32 [offset = 20]', 'overlaps the next'],
  ['a: array<u32, stride = 4> [offset = 0]; b: f32 [offset = 4]', 'must be the last'],
  ['a: array<array<u32, stride = 4>, 2, stride = 4> [offset = 0]', 'cannot be runtime-sized'],
])('a buffer cannot hold %s', (members, message) => {
  expect(() => parse(buffer(members))).toThrow(message);
});

test('the scalar layout is enough, in any order of members', () => {
  const members = 'a: f32 [offset = 16]; b: vec3<f32> [offset = 4]; c: array<vec3<f16>, stride = 6> [offset = 22]';
  expect(parse(buffer(members)).globals).toHaveLength(1);
});

test('a member may stand in the padding at the end of another', () => {
  const members = 'a: array<f32, 2, stride = 16> [offset = 0]; b: f32 [offset = 20]';
  expect(parse(buffer(members)).globals).toHaveLength(1);
});

test('only a resource has a binding', () => {
  expect(() => parse('%w = variable workgroup u32 [group = 0, binding = 1]')).toThrow('has no binding');
});

test('only a fragment output has a blend source', () => {
  const text = `%o = variable output f32 [location = 0, blend_source = 1]
    function @main() {}
    entry_point vertex @main [outputs(%o)]`;
  expect(() => parse(text)).toThrow('only on a fragment output');
});

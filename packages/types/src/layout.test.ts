import { alignOf, f16, f32, f64, matrixType, sizeOf, strideOf, TypeManager, u32, vectorType } from './index.js';

const types = new TypeManager();
const vec3 = vectorType(f32, 3);
const mat2x3 = matrixType(f32, 2, 3);
const struct = (members, layout?) =>
  types.struct(
    '',
    members.map((member) => ({ name: '', ...member })),
    layout,
  );

test.each([
  ['f16', f16, 2, 2],
  ['vec2<f64>', vectorType(f64, 2), 16, 16],
  ['vec3<f32>', vec3, 12, 16],
  ['mat2x3<f32>', mat2x3, 32, 16],
  ['mat3x2<f16>', matrixType(f16, 3, 2), 12, 4],
  ['an atomic', types.atomic(u32), 4, 4],
  ['an array', types.array(vec3, 3), 48, 16],
  ['an array with a stride', types.array(f32, 3, 16), 48, 4],
  ['a runtime-sized array', types.array(f32, 0, 8), 8, 4],
  [
    'a padded struct',
    struct([
      { type: vec3, offset: 0 },
      { type: f32, offset: 16 },
    ]),
    32,
    16,
  ],
  [
    'a struct out of order',
    struct([
      { type: f32, offset: 8 },
      { type: f32, offset: 0 },
    ]),
    12,
    4,
  ],
  ['a struct of a row-major matrix', struct([{ type: mat2x3, offset: 0, matrixStride: 16, rowMajor: true }]), 48, 16],
  ['a struct that states its size', struct([{ type: vec3, offset: 0 }], { size: 12, alignment: 4 }), 12, 4],
  ['a struct without layout', struct([{ type: vec3 }]), 0, 1],
])('the size and alignment of %s', (_, type, size, alignment) => {
  expect([sizeOf(type), alignOf(type)]).toEqual([size, alignment]);
});

test.each([
  [0, false, 32],
  [0, true, 24],
  [12, false, 24],
  [16, true, 48],
])('a mat2x3<f32> with stride %d, row-major %s, takes %d bytes', (matrixStride, rowMajor, size) => {
  expect(sizeOf(mat2x3, { matrixStride, rowMajor })).toBe(size);
});

test('a stated stride comes before the natural one', () => {
  expect([strideOf(types.array(vec3, 2)), strideOf(types.array(vec3, 2, 12))]).toEqual([16, 12]);
});

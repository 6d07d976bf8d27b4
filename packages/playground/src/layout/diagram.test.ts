import { read, reflect } from '@shader/compiler';
import { parse } from '@shader/ir';
import { diagramsOf } from './diagram.js';

function diagramOf(members, others = '') {
  const text = `enable f16; ${others} struct S { ${members} } @group(0) @binding(0) var<storage> s: S;`;
  return diagramsOf(reflect(read(text)))[0];
}

/** Each row as its offset, and then the label and the width of each cell. */
function draw({ rows }) {
  return rows.map(({ offset, cells }) =>
    [offset, ...cells.map((cell) => `${cell.segment.label}:${cell.width}`)].join(' '),
  );
}

test.each([
  ['a: f32, b: vec3f', 16, ['0 a:4 padding:12', '16 b:12 padding:4']],
  ['a: f16, m: mat2x3h', 10, ['0 a:2 padding:6 m[0]:6 padding:2', '16 m[1]:6 padding:2']],
  ['@size(1000) a: u32, b: u32', 996, ['0 a:4 padding:12', '16 padding:16', '992 padding:8 b:4']],
  ['a: array<mat2x2f, 1>', 0, ['0 a[0][0]:8 a[0][1]:8']],
  ['a: vec4f, b: array<u32>', 0, ['0 a:16', '16 b[i]:4']],
])('draws { %s }', (members, padding, rows) => {
  const diagram = diagramOf(members);
  expect(draw(diagram)).toEqual(rows);
  expect(diagram.padding).toBe(padding);
});

test('folds a long array, and still counts its padding', () => {
  const diagram = diagramOf('a: array<T, 100000>, z: f32', 'struct T { u: vec3f, v: vec4f }');
  expect(draw(diagram).slice(2)).toEqual([
    '32 a[1].u:12 padding:4',
    '48 a[1].v:16',
    '64 a[2] to [99999]:16',
    '3200000 z:4 padding:12',
  ]);
  expect(diagram).toMatchObject({ size: 3200016, padding: 400012, tailStride: undefined });
});

test('stops drawing a buffer of very many members', () => {
  const diagram = diagramOf(Array.from({ length: 1000 }, (_, index) => `m${index}: vec4f`).join());
  expect(draw(diagram).slice(-2)).toEqual(['6384 m399:16', '6400 the rest is not drawn:16']);
});

test("follows SPIR-V's own offsets, rows and wide vectors", () => {
  const module = parse(`struct $P {
      wide: vec3<f64> [offset = 32]
      m: mat3x2<f32> [offset = 0, matrix_stride = 16, row_major]
    }
    %p = variable push $P`);
  const [diagram] = diagramsOf(reflect(module));
  expect(diagram.place).toBe('push constants');
  expect(draw(diagram)).toEqual([
    '0 m, row 0:12 padding:4',
    '16 m, row 1:12 padding:4',
    '32 wide:16',
    '48 wide:8 padding:8',
  ]);
});

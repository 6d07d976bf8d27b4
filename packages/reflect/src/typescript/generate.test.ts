import { encodeBits } from '@shader/ir';
import { f16 } from '@shader/types';
import ts from 'typescript';
import { generateTypeScript } from '../index.js';
import { doubling, reflected } from '../testing/reflected.js';

function load(source) {
  const options = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2025 };
  const exports = {};
  new Function('exports', ts.transpile(generateTypeScript(reflected(source)), options))(exports);
  return exports;
}

const scene = `
  struct Light { color: vec3f, power: f32 }
  struct Scene { view: mat2x3f, grid: array<array<u32, 2>, 2>, lights: array<Light> }
  @group(1) @binding(2) var<storage> scene: Scene;`;
const wide = `
  struct $Wide {
    rows: mat3x2<f32> [offset = 0, matrix_stride = 16, row_major]
    long: vec2<i64> [offset = 32]
    double: f64 [offset = 48]
    short: i16 [offset = 56]
  }
  %0 = variable push $Wide
  %halves = variable storage array<f16, stride = 2> [group = 0, binding = 0]`;
// prettier-ignore
const hardNames = [
  '__proto__', 'constructor', 'class', 'new', 'a b', '"\'`${x}\\', 'line\nbreak\u2028', '*/', '0', 'é', 'member12', 'new', '',
];
const quoted = (name) => JSON.stringify(name);
const members = hardNames.map((name, index) => `${quoted(name)}: u32 [offset = ${4 * index}]`);
const named = ['DataView', 'ArrayLike', 'Vec2', 'F32', 'Layout', 'LayoutLayout', '9', ...hardNames.slice(0, 10)]
  .map(
    (name, index) => `struct $${quoted(name)} { ${members.join('; ')} }
      %${quoted(name)} = variable uniform $${quoted(name)} [group = 0, binding = ${index}]`,
  )
  .join('\n');

test('a buffer is packed at its offsets, and grows with its last array', () => {
  const { bindings, packScene, SceneLayout } = load(scene);
  const light = { color: [7, 8, 9], power: 10 };
  const packed = packScene({ view: [1, 2, 3, 4, 5, 6], grid: [[1, 2], [3]], lights: [light, light] });
  expect([...new Float32Array(packed, 0, 8)]).toEqual([1, 2, 3, 0, 4, 5, 6, 0]);
  expect([...new Uint32Array(packed, 32, 4)]).toEqual([1, 2, 3, 0]);
  expect([...new Float32Array(packed, 48)]).toEqual([7, 8, 9, 10, 7, 8, 9, 10]);
  expect(packScene({ view: new Float32Array(6), grid: [], lights: [] }).byteLength).toBe(64);
  expect(SceneLayout).toEqual({ size: 64, offsets: { view: 0, grid: 32, lights: 48 } });
  expect(bindings).toEqual({ scene: { group: 1, binding: 2 } });
});

test.each([
  [{ view: new Float32Array(8) }, 'a matrix needs 6 numbers, not 8'],
  [{ grid: [[1, 2, 3]] }, 'an array holds 2 elements, not 3'],
  [{ lights: [{ color: new Float32Array(4) }] }, 'a vector needs 3 numbers, not 4'],
])('a wrong length throws: %#', (change, message) => {
  expect(() => load(scene).packScene({ view: new Float32Array(6), grid: [], lights: [], ...change })).toThrow(message);
});

test('row-major matrices and scalars of other widths are packed', () => {
  const packed = load(wide).packWide({ rows: [1, 2, 3, 4, 5, 6], long: [-1n, 2n ** 60n], double: 0.1, short: -2 });
  expect([...new Float32Array(packed, 0, 8)]).toEqual([1, 3, 5, 0, 2, 4, 6, 0]);
  expect([...new BigInt64Array(packed, 32, 2)]).toEqual([-1n, 2n ** 60n]);
  expect([new Float64Array(packed)[6], new Int16Array(packed)[28]]).toEqual([0.1, -2]);
});

test('halves round as the compiler rounds them', () => {
  const values = [0, 65_519.99, 65_520, 1e9, Infinity, 1e-30];
  for (let exponent = -26; exponent < 16; exponent++) {
    for (const steps of [0, 0.49, 0.5, 0.51, 1.5, 333.3, 1023.5, 1023.999_999_999_999_8])
      values.push((1 + steps / 1024) * 2 ** exponent);
  }
  const signed = [NaN, ...values, ...values.map((value) => -value)];
  const expected = signed.map((value) => encodeBits(f16, value));
  expect([...new Uint16Array(load(wide).packHalves(signed))]).toEqual([...expected, 0]);
});

test('names stay text', () => {
  const { bindings, ClassLayout, packClass } = load(named);
  const keys = [...hardNames.slice(0, -2), 'new_2', 'member12_2'];
  expect(Object.entries(ClassLayout.offsets).sort()).toEqual(keys.map((key, index) => [key, 4 * index]).sort());
  const packed = packClass(Object.fromEntries(keys.map((key, index) => [key, index + 1])));
  expect([...new Uint32Array(packed)]).toEqual(keys.map((_, index) => index + 1));
  expect(Object.keys(bindings)).toEqual(expect.arrayContaining(hardNames.slice(0, 10)));
});

test('each struct is declared once, even after a trip through JSON', () => {
  const reflection = reflected(doubling(6));
  const code = generateTypeScript(reflection);
  expect(code.match(/export interface/g)).toHaveLength(7);
  expect(generateTypeScript(JSON.parse(JSON.stringify(reflection)))).toBe(code);
});

test('strict TypeScript accepts the code, and no use that does not fit it', () => {
  const files = {
    ...Object.fromEntries(
      Object.entries({ scene, wide, named, none: '' }).map(([name, source]) => [
        `/${name}.ts`,
        generateTypeScript(reflected(source)),
      ]),
    ),
    '/use.ts': `import { type Light, SceneLayout } from './scene';
      export const offset: 32 = SceneLayout.offsets.grid;
      export const right: Light = { color: new Float32Array(3), power: 1 };
      export const renamed: Light = { color: [0, 0, 0], intensity: 1 };
      export const longer: Light = { color: [0, 0, 0, 0], power: 1 };`,
  };
  const options = {
    strict: true,
    noUnusedLocals: true,
    noUnusedParameters: true,
    noUncheckedIndexedAccess: true,
    lib: ['lib.es2025.d.ts'],
    types: [],
    skipLibCheck: true,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => files[name] ?? readFile(name);
  host.fileExists = (name) => name in files;
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(Object.keys(files), options, host));
  const places = errors.map(({ file, start }) => [file?.fileName, file?.getLineAndCharacterOfPosition(start).line]);
  expect(places).toEqual([
    ['/use.ts', 3],
    ['/use.ts', 4],
  ]);
}, 60_000);

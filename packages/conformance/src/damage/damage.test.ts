import { readFileSync } from 'node:fs';
import path from 'node:path';
import { compile } from '@shader/compiler';
import { globSync } from 'tinyglobby';
import { formats } from './input.js';
import { Inputs } from './jobs.js';
import { oversizedInputs } from './oversized.js';
import { differenceBeyondNames, marked } from './renaming.js';
import { formsOf } from './seeds.js';
import { runTrial } from './trial.js';

jest.mock('@shader/compiler', () => {
  const actual = jest.requireActual('@shader/compiler');
  return { ...actual, compile: jest.fn(actual.compile) };
});

const seeds = globSync(['{fixtures,cases}/**/*.{wgsl,spvasm}', '../ir/fixtures/*.ir'], {
  cwd: path.join(__dirname, '../..'),
  absolute: true,
})
  .sort()
  .flatMap((file) => formsOf({ format: path.extname(file).slice(1), content: readFileSync(file, 'utf8') }));
const inputs = new Inputs(seeds, 1);

afterEach(() => compile.mockClear());

test('damaged input of each format gives output or a refusal', () => {
  const { counts, findings } = inputs.run({ kind: 'damaged', start: 0, end: 1500 });
  expect(findings).toEqual([]);
  for (const format of formats) {
    expect(counts[format].read).toBeGreaterThan(20);
    expect(counts[format].invalid).toBeGreaterThan(20);
  }
}, 120_000);

test('hostile names stay names', () => {
  const { counts, findings } = inputs.run({ kind: 'renamed', start: 0, end: 40 });
  expect(findings).toEqual([]);
  expect(counts.renamed.read).toBeGreaterThan(30);
}, 120_000);

test.each([
  ['wgsl: brackets, 100000', 'limit'],
  ['wgsl: else ifs, 100000', 'limit'],
  ['wgsl: continuing blocks, 490', undefined],
  ['wgsl: constant sum, 50000', undefined],
  ['wgsl: structs in a chain, 20000', 'limit'],
  ['wgsl: doubled structs in buffers, 26', undefined],
  ['wgsl: huge arrays in buffers, 1073741823', undefined],
  ['ir: calls that permute pointers, 26', undefined],
  ['spv: id bound, 4000000000', 'limit'],
])(
  'the oversized %s ends well',
  (name, code) => {
    const { make } = oversizedInputs().find((input) => input.name === name);
    const { refusal, faults } = runTrial(make(), 0, false);
    expect(refusal).toBe(code);
    // Code runs several times slower under Jest, so the time is left to `pnpm conformance damage`.
    expect(faults.filter(({ step }) => step !== 'time')).toEqual([]);
  },
  120_000,
);

test('an input depends only on the seed and its number', () => {
  const some = (from) => [3, 14, 15, 92, 651].map((index) => from.inputAt('damaged', index));
  expect(some(new Inputs(seeds, 1))).toEqual(some(inputs));
  expect(some(new Inputs(seeds, 2))).not.toEqual(some(inputs));
});

test('a stray exception is a fault', () => {
  compile.mockImplementationOnce(() => {
    throw new TypeError('a bug');
  });
  const { faults } = runTrial({ format: 'wgsl', content: '@fragment fn main() {}' }, 0, true);
  expect(faults).toEqual([{ step: 'write fxc', message: expect.stringContaining('a bug') }]);
});

const wgsl = (global, local) => `var<private> ${global}: f32;
fn f(${local}: f32) -> f32 {
    return min(${global}, ${local});
}`;

test.each([
  ['x', 'y', undefined],
  ['x', 'x', "the name 'x' stands for two things in one scope"],
  ['min', 'y', "the name 'min' stands for two things in one scope"],
  ['x', marked('//'), 'a name is more than an identifier'],
])('the names %s and %s: %s', (global, local, difference) => {
  expect(differenceBeyondNames('wgsl', wgsl('a', 'b'), wgsl(global, local))).toBe(difference);
});

import { compile } from '@shader/compiler';
import { parseHeader } from '../execution/case/header.js';
import { caseHeader } from './case-header.js';
import { layoutOf, type Rules } from './model/layout.js';
import { generatePrograms } from './model/program.js';
import { print } from './model/tree.js';
import { languages, matrix, type Type, vector } from './model/types.js';
import { shrink } from './shrink.js';

test.each(languages)('a %s program depends only on its seed', (language) => {
  const texts = generatePrograms(language, 5, 3).map(({ root }) => print(root));
  expect(new Set(texts).size).toBe(3);
  expect(print(generatePrograms(language, 7, 1)[0].root)).toBe(texts[2]);
});

test('generated WGSL is read, and gives the same HLSL after a trip through the stored form', () => {
  for (const { root } of generatePrograms('wgsl', 1, 20)) {
    const stored = compile(print(root), { to: 'sir' }).code;
    expect(compile(stored, { to: 'hlsl' }).code).toBe(compile(print(root), { to: 'hlsl' }).code);
  }
});

test.each<[Rules, boolean, number[]]>([
  ['std430', false, [0, 16, 20, 24, 32, 36, 40]],
  ['std430', true, [0, 8, 12, 16, 20, 24, 28]],
  ['std140', true, [0, 16, 20, 32, 36, 48, 52]],
  ['scalar', false, [0, 4, 8, 12, 16, 20, 24]],
])('a float and a mat2x3 in %s, row-major: %s', (rules, isRowMajor, offsets) => {
  const members = [
    { name: 'a', type: vector('f32') },
    { name: 'b', type: matrix('f32', 2, 3), isRowMajor },
  ];
  const type: Type = { kind: 'struct', name: 'S', members };
  expect(layoutOf(type, rules).scalars.map(({ offset }) => offset)).toEqual(offsets);
});

test('a case expects exact words, untouched padding, and a float zero of either sign', () => {
  const words = [{ bits: 1, isFloat: true }, { bits: 1, isFloat: false }, undefined];
  const { expectations } = parseHeader(caseHeader([{ kind: 'storage', words }], [2 ** 31, 2 ** 31, 7]));
  expect(expectations[0].words.map(({ match, bits }) => [match, bits])).toEqual([
    ['zero', 0],
    ['exact', 2 ** 31],
    ['untouched', 0xcdcdcdcd],
  ]);
});

test('shrinking keeps the failure and drops the rest', async () => {
  const [{ root }] = generatePrograms('wgsl', 1, 20).filter((program) => print(program.root).includes('switch'));
  const small = await shrink('wgsl', root, async (texts) => texts.map((text) => text.includes('switch')));
  expect(small.match(/switch/g)).toHaveLength(1);
  expect(small).not.toMatch(/\b(if|for|while|loop|case)\b/);
});

import { isBaselineFormat, keywords, predeclaredNames, reservedWords } from './index.js';

test('keywords, reserved words and predeclared names are distinct words', () => {
  const names = [...keywords.split(' '), ...reservedWords.split(' '), ...predeclaredNames()];
  expect(names.filter((name) => !/^[a-z]\w*$/i.test(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
  expect(names).toEqual(expect.arrayContaining(['while', 'yield', 'mat2x4h', 'ptr', 'read_write', 'bitcast']));
});

test.each([
  ['rgba8snorm', true],
  ['rg32float', true],
  ['bgra8unorm', true],
  ['rgba16unorm', false],
  ['r8uint', false],
] as const)('whether %s is a baseline format', (format, expected) => expect(isBaselineFormat(format)).toBe(expected));

import { allOverridesOf } from './shader.js';
import { tokenize } from './wgsl-tokens.js';
import { byEntryPoint, wgslShader } from './wgsl.js';

test.each([
  ['a<<=b>>c->d', 'a <<= b >> c -> d'],
  ['1.5e-3f-.5 0x1.8p+1h 0xffu 1.x', '1.5e-3f - .5 0x1.8p+1h 0xffu 1. x'],
  ['a /* b /* c */ // */ d // e /*\r\nf', 'a d f'],
  ['@変数(_𝐱1)', '@ 変数 ( _𝐱1 )'],
  ['a /* b', 'a'],
])('the tokens of %j', (text, expected) => {
  const tokens = tokenize(text);
  expect(tokens.map((token) => token.text).join(' ')).toBe(expected);
  for (const token of tokens) expect(text.startsWith(token.text, token.start)).toBe(true);
});

test('each entry point counts on its own, even in a file that is not valid', () => {
  const text = '// @vertex fn no() {}\n@compute @workgroup_size(1) fn a() {} fn b( @ fragment fn c() {}';
  const units = byEntryPoint([wgslShader('x.wgsl', text), wgslShader('none.wgsl', 'fn f() {}')]);
  expect(units.map(({ name, entryPoints }) => [name, entryPoints])).toEqual([
    ['x.wgsl#a', ['a']],
    ['x.wgsl#c', ['c']],
  ]);
});

test('overrides take the values in comments, and those with no value or default take 1', () => {
  const shader = wgslShader(
    'x.wgsl',
    `// flags: --overrides a=2,7=3\n// [spvasm] flags: --other --overrides b=0.5
    enable f16, subgroups;
    override a: i32; override b: f32; @id(7) override c: u32; override d = 4; @id(8) override e: bool;`,
  );
  expect(shader.wgsl).toMatchObject({ overrides: { a: 2, b: 0.5, 7: 3 }, extensions: ['f16', 'subgroups'] });
  expect(allOverridesOf(shader)).toEqual({ a: 2, b: 0.5, 7: 3, e: 1 });
});

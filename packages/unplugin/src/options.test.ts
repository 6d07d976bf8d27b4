import { checkDefaults, optionsOf } from './options.js';

const parse = (query, defaults = {}) => optionsOf(new URLSearchParams(query), defaults);

test.each([
  ['', { to: 'wgsl' }],
  ['import&t=17&minify&flipY=false', { to: 'wgsl', minify: true, flipY: false }],
  ['shaderModel=6.0&entryPoint=true&to=hlsl', { to: 'hlsl', shaderModel: '6.0', entryPoint: 'true' }],
  ['languageExtensions=a,b', { to: 'wgsl', languageExtensions: ['a', 'b'] }],
  ['languageExtensions=', { to: 'wgsl', languageExtensions: [] }],
  ['overrides.a=-1.5&overrides.7=true', { to: 'wgsl', overrides: { a: -1.5, 7: true } }],
  ['overrides.big=18446744073709551615', { to: 'wgsl', overrides: { big: 2n ** 64n - 1n } }],
  ['bindings=packed&guards=false', { to: 'wgsl', bindings: 'packed', guards: false }],
  ['bindings.0:1.group=2&bindings.0:1.binding=3', { to: 'wgsl', bindings: { '0:1': { group: 2, binding: 3 } } }],
  ['overrides.__proto__=1', { to: 'wgsl', overrides: { ['__proto__']: 1 } }],
])('?%s', (query, options) => {
  expect(parse(query)).toEqual(options);
});

test('a query overrules the defaults of its target, and leaves them unchanged', () => {
  const defaults = { to: 'hlsl', shaderModel: '5.0', minify: true, guards: Object.freeze({ loops: false }) };
  expect(parse('guards.shifts=false', defaults)).toEqual({
    to: 'hlsl',
    shaderModel: '5.0',
    guards: { loops: false, shifts: false },
  });
  expect(parse('to=sir', defaults)).toEqual({ to: 'sir' });
});

test.each([
  ['to=msl', "'to' must be one of 'wgsl',"],
  ['to=constructor', "not 'constructor'"],
  ['entry=main', "the target 'wgsl' has no option 'entry'; it has 'entryPoint',"],
  ['minify=no', "'minify' must be true or false, not 'no'"],
  ['minify.a=1', "'minify' has no entries"],
  ['guards=false&guards.loops', "'guards' is given both as a whole and entry by entry"],
])('?%s is refused', (query, message) => {
  expect(() => parse(query)).toThrow(message);
});

test('a default that no target takes is refused', () => {
  expect(() => checkDefaults({ to: 'hlsl', minify: true, exclude: /a/ })).not.toThrow();
  expect(() => checkDefaults({ target: 'hlsl' })).toThrow("has no option 'target'");
  expect(() => checkDefaults({ exclude: '*.wgsl' })).toThrow('must be a regular expression');
});

import { compile } from '@shader/compiler';
import { SourceMapConsumer } from 'source-map-js';
import { createSourceMap } from './index.js';

const source = `@fragment fn main(@location(0) shade: f32) -> @location(0) vec4f {
  let halved = shade * 0.5;
  if halved > 0.25 {
    discard;
  }
  return vec4f(halved);
}`;

function lookUp(code: string, map, text: string) {
  const before = code.slice(0, code.indexOf(text)).split('\n');
  return new SourceMapConsumer(map).originalPositionFor({ line: before.length, column: before.at(-1).length });
}

describe.each([
  ['hlsl', {}],
  ['hlsl', { lineInfo: true }],
  ['wgsl', {}],
  ['wgsl', { minify: true }],
])('%s with %j', (to, options) => {
  it.each(['\n', '\r\n'])('maps each statement to its line, with lines that end in %j', (lineEnd) => {
    const output = compile(source.replaceAll('\n', lineEnd), { to, ...options, file: 'a.wgsl', origins: true });
    const map = JSON.parse(JSON.stringify(createSourceMap(output)));
    const found = ['*', '>', 'discard', 'return'].map((text) => lookUp(output.code.replace('->', '--'), map, text));
    expect(found).toMatchObject([2, 3, 4, 6].map((line) => ({ source: 'a.wgsl', line })));
    expect(found[2].column).toBe(4);
  });
});

it('leaves declarations unmapped', () => {
  const output = compile(source, { to: 'hlsl', origins: true });
  expect(lookUp(output.code, createSourceMap(output), 'TEXCOORD0').source).toBeNull();
});

it('takes the names and the text of sources', () => {
  const output = compile(source, { to: 'hlsl', file: 'a.wgsl', origins: true });
  expect(createSourceMap(output, { file: 'a.hlsl', urlOf: (file) => `../${file}`, contentOf: () => source })).toEqual({
    version: 3,
    file: 'a.hlsl',
    sources: ['../a.wgsl'],
    sourcesContent: [source],
    names: [],
    mappings: expect.any(String),
  });
});

it('names a source that has no name', () => {
  const map = createSourceMap(compile(source, { to: 'wgsl', origins: true }));
  expect(map.sources).toEqual(['source']);
  expect(map).not.toHaveProperty('sourcesContent');
});

it('says which option an output lacks', () => {
  expect(() => createSourceMap(compile(source, { to: 'hlsl' }))).toThrow("'origins: true'");
});

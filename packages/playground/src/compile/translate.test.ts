import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { toProject, views } from '../project.js';
import { translate } from './translate.js';

const folder = path.join(__dirname, '../../examples');
const example = (file) => readFileSync(path.join(folder, file), 'utf8');

function run(text, { language = 'wgsl', view = 'hlsl', ...options } = {}) {
  const { source, ...project } = toProject({ source: { name: 'a', language, text }, view, options });
  const result = translate({ ...project, source });
  const underlined = result.problems.map(({ span }) => span && source.text.slice(span.from, span.to));
  return { ...result, underlined, text: result.rendering?.text };
}

test.each(readdirSync(folder))('%s has every view, with no problem', (file) => {
  for (const view of views) {
    const { problems, rendering } = run(example(file), { language: path.extname(file).slice(1), view });
    expect(problems).toEqual([]);
    expect(rendering.diagrams ?? rendering.text).not.toBe('');
  }
});

describe('problems', () => {
  test.each([
    ['CRLF', '\ufeffconst a = 1;\r\nconst b = missing;'],
    ["WGSL's other line ends", 'const a = 1;\u2028\f\vconst b = missing;'],
    ['characters outside the basic plane', '/* 😀 */ const b = missing;'],
  ])('are placed after %s', (_, text) => {
    expect(run(text).underlined).toEqual(['missing']);
  });

  test('stay within the text at its end', () => {
    expect(run('fn a() {').problems[0].span).toEqual({ from: 8, to: 8 });
  });

  test('in SPIR-V are on their instruction, whatever strings, comments and debug lines say', () => {
    const text = example('blur.spvasm')
      .replace('OpName %main', '%file = OpString "a \\" OpNop ;" ; OpNop\nOpName %main')
      .replace('%place = OpFAdd', 'OpLine %file 1 1\n%place = OpIAdd');
    expect(run(text, { language: 'spvasm' }).underlined).toEqual(['%place = OpIAdd']);
  });

  test('in IR are on their word', () => {
    expect(run('function @f() {\n  %a = add 1, 2.0\n}', { language: 'ir' }).underlined).toEqual(['add']);
  });

  test("include the reader's warnings in a view with no writer", () => {
    const text = 'diagnostic(off, no_such_rule);';
    expect(run(text, { view: 'ir' }).problems).toMatchObject([{ severity: 'warning' }]);
  });
});

describe('mappings', () => {
  /** The lines of the source that the output which matches comes from. */
  function sourcesOf(pattern, source, settings) {
    const { text, mappings } = run(source, settings);
    return mappings
      .filter(({ output }) => pattern.test(text.slice(output.from, output.to)))
      .map(({ source: { from } }) => source.split('\n')[source.slice(0, from).split('\n').length - 1].trim());
  }

  test.each([
    ['hlsl', /saturate/],
    ['wgsl', /length/],
    ['spirv', / Length /],
    ['ir', /= length /],
  ])('lead from %s to WGSL', (view, pattern) => {
    expect(sourcesOf(pattern, example('lighting.wgsl'), { view, minify: true })).toEqual([
      'let falloff = saturate(1.0 - length(toLight) / light.range);',
    ]);
  });

  test.each([
    ['hlsl', /^output.color = /, 'OpStore %color %mean'],
    ['spirv', /OpFDiv/, '%weight = OpFDiv %float %unit %count'],
    ['ir', /= divide/, '%weight = OpFDiv %float %unit %count'],
  ])('lead from %s to SPIR-V assembly, and not to its debug lines', (view, pattern, line) => {
    const text = example('blur.spvasm')
      .replace('OpName %main', '%file = OpString "blur.frag"\nOpName %main')
      .replace('%count =', 'OpLine %file 3 1\n%count =');
    expect(sourcesOf(pattern, text, { language: 'spvasm', view })).toEqual([line]);
  });
});

describe('options', () => {
  const shader = 'override constructor: f32; @fragment fn a() -> @location(0) f32 { return constructor; }';

  test('are offered even where the lack of one stops the writer', () => {
    const { outline } = run(shader);
    expect(outline.overrides).toEqual([{ key: 'constructor', label: 'constructor', fallback: 'required' }]);
    expect(run(shader, { overrides: [['constructor', ' 0.375']] }).text).toContain('0.375');
  });

  test('that name what the shader no longer has are left out', () => {
    const { problems, text } = run('@fragment fn a() {}', { entryPoint: 'gone', overrides: [['gone', '1']] });
    expect(problems).toEqual([]);
    expect(text).toContain('void a()');
  });

  test('give a format to a storage texture that has none', () => {
    const text = `%image = variable handle texture<2d, f32, unknown> [group = 0, binding = 2, write_only]
      function @main() { texture_store %image, coordinates = vec2<i32>(0, 0), texel = vec4<f32>(0.0, 0.0, 0.0, 0.0) }
      entry_point fragment @main`;
    const refused = run(text, { language: 'ir', view: 'wgsl' });
    expect(refused.problems[0].message).toContain('format');
    const formats = [[refused.outline.formats[0].key, 'rgba16float']];
    expect(run(text, { language: 'ir', view: 'wgsl', formats }).text).toContain('rgba16float');
  });
});

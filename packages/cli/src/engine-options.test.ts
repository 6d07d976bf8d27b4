import { SourceMap } from 'node:module';
import { workspace } from './testing/workspace.js';

const varyings = 'struct V { @builtin(position) p: vec4f, @location(0) uv: vec2f, @location(1) color: vec4f }\n';
const vertex = `${varyings}@vertex fn place() -> V { return V(); }\n`;
const shade = `@group(1) @binding(5) var<uniform> tint: vec4f;
@fragment fn shade(@location(1) color: vec4f) -> @location(0) vec4f {
  return color * tint;
}`;
const files = { 'lit.vert.wgsl': vertex, 'lit.frag.wgsl': shade, 'both.wgsl': vertex + shade };

describe('--bindings', () => {
  it.each([
    ['packed', 'b0, space1'],
    ['my places.json', 'b3, space2'],
  ])('takes %s', async (argument, register) => {
    const { shader } = workspace({ ...files, 'my places.json': '\uFEFF{ "tint": { "group": 2, "binding": 3 } }\r\n' });
    const { stdout, stderr } = await shader(['lit.frag.wgsl', '--to', 'hlsl', '--bindings', argument]);
    expect(stdout).toContain(`register(${register})`);
    expect(stderr).toContain("'tint' moved from group 1, binding 5");
  });

  it.each([
    ['{', "'b.json' is not JSON"],
    ['[]', "'b.json' must hold a table"],
    ['{ "other": 3 }', "of 'other' in 'b.json' must be integers"],
    [undefined, "cannot read 'b.json'"],
  ])('refuses %s', async (contents, message) => {
    const { shader } = workspace({ ...files, ...(contents && { 'b.json': contents }) });
    const result = await shader('lit.frag.wgsl --to wgsl --bindings b.json');
    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('--link', () => {
  it.each([
    ['lit.vert.wgsl lit.frag.wgsl', 'lit'],
    ['lit.frag.wgsl lit.vert.wgsl', 'lit'],
    ['both.wgsl', 'both'],
  ])('writes both stages of %s', async (inputs, name) => {
    const { shader, read, list } = workspace(files);
    expect((await shader(`${inputs} --link --to hlsl -o out`)).status).toBe(0);
    expect(list('out')).toEqual([`${name}.frag.hlsl`, `${name}.vert.hlsl`]);
    expect(read(`out/${name}.frag.hlsl`)).toMatch(/TEXCOORD0[^]*TEXCOORD1[^]*shade\(/);
    await shader(`${inputs} --drop-unread --to hlsl -o out`);
    expect(read(`out/${name}.vert.hlsl`)).toMatch(/{\s+float4 color : TEXCOORD1/);
  });

  it.each(['--check', '--to hlsl -o out'])('shows a mismatch with %s, and writes nothing', async (options) => {
    const { shader, list } = workspace({ 'v.wgsl': vertex, 'f.wgsl': shade.replace('@location(1)', '@location(0)') });
    const { status, stderr } = await shader(`v.wgsl f.wgsl --link ${options}`);
    expect(status).toBe(1);
    expect(stderr).toMatch(/reads 'color' .* gives vec2<f32>\n +--> f.wgsl:2:\d+[^]*'uv' .*v.wgsl:1:/);
    expect(list()).toEqual(['f.wgsl', 'v.wgsl']);
  });

  it.each([
    ['. --link --check', '--link takes the files'],
    ['both.wgsl --link --to hlsl', 'two stages need -o'],
    ['both.wgsl --link --to json -o out', '--link does not apply to --to json'],
    ['both.wgsl --link --to hlsl --entry place -o out', '--vertex-entry'],
    ['both.wgsl --vertex-entry other --check', "no vertex entry point 'other'"],
    ['lit.vert.wgsl --link --check', 'no fragment entry point'],
  ])('refuses %s', async (args, message) => {
    expect(await workspace(files).shader(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});

describe('--source-map', () => {
  const lineOf = (code, map) => {
    const line = code.split('\n').findIndex((text) => text.includes(' * '));
    return new SourceMap(map).findEntry(line, 4).originalLine + 1;
  };

  it('writes a map beside the output', async () => {
    const { shader, read } = workspace({ 'src/a #1.wgsl': shade });
    await shader('src --to hlsl --source-map -o out');
    const [code, map] = [read('out/a #1.hlsl'), JSON.parse(read('out/a #1.hlsl.map'))];
    expect(code).toMatch(/\n\/\/# sourceMappingURL=a%20%231.hlsl.map\n$/);
    expect(map).toMatchObject({ file: 'a #1.hlsl', sources: ['../src/a%20%231.wgsl'], sourcesContent: [shade] });
    expect(lineOf(code, map)).toBe(3);
  });

  it('puts the map in the code on standard output', async () => {
    const { stdout } = await workspace(files).shader('lit.frag.wgsl --to wgsl --source-map');
    expect(lineOf(stdout, JSON.parse(atob(/base64,(.*)\n$/.exec(stdout)[1])))).toBe(3);
  });

  it('does not write a map over an input', async () => {
    const { stderr } = await workspace({ 'a.hlsl.map': shade }).shader('a.hlsl.map --to hlsl --source-map -o a.hlsl');
    expect(stderr).toContain('would overwrite the input');
  });
});

it('--line-info names the input', async () => {
  const { stdout } = await workspace(files).shader('lit.frag.wgsl --to hlsl --line-info');
  expect(stdout).toContain('#line 2 "lit.frag.wgsl"');
});

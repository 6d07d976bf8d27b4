import { parse } from '@shader/ir';
import { assemble } from '@shader/spirv/text';
import { compile, type CompileOptions, read, type Source, targets } from './index.js';

const words = assemble(`
  OpCapability Shader
  OpMemoryModel Logical GLSL450
  OpEntryPoint Vertex %main "main" %position
  OpDecorate %position BuiltIn Position
  OpDecorate %position Invariant
  OpDecorate %square NoContraction
  %void = OpTypeVoid
  %signature = OpTypeFunction %void
  %float = OpTypeFloat 32
  %vec4 = OpTypeVector %float 4
  %pointer = OpTypePointer Output %vec4
  %position = OpVariable %pointer Output
  %main = OpFunction %void None %signature
  %start = OpLabel
  %old = OpLoad %vec4 %position
  %square = OpFMul %vec4 %old %old
  OpStore %position %square
  OpReturn
  OpFunctionEnd`);

it('carries decorations and options from SPIR-V to HLSL', () => {
  const { code, entryPoints } = compile(words, { to: 'hlsl', flipY: true });
  expect(code).toMatch(/precise float4 \w+ : SV_Position[^]*precise float4 \w+ = [^]*\.y = -/);
  expect(entryPoints).toEqual([{ name: 'main', emittedName: 'main', stage: 'vertex' }]);
});

it('takes words, bytes, a buffer or a module', () => {
  const bytes = new Uint8Array(words.slice().buffer);
  for (const input of [bytes, bytes.buffer, read(words)])
    expect(compile(input, { to: 'hlsl' })).toEqual(compile(words, { to: 'hlsl' }));
});

it('stores a module, and reads it back by its magic number', () => {
  const { code, ...report } = compile(words, { to: 'sir' });
  expect(report).toEqual({
    entryPoints: [{ name: 'main', emittedName: 'main', stage: 'vertex' }],
    bindings: [],
    warnings: [],
  });
  for (const input of [code, code.slice().buffer])
    expect(compile(input, { to: 'spirv' })).toEqual(compile(words, { to: 'spirv' }));
});

it('picks an entry point of a stored module', () => {
  const module = parse('function @a() {}; function @b() {}; entry_point fragment @a; entry_point fragment @b');
  const names = (source, options?) => read(source, options).entryPoints.map(({ name }) => name);
  expect(names(compile(module, { to: 'sir' }).code, { entryPoint: 'b' })).toEqual(['b']);
  expect(names(compile(module, { to: 'sir', entryPoint: 'a' }).code)).toEqual(['a']);
});

it.each([
  ['an option that a stored module cannot hold', words, { to: 'sir', flipY: true }, 'option'],
  ['guards for a stored module', words, { to: 'sir', guards: false }, 'option'],
  ['a truncated stored module', compile(words, { to: 'sir' }).code.subarray(0, -3), { to: 'hlsl' }, 'invalid'],
  ['an unknown target', words, { to: 'msl' }, 'option'],
  ['no options', words, undefined, 'option'],
  ['an unknown entry point', words, { to: 'hlsl', entryPoint: 'other' }, 'option'],
  ['a truncated module', words.subarray(0, -3), { to: 'hlsl' }, 'invalid'],
  ['no input', null, { to: 'hlsl' }, expect.stringMatching(/invalid|option/)],
])('refuses %s', (_, input, options, code) => {
  expect(() => compile(input as Source, options as CompileOptions)).toThrow(
    expect.objectContaining({ name: 'ShaderError', code }),
  );
});

describe('WGSL', () => {
  const source = `
    @group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
    @compute @workgroup_size(1) fn divide() { data[0] = data[1] / data[2]; }
    @compute @workgroup_size(2) fn clear() { let p = &data; p[0] = 0; }`;

  it.each(targets)('is written as %s, one entry point or all', (to) => {
    const names = (entryPoint?) => compile(source, { to, entryPoint }).entryPoints.map(({ name }) => name);
    expect([names(), names('clear')]).toEqual([['divide', 'clear'], ['clear']]);
  });

  it('keeps its guards in the stored form', () => {
    expect(compile(compile(source, { to: 'sir' }).code, { to: 'hlsl' })).toEqual(compile(source, { to: 'hlsl' }));
  });

  it.each(['hlsl', 'spirv'] as const)('loses only the guards that are switched off, as %s', (to) => {
    const size = (guards?) => compile(source, { to, guards }).code.length;
    expect(size({ division: false })).toBeLessThan(size());
    expect(size({ shifts: false })).toBe(size());
  });

  it('names its file in errors, and may use only the given language extensions', () => {
    const position = expect.objectContaining({ file: 'a.wgsl', line: 4 });
    expect(() => compile(source, { to: 'hlsl', file: 'a.wgsl', languageExtensions: [] })).toThrow(
      expect.objectContaining({ code: 'invalid', diagnostics: [expect.objectContaining({ position })] }),
    );
    expect(read(source, { languageExtensions: ['pointer_composite_access'] }).entryPoints).toHaveLength(2);
  });

  it.each(targets)('passes its warnings on to %s', (to) => {
    const { warnings } = compile(`diagnostic(off, no_such_rule); ${source}`, { to });
    expect(warnings).toEqual([expect.objectContaining({ message: expect.stringContaining('no_such_rule') })]);
  });
});

test('a location may be any u32, through .sir and SPIR-V too', () => {
  const source = '@fragment fn main(@location(4294967295u) far: f32) -> @location(0) f32 { return far; }';
  const spirv = compile(compile(source, { to: 'sir' }).code, { to: 'spirv' }).code;
  expect(compile(spirv, { to: 'hlsl', shaderModel: '5.1' }).code).toContain('TEXCOORD4294967295');
});

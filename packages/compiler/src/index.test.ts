import { assemble } from '@shader/spirv/text';
import { compile, type CompileOptions, read, type Source } from './index.js';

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

it.each([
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

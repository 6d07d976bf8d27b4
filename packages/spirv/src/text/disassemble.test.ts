import * as fc from 'fast-check';
import { assemble, disassemble } from './index.js';

const sample = `; SPIR-V
; Version: 1.3
; Generator: 0; 0
; Bound: 15
; Schema: 0
               OpCapability Shader
          %1 = OpExtInstImport "GLSL.std.450"
               OpName %a_b "a.b"
               OpName %a_b_0 "a\\"b"
               OpName %_7 "7"
               OpDecorate %gl_FragCoord BuiltIn FragCoord
      %float = OpTypeFloat 32
       %long = OpTypeInt 64 1
    %v4float = OpTypeVector %float 4
%_ptr_Input_v4float = OpTypePointer Input %v4float
%gl_FragCoord = OpVariable %_ptr_Input_v4float Input
 %float_n0_5 = OpConstant %float -0.5
    %long_n3 = OpConstant %long -3
        %a_b = OpSpecConstantOp %long IAdd %long_n3 %long_n3
      %a_b_0 = OpExtInst %float %1 FAbs %float_n0_5
         %_7 = OpLoad %v4float %gl_FragCoord Volatile|Aligned 16
               OpSelectionMerge %12 None
               OpSwitch %a_b %12 -4294967296 %13 1 %14
`;

test('text comes back as it was written', () => {
  expect(disassemble(assemble(sample))).toBe(sample);
});

test('raw ids are numbers', () => {
  expect(disassemble(assemble(sample), { rawIds: true })).toContain('%8 = OpTypeVector %6 4');
});

test.each([
  ['!0', 'invalid', 'OpNop has a word count of 0'],
  ['!0x30011 1', 'invalid', 'OpCapability runs past the end'],
  ['!0x10011', 'invalid', 'OpCapability lacks an operand'],
  ['!0x30011 1 1', 'invalid', 'OpCapability has more words'],
  ['OpExtension !0x41414141', 'invalid', 'a string with no end'],
  ['!0x4002b 1 2 3', 'invalid', 'not a known number type'],
  ['!0x10009', 'unsupported', 'opcode 9 is not known'],
  ['OpCapability !99999', 'unsupported', 'Capability 99999'],
])('%s is refused with its place', (text, code, message) => {
  const diagnostics = [expect.objectContaining({ position: { wordOffset: 5 } })];
  const error = { code, message: expect.stringContaining(message), diagnostics };
  expect(() => disassemble(assemble(text))).toThrow(expect.objectContaining(error));
});

test('a damaged module gives text or a ShaderError', async () => {
  const module = assemble(sample);
  const outcome = (index, word) => {
    try {
      return typeof disassemble(module.with(index, word));
    } catch (error) {
      return error.name;
    }
  };
  const word = fc.oneof(fc.nat(70), fc.nat(0xffffffff));
  const holds = (index, value) => expect(['string', 'ShaderError']).toContain(outcome(index, value));
  await fc.assert(fc.property(fc.nat(module.length - 1), word, holds), { numRuns: 1000 });
});

import * as spirv from './index.js';

test('opcodes take their prefix and their preferred name', () => {
  expect(spirv.opcodeName(spirv.Opcode.Nop)).toBe('OpNop');
  expect(spirv.opcodeName(spirv.Opcode.SDotKHR)).toBe('OpSDot');
  expect(spirv.opcodeName(9)).toBe('opcode 9');
});

test.each([
  [spirv.capabilityName, spirv.Capability],
  [spirv.decorationName, spirv.Decoration],
  [spirv.builtInName, spirv.BuiltIn],
  [spirv.executionModelName, spirv.ExecutionModel],
  [spirv.executionModeName, spirv.ExecutionMode],
  [spirv.storageClassName, spirv.StorageClass],
  [spirv.imageFormatName, spirv.ImageFormat],
  [spirv.glslStd450Name, spirv.GlslStd450],
])('%p names every member of its enum', (nameOf, members) => {
  const values = Object.values(members).filter((value) => typeof value === 'number');
  expect(values.map((value) => members[nameOf(value)])).toEqual(values);
  expect(nameOf(123456)).toBe('123456');
});

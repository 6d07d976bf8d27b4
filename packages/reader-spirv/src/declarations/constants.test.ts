import { codeOf, linesOf, variable } from '../testing/fixture.js';

test.each([
  ['%float', 'OpConstant %float -0.0', 'f32 = -0.0'],
  ['%float', 'OpConstant %float 0x1.800002p+128', 'f32 = bits<f32>(0x7fc00001)'],
  ['%half', 'OpConstant %half 0.5', 'f16 = 0.5f16'],
  ['%double', 'OpConstant %double 0.1', 'f64 = 0.1f64'],
  ['%short', 'OpConstant %short -2', 'i16 = -2i16'],
  ['%uint', 'OpConstant %uint 4294967295', 'u32 = 4294967295u'],
  ['%ulong', 'OpConstant %ulong 18446744073709551614', 'u64 = 18446744073709551614u64'],
  ['%uvec2', 'OpConstantComposite %uvec2 %1 %2', 'vec2<u32> = vec2<u32>(1, 2)'],
  ['%vec2', 'OpConstantNull %vec2', 'vec2<f32> = vec2<f32>(0.0)'],
  ['%uint', 'OpSpecConstant %uint 7', 'u32 = 7u'],
])('keeps the bits of the %s %s', (type, constant, text) => {
  const [line] = linesOf({ globals: `%value = ${constant}  ${variable('it', 'Private', type, '%value')}` });
  expect(line).toBe(`%it = variable private ${text}`);
});

test.each([
  ['NoContraction', ' [precise]'],
  ['RelaxedPrecision', ' [relaxed]'],
  ['FPFastMathMode NotNaN', ' [precise]'],
  ['FPFastMathMode Fast', ''],
])('arithmetic keeps %s', (decoration, flags) => {
  const head = `OpDecorate %a ${decoration}  OpDecorate %b ${decoration}`;
  const body = '%a = OpFMul %float %x %y  %b = OpExtInst %float %glsl Fma %a %x %y  %r = OpFNegate %float %b';
  expect(codeOf({ head, body })).toBe(`negate(fma(multiply(x, y)${flags}, x, y)${flags})`);
});

describe('specialisation constants', () => {
  const head = 'OpName %size "size"  OpDecorate %size SpecId 5  OpName %twice "twice"';
  const globals = '%size = OpSpecConstant %uint 3  %twice = OpSpecConstantOp %uint IMul %size %2';

  test('stay open in expressions and array lengths', () => {
    const array = `%array = OpTypeArray %float %twice  ${variable('tile', 'Workgroup', '%array')}`;
    expect(linesOf({ stage: 'GLCompute', head, globals: `${globals}  ${array}` }).slice(0, 3)).toEqual([
      '%size = override u32 = 3u [id = 5]',
      '%twice = multiply %size, 2u',
      '%tile = variable workgroup array<f32, %twice = 6>',
    ]);
  });

  test('may be booleans', () => {
    const [line] = linesOf({ head: 'OpDecorate %on SpecId 0', globals: '%on = OpSpecConstantTrue %bool' });
    expect(line).toBe('%0 = override bool = true [id = 0]');
  });

  test.each([
    ['LocalSize 8 4 2', '', '8u, 4u, 2u'],
    ['LocalSizeId %twice %1 %size', '', '%twice, 1u, %size'],
    ['LocalSize 8 4 2', 'OpDecorate %sizes BuiltIn WorkgroupSize', '%size, 1u, 2u'],
  ])('size a workgroup by %s %s', (mode, decoration, size) => {
    const lines = linesOf({
      stage: 'GLCompute',
      modes: [mode],
      head: `${head}  ${decoration}`,
      globals: `${globals}  %sizes = OpSpecConstantComposite %uvec3 %size %1 %2`,
    });
    expect(lines).toContain(`entry_point compute @main [workgroup_size(${size})]`);
  });
});

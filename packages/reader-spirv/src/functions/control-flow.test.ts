import { bind, codeOf, linesOf, read, variable } from '../testing/fixture.js';
import { run } from '../testing/interpreter.js';
import { program, programs } from '../testing/programs.js';

test.each(programs)('runs %s', (_, body, ...runs) => {
  const module = read(program(body));
  expect(runs.map(([args]) => [args, run(module, args)])).toEqual(runs);
});

test.each([
  ['OpKill', 'kill'],
  ['OpTerminateInvocation', 'kill'],
  ['OpDemoteToHelperInvocation  %r = OpIsHelperInvocationEXT %bool', 'demote; is_helper_invocation()'],
  ['OpUnreachable', 'unreachable'],
  ['OpBeginInvocationInterlockEXT  OpEndInvocationInterlockEXT', 'begin_interlock; end_interlock'],
])('reads %s', (body, code) => {
  expect(codeOf({ body })).toBe(code);
});

test.each([
  ['OpSelectionMerge %merge Flatten', 'if c [unroll]'],
  ['OpSelectionMerge %merge DontFlatten', 'if c [dont_unroll]'],
])('keeps the hint of %s', (merge, code) => {
  const body = `${merge}  OpBranchConditional %c %then %merge  %then = OpLabel  OpKill  %merge = OpLabel`;
  expect(codeOf({ body })).toBe(`${code} {; kill; }`);
});

test.each([
  ['Unroll', 'unroll'],
  ['DontUnroll', 'dont_unroll'],
])('keeps the loop hint %s, and reads a conditional back edge as break_if', (control, flag) => {
  const body = `OpBranch %head  %head = OpLabel  OpLoopMerge %merge %next ${control}  OpBranch %next
    %next = OpLabel  OpBranchConditional %c %head %merge  %merge = OpLabel`;
  expect(codeOf({ body })).toBe(`loop [${flag}] {; } continuing {; break_if not(c); }`);
});

test('does not copy a block that both arms name', () => {
  const body = `OpSelectionMerge %merge None  OpBranchConditional %c %both %both
    %both = OpLabel  %r = OpDPdx %float %x  OpBranch %merge  %merge = OpLabel`;
  expect(codeOf({ body })).toBe('if true {; dpdx(x); }');
});

test('does not relax a phi for the instruction that uses it', () => {
  const body = 'OpBranch %next  %next = OpLabel  %a = OpPhi %float %x %entry  %r = OpFNegate %float %a';
  expect(codeOf({ head: 'OpDecorate %r RelaxedPrecision', body })).toMatch(/negate\(load\(0\)\) \[relaxed]$/);
});

test('saves the coordinates of a texel pointer in each copy of its block', () => {
  const code = codeOf({
    head: bind('image'),
    globals: `%type = OpTypeImage %uint 2D 0 1 0 2 R32ui  ${variable('image', 'UniformConstant', '%type')}
      %texel_ptr = OpTypePointer Image %uint`,
    body: `OpSelectionMerge %merge None  OpBranchConditional %c %shared %else  %else = OpLabel  OpBranch %shared
      %shared = OpLabel  %texel = OpImageTexelPointer %texel_ptr %image %i3 %0  OpBranch %merge
      %merge = OpLabel  %r = OpAtomicIAdd %uint %texel %1 %0 %1`,
  });
  expect(code.match(/store \d, swizzle\(i3, xy\)/g)).toHaveLength(2);
});

test("reads callees first, without glslang's signatures, and leaves out functions that nothing calls", () => {
  const lines = linesOf({
    head: 'OpName %twice "twice(f1;"  OpName %a "a"  OpName %unused "unused"',
    globals: '%unary = OpTypeFunction %float %float',
    body: '%r = OpFunctionCall %float %twice %x',
    functions: `%twice = OpFunction %float None %unary  %a = OpFunctionParameter %float  %start = OpLabel
      %sum = OpFAdd %float %a %a  OpReturnValue %sum  OpFunctionEnd
      %unused = OpFunction %void None %action  %never = OpLabel  OpEmitVertex  OpReturn  OpFunctionEnd`,
  });
  expect(lines.filter((line) => line.startsWith('function'))).toEqual([
    'function @twice(%a: f32) -> f32 {',
    'function @test(%x: f32) {',
    'function @main() {',
  ]);
});

import { limits, ShaderError, validate } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { assemble } from '@shader/spirv/text';
import { readSpirv } from './index.js';
import { bind, errorOf, type Fixture, read, refusalOf, variable, wordsOf } from './testing/fixture.js';
import { program, programs } from './testing/programs.js';

function offsetsIn(words: Uint32Array): number[] {
  const offsets = [];
  for (let at = 5; at < words.length; at += words[at] >>> 16) offsets.push(at);
  return offsets;
}

const repeat = (count: number, line: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => line(n)).join('\n');

describe('a damaged file', () => {
  const words = wordsOf({ body: '%r = OpFAdd %float %x %y' });
  const sum = offsetsIn(words).find((at) => (words[at] & 0xffff) === Opcode.FAdd) as number;
  const [type, id] = words.subarray(sum + 1);
  const bound = words[3];

  // prettier-ignore
  test.each([
    [new Uint8Array(0), 'invalid', 'not a SPIR-V module: it has 0 bytes', { wordOffset: 0 }],
    [Buffer.from('#version 450\nvoid main() {}\n'), 'invalid', 'not the magic number', { wordOffset: 0 }],
    [new Uint8Array(words.buffer, 0, 42), 'invalid', 'is not a multiple of 4', { wordOffset: 10 }],
    [words.with(1, 0x10700), 'unsupported', 'SPIR-V 1.7 is not supported', { wordOffset: 1 }],
    [words.with(3, 0xffff_ffff), 'limit', 'the id bound is over 4194303', { wordOffset: 3 }],
    [words.slice(0, 5), 'invalid', 'the module has no entry point', undefined],
    [words.slice(0, sum + 2), 'invalid', 'the module is cut short inside OpFAdd', { wordOffset: sum }],
    [words.slice(0, sum), 'invalid', 'the module is cut short inside a function', { wordOffset: sum }],
    [words.with(sum, Opcode.FAdd), 'invalid', 'an instruction has a length of 0', { wordOffset: sum }],
    [words.with(sum + 1, id), 'invalid', `OpFAdd: %${id} is not a type`, { wordOffset: sum, id }],
    [words.with(sum + 2, bound), 'invalid', `OpFAdd: %${bound} is outside the id bound`, { wordOffset: sum }],
    [words.with(sum + 3, type), 'invalid', `OpFAdd: %${type} is not a value here`, { wordOffset: sum, id }],
    [words.with(sum, 0x5_0000 | 9999), 'unsupported', '9999', { wordOffset: sum, id }],
  ])('case %# says what and where', (input, code, message, position) => {
    const error = errorOf(() => readSpirv(input));
    expect(error.code).toBe(code);
    expect(error.diagnostics).toEqual([
      { severity: 'error', message: expect.stringContaining(message), position, notes: [] },
    ]);
  });
});

// prettier-ignore
test.each<[string, Fixture]>([
  ['OpFAdd: an operand cannot be of type i32', { body: '%r = OpFAdd %float %x %i' }],
  ['OpFAdd: the result is of type f32, not vec2<f32>', { body: '%r = OpFAdd %vec2 %x %y' }],
  ['OpFNegate: % is defined twice', { body: '%r = OpFNegate %float %x  %r = OpFNegate %float %x' }],
  ['OpCompositeExtract: % is not a type', { body: '%r = OpCompositeExtract %one %p2 0' }],
  ['OpCompositeExtract: vec2<f32> has no part 2', { body: '%r = OpCompositeExtract %float %p2 2' }],
  ['OpVectorShuffle: there is no component 4', { body: '%r = OpVectorShuffle %vec2 %p2 %p2 0 4' }],
  ['OpFNegate: it is outside any function', { globals: '%r = OpFNegate %float %one' }],
  ['OpTypeBool: it cannot be in a block', { body: '%r = OpTypeBool' }],
  ['OpTypeArray: the length is 0', { globals: '%none = OpTypeArray %float %0' }],
  ['OpVariable: an input needs a location', { globals: variable('in', 'Input', '%float') }],
  ['OpVariable: a resource needs a group and a binding', { globals: variable('f', 'UniformConstant', '%sampler') }],
  ["OpEntryPoint: entry point 'main' has two inputs at location 1", {
    head: 'OpDecorate %a Location 0  OpDecorate %b Location 1',
    globals: variable('a', 'Input', '%mat2') + variable('b', 'Input', '%float') }],
  ['OpExecutionMode: a workgroup size is 0', { stage: 'GLCompute', modes: ['LocalSize 1 0 1'] }],
  ['OpFunctionCall: function % calls itself', { body: '%r = OpFunctionCall %void %main' }],
  ['OpFunctionCall: % is not a function', { body: '%r = OpFunctionCall %void %one' }],
  ['block % does not end with a branch or return', { body: '%next = OpLabel' }],
  ['OpBranch: % is not a block of this function', { body: 'OpBranch %main_entry  %next = OpLabel' }],
  ['OpBranch: the branch to % breaks the rules of structured control flow', {
    body: 'OpBranch %again  %again = OpLabel  OpBranch %again  %next = OpLabel' }],
  ['OpSwitch: there is no OpSelectionMerge before it', { body: 'OpSwitch %u %next  %next = OpLabel' }],
  ['OpSwitch: cases fall into each other in a circle', {
    body: `OpSelectionMerge %merge None  OpSwitch %u %a 1 %b
      %a = OpLabel  OpBranch %b  %b = OpLabel  OpBranch %a  %merge = OpLabel` }],
  ['OpPhi: there is no value for the edge from %', { body: 'OpBranch %next  %next = OpLabel  %r = OpPhi %uint %1 %next' }],
])('is invalid: %s', (message, fixture) => {
  expect(refusalOf(fixture)).toBe(`invalid: ${message}`);
});

// prettier-ignore
test.each<[string, Fixture]>([
  ['the Geometry stage', { stage: 'Geometry' }],
  ['the MeshEXT stage', { stage: 'MeshEXT' }],
  ['capability Kernel', { head: 'OpCapability Kernel' }],
  ['the instruction set "OpenCL.std"', { head: '%other = OpExtInstImport "OpenCL.std"' }],
  ['decoration XfbBuffer', { head: 'OpDecorate %float XfbBuffer 0' }],
  ['decoration FPRoundingMode', { head: 'OpDecorate %r FPRoundingMode RTZ', body: '%r = OpFConvert %half %x' }],
  ['execution mode PixelCenterInteger', { modes: ['PixelCenterInteger'] }],
  ['built-in VertexId', {
    head: 'OpDecorate %in BuiltIn VertexId', globals: variable('in', 'Input', '%int'), body: '%r = OpLoad %int %in' }],
  ['the 8-bit integer type', { globals: '%byte = OpTypeInt 8 0' }],
  ['OpTypeRayQueryKHR', { globals: '%query = OpTypeRayQueryKHR' }],
  ['storage class PhysicalStorageBuffer', { globals: '%address = OpTypePointer PhysicalStorageBuffer %uint' }],
  ['a rectangle image', { globals: '%image = OpTypeImage %float Rect 0 0 0 1 Unknown' }],
  ['a uniform outside a block', { globals: variable('loose', 'UniformConstant', '%float') }],
  ['OpEmitVertex', { body: 'OpEmitVertex' }],
  ['a clustered or partitioned subgroup operation', {
    body: '%r = OpGroupNonUniformFAdd %float %3 ClusteredReduce %x %4' }],
  ['selecting between pointers, images or samplers (VariablePointers)', {
    globals: variable('a', 'Workgroup', '%uint'), body: '%r = OpSelect %a_ptr %c %a %a' }],
  ['taking an image or sampler out of a loaded array', {
    head: bind('all'), globals: `%two = OpTypeArray %sampler %2  ${variable('all', 'UniformConstant', '%two')}`,
    body: '%loaded = OpLoad %two %all  %r = OpCompositeExtract %sampler %loaded 1' }],
])('refuses %s by name', (feature, fixture) => {
  expect(refusalOf(fixture)).toBe(`unsupported: ${feature} is not supported`);
});

describe('limits', () => {
  const nestedIfs = (depth: number): Fixture => ({
    body: `${repeat(depth, (n) => `OpSelectionMerge %end${n} None  OpBranchConditional %c %in${n} %end${n}  %in${n} = OpLabel`)}
      ${repeat(depth, (n) => `OpBranch %end${depth - 1 - n}  %end${depth - 1 - n} = OpLabel`)}`,
  });
  const nestedArrays = (depth: number): Fixture => ({
    globals: `%a0 = OpTypeArray %float %1  ${repeat(depth - 1, (n) => `%a${n + 1} = OpTypeArray %a${n} %1`)}`,
  });
  // `%main` and `%test` are two of the functions. `%test` calls the innermost first, which hides the chain's length.
  const callChain = (depth: number): Fixture => ({
    body: repeat(depth - 2, (n) => `%call${n} = OpFunctionCall %void %f${n}`),
    functions: repeat(
      depth - 2,
      (n) => `%f${n} = OpFunction %void None %action  %start${n} = OpLabel
        ${n > 0 ? `%inner${n} = OpFunctionCall %void %f${n - 1}` : ''}  OpReturn  OpFunctionEnd`,
    ),
  });
  const inputArray = (length: number): Fixture => ({
    head: 'OpDecorate %in Location 0',
    globals: `%n = OpConstant %uint ${length}  %many = OpTypeArray %float %n  ${variable('in', 'Input', '%many')}`,
  });

  test.each([
    ['control flow is nested more than 512 deep', nestedIfs, limits.nesting],
    ['a type is nested more than 255 deep', nestedArrays, limits.typeDepth],
    ['calls are nested more than 512 deep', callChain, limits.callDepth],
    ['a variable takes more than 1024 locations', inputArray, limits.locations],
  ])('%s', (message, fixtureOf, limit) => {
    expect(read(fixtureOf(limit)).entryPoints).toHaveLength(1);
    expect(refusalOf(fixtureOf(limit + 1))).toBe(`limit: ${message}`);
  });

  test('blocks that would be copied 2^40 times, each with a value to spill', () => {
    const diamond = (n: number) => `OpBranchConditional %c %left${n} %join${n}
      %left${n} = OpLabel  OpBranch %join${n}  %join${n} = OpLabel`;
    const body = `${repeat(40, diamond)}  OpSelectionMerge %merge None  OpSwitch %0 %only
      %only = OpLabel  %a = OpFNegate %float %x  OpBranch %merge  %merge = OpLabel  %r = OpFNegate %float %a`;
    expect(refusalOf({ body })).toBe('limit: the module expands to too much code');
  });

  test('a large id bound alone is no reason to refuse', () => {
    const source = `OpEntryPoint Vertex %4000000 "main"  %void = OpTypeVoid  %action = OpTypeFunction %void
      %4000000 = OpFunction %void None %action  %entry = OpLabel  OpReturn  OpFunctionEnd`;
    expect(readSpirv(assemble(source, { preserveNumericIds: true })).entryPoints).toHaveLength(1);
  });
});

describe('mutation', () => {
  const textured: Fixture = {
    head: `${bind('t', 'buffer')}  OpDecorate %in Location 0  OpMemberDecorate %Data 0 Offset 0  OpDecorate %n SpecId 0`,
    globals: `%image = OpTypeImage %float 2D 0 1 0 1 Unknown  %combined = OpTypeSampledImage %image
      %n = OpSpecConstant %uint 2  %sum = OpSpecConstantOp %uint IAdd %n %1  %array = OpTypeArray %vec4 %sum
      %Data = OpTypeStruct %uint  %Varyings = OpTypeStruct %vec3 %mat2  %part_ptr = OpTypePointer StorageBuffer %uint
      ${variable('t', 'UniformConstant', '%combined')} ${variable('buffer', 'StorageBuffer', '%Data')}
      ${variable('in', 'Input', '%Varyings')}`,
    body: `%all = OpLoad %Varyings %in  %uv = OpCompositeExtract %vec3 %all 0  %both = OpLoad %combined %t
      %lit = OpImageSampleDrefExplicitLod %float %both %uv %x Lod %y  %root = OpExtInst %float %glsl Sqrt %lit
      %part = OpAccessChain %part_ptr %buffer %0  %old = OpAtomicIAdd %uint %part %1 %0 %sum`,
  };
  const originals = [textured, ...programs.map(([, body]) => program(body))].map(wordsOf);

  function outcomeOf(words: Uint32Array): string {
    let module;
    try {
      module = readSpirv(words);
    } catch (error) {
      if (error instanceof ShaderError && error.code !== 'internal') return error.code;
      throw error;
    }
    validate(module);
    return 'read';
  }

  test('a module cut short anywhere is invalid', () => {
    const [words] = originals;
    expect(outcomeOf(words)).toBe('read');
    expect(new Set(Array.from(words, (_, length) => outcomeOf(words.slice(0, length))))).toEqual(new Set(['invalid']));
  });

  test('a changed word gives a valid module or a refusal', () => {
    let seed = 1;
    const random = (end: number) => (seed = (seed * 48271) % 0x7fff_ffff) % end;
    const outcomes = new Set<string>();
    for (let round = 0; round < 5000; round++) {
      const words = originals[random(2) * random(originals.length)].slice();
      // The functions come last, and get more of the changes.
      const at = words.length - 1 - random(random(2) ? words.length : 100);
      words[at] = [random(words[3]), words[at] ^ (1 << random(32)), words[at] + 1, 0, -1][random(5)];
      outcomes.add(outcomeOf(words));
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'invalid', 'unsupported']));
  });
});

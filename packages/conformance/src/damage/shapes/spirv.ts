import { deep, deepType, doubling, huge, long, many, shapesIn, times } from './shape.js';

interface Parts {
  readonly annotations?: string;
  readonly declarations?: string;
  readonly body?: string;
  readonly functions?: string;
}

/** A compute shader whose body has the value `%v0`, the condition `%c` and the pointer `%p` into a buffer. */
function shader({ annotations = '', declarations = '', body = '', functions = '' }: Parts): string {
  return `; Version: 1.3
OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
${annotations}
${bound('data', 'Data', 0)}
%void = OpTypeVoid  %action = OpTypeFunction %void  %bool = OpTypeBool  %uint = OpTypeInt 32 0
%zero = OpConstant %uint 0  %one = OpConstant %uint 1  %word = OpTypePointer StorageBuffer %uint
${buffer('data', 'Data', 'uint')}
${declarations}
%main = OpFunction %void None %action  %start = OpLabel
%p = OpAccessChain %word %data %zero  %v0 = OpLoad %uint %p  %c = OpULessThan %bool %v0 %one
${body}
OpReturn OpFunctionEnd
${functions}`;
}

function bound(name: string, block: string, binding: number): string {
  return `OpDecorate %${name} DescriptorSet 0  OpDecorate %${name} Binding ${binding}
OpDecorate %${block} Block  OpMemberDecorate %${block} 0 Offset 0`;
}

function buffer(name: string, block: string, type: string): string {
  return `%${block} = OpTypeStruct %${type}  %to${block} = OpTypePointer StorageBuffer %${block}
%${name} = OpVariable %to${block} StorageBuffer`;
}

/** Loads and stores the whole of a buffer of this type, and of a variable that starts as its null. */
function copied(type: string, annotations: string, declarations: string): string {
  return shader({
    annotations: `${annotations}\n${bound('big', 'Big', 1)}`,
    declarations: `${declarations}\n${buffer('big', 'Big', type)}
%null = OpConstantNull %Big  %private = OpTypePointer Private %Big  %kept = OpVariable %private Private %null`,
    body: '%a = OpLoad %Big %big  %b = OpLoad %Big %kept  OpStore %kept %a  OpStore %big %b',
  });
}

/** A vertex shader that copies an input of this type to an output. */
function passedOn(type: string, declarations: string): string {
  return `OpCapability Shader  OpMemoryModel Logical GLSL450  OpEntryPoint Vertex %main "main" %in %out
OpDecorate %in Location 0  OpDecorate %out Location 0
%void = OpTypeVoid  %action = OpTypeFunction %void  %uint = OpTypeInt 32 0  ${declarations}
%toIn = OpTypePointer Input %${type}  %in = OpVariable %toIn Input
%toOut = OpTypePointer Output %${type}  %out = OpVariable %toOut Output
%main = OpFunction %void None %action  %start = OpLabel  OpCopyMemory %out %in  OpReturn OpFunctionEnd`;
}

const inward = (count: number, open: (index: number) => string, close: (index: number) => string): string =>
  `${times(count, open)}\n${times(count, (index) => close(count - 1 - index))}`;

const doubledStructs = (count: number): string =>
  `%t0 = OpTypeStruct %uint\n${times(count, (i) => `%t${i + 1} = OpTypeStruct %t${i} %t${i}`)}`;

const callers = (count: number, calls: (callee: number) => string): string =>
  times(
    count + 1,
    (i) => `%f${i} = OpFunction %void None %action  %l${i} = OpLabel ${i < count ? calls(i + 1) : ''}
OpReturn OpFunctionEnd`,
  );

export function manyPhis(count: number): string {
  const merge = (i: number): string => `OpSelectionMerge %m${i + 1} None  OpBranchConditional %c %t${i} %m${i + 1}
%t${i} = OpLabel  OpBranch %m${i + 1}  %m${i + 1} = OpLabel  %v${i + 1} = OpPhi %uint %v${i} %m${i} %one %t${i}`;
  return shader({ body: `OpBranch %m0 %m0 = OpLabel ${times(count, merge)} OpStore %p %v${count}` });
}

export const spirvShapes = shapesIn('spvasm', {
  sum: [long, (n) => shader({ body: `${times(n, (i) => `%v${i + 1} = OpIAdd %uint %v${i} %v0`)} OpStore %p %v${n}` })],
  copies: [
    long,
    (n) => shader({ body: `${times(n, (i) => `%v${i + 1} = OpCopyObject %uint %v${i}`)} OpStore %p %v${n}` }),
  ],
  blocks: [long, (n) => shader({ body: times(n, (i) => `OpStore %p %v0  OpBranch %b${i}  %b${i} = OpLabel`) })],
  ifs: [
    deep,
    (n) =>
      shader({
        body: inward(
          n,
          (i) => `OpSelectionMerge %m${i} None  OpBranchConditional %c %t${i} %m${i}  %t${i} = OpLabel`,
          (i) => `OpStore %p %v0  OpBranch %m${i}  %m${i} = OpLabel`,
        ),
      }),
  ],
  loops: [
    [160, 490, 20_000],
    (n) =>
      shader({
        body: inward(
          n,
          (i) => `OpBranch %h${i}  %h${i} = OpLabel  OpLoopMerge %m${i} %c${i} None  OpBranch %b${i}  %b${i} = OpLabel`,
          (i) =>
            `OpStore %p %v0  OpBranch %c${i}  %c${i} = OpLabel  OpBranchConditional %c %h${i} %m${i}  %m${i} = OpLabel`,
        ),
      }),
  ],
  'early returns': [
    [490, ...many],
    (n) =>
      shader({
        body: times(
          n,
          (i) => `OpSelectionMerge %m${i} None  OpBranchConditional %c %t${i} %m${i}
%t${i} = OpLabel  OpReturn  %m${i} = OpLabel  OpStore %p %v0`,
        ),
      }),
  ],
  fallthroughs: [
    [500, 16_000],
    (n) =>
      shader({
        body: `OpSelectionMerge %b${n} None  OpSwitch %v0 %b${n} ${times(n, (i) => `${i} %b${i}`)}
${times(n, (i) => `%b${i} = OpLabel  OpStore %p %v0  OpBranch %b${i + 1}`)} %b${n} = OpLabel`,
      }),
  ],
  'specialisation constants': [
    long,
    (n) =>
      shader({
        annotations: 'OpDecorate %s0 SpecId 0',
        declarations: `%s0 = OpSpecConstant %uint 1 ${times(n, (i) => `%s${i + 1} = OpSpecConstantOp %uint BitwiseOr %s${i} %s${i}`)}
%list = OpTypeArray %uint %s${n}  %shared = OpTypePointer Workgroup %list  %w = OpVariable %shared Workgroup`,
        body: `OpStore %p %s${n}  %all = OpLoad %list %w  OpStore %w %all`,
      }),
  ],
  'calls in a chain': [
    [500, 20_000],
    (n) =>
      shader({
        body: '%r = OpFunctionCall %void %f0',
        functions: callers(n, (callee) => `%r${callee} = OpFunctionCall %void %f${callee}`),
      }),
  ],
  'arrays of arrays': [
    deepType,
    (n) =>
      copied(
        `t${n}`,
        times(n + 1, (i) => `OpDecorate %t${i} ArrayStride 4`),
        `%t0 = OpTypeArray %uint %one ${times(n, (i) => `%t${i + 1} = OpTypeArray %t${i} %one`)}`,
      ),
  ],
  'pointers to pointers': [
    deepType,
    (n) =>
      shader({
        declarations: `%t0 = OpTypePointer Private %uint ${times(n, (i) => `%t${i + 1} = OpTypePointer Private %t${i}`)}
%kept = OpVariable %t${n} Private`,
      }),
  ],
  'doubled structs': [
    [10, 16, 26, 29],
    (n) =>
      copied(
        `t${n}`,
        `OpMemberDecorate %t0 0 Offset 0
${times(n, (i) => `OpMemberDecorate %t${i + 1} 0 Offset 0  OpMemberDecorate %t${i + 1} 1 Offset ${4 * 2 ** i}`)}`,
        doubledStructs(n),
      ),
  ],
  'doubled constants': [
    doubling,
    (n) =>
      shader({
        declarations: `${doubledStructs(n)} %k0 = OpConstantComposite %t0 %one
${times(n, (i) => `%k${i + 1} = OpConstantComposite %t${i + 1} %k${i} %k${i}`)}
%private = OpTypePointer Private %t${n}  %kept = OpVariable %private Private %k${n}`,
        body: `%all = OpLoad %t${n} %kept  %part = OpCompositeExtract %uint %all ${'0 '.repeat(n + 1)}
%next = OpCompositeInsert %t${n} %v0 %all ${'0 '.repeat(n + 1)} OpStore %kept %next  OpStore %p %part`,
      }),
  ],
  'huge arrays': [
    huge,
    (n) => copied('list', 'OpDecorate %list ArrayStride 4', `%n = OpConstant %uint ${n}  %list = OpTypeArray %uint %n`),
  ],
  'huge arrays of buffers': [
    huge,
    (n) =>
      shader({
        annotations: 'OpDecorate %all DescriptorSet 1  OpDecorate %all Binding 0',
        declarations: `%n = OpConstant %uint ${n}  %list = OpTypeArray %Data %n
%toList = OpTypePointer StorageBuffer %list  %all = OpVariable %toList StorageBuffer`,
        body: '%q = OpAccessChain %word %all %v0 %zero  OpStore %q %v0',
      }),
  ],
  'doubled structs in inputs': [doubling, (n) => passedOn(`t${n}`, doubledStructs(n))],
  'huge arrays in inputs': [huge, (n) => passedOn('list', `%n = OpConstant %uint ${n}  %list = OpTypeArray %uint %n`)],
  'doubled structs copied to twins': [
    doubling,
    (n) =>
      shader({
        declarations: `${doubledStructs(n)} ${doubledStructs(n).replaceAll('%t', '%s')}
%toT = OpTypePointer Private %t${n}  %toS = OpTypePointer Private %s${n}
%from = OpVariable %toT Private  %to = OpVariable %toS Private`,
        body: `%all = OpLoad %t${n} %from  %twin = OpCopyLogical %s${n} %all  OpStore %to %twin`,
      }),
  ],
  'strings in one instruction': [[200_000], (n) => shader({ body: `OpNop !1 ${'"s" '.repeat(n)}` })],
  'phis at a wide merge': [
    [100, 1000],
    (n) =>
      shader({
        body: `OpSelectionMerge %m None  OpSwitch %v0 %b0 ${times(n, (i) => `${i} %b${i}`)}
${times(n, (i) => `%b${i} = OpLabel  OpBranch %m`)} %m = OpLabel
${times(100, (k) => `%x${k} = OpPhi %uint ${times(n, (i) => `%one %b${i}`, ' ')}`)}
${times(100, (k) => `OpStore %p %x${k}`)}`,
      }),
  ],
  'decoration groups': [
    many,
    (n) =>
      shader({
        annotations: `${times(n, () => 'OpDecorate %group RelaxedPrecision')} %group = OpDecorationGroup
${times(n, (i) => `OpGroupDecorate %group %v${i + 1}`)}`,
        body: times(n, (i) => `%v${i + 1} = OpIAdd %uint %v${i} %v0`),
      }),
  ],
});

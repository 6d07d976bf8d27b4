import { bind, codeOf, type Fixture, linesOf, variable } from '../testing/fixture.js';

/** The buffer `%buffer`, of a number and a runtime-sized array, with `%first` pointing to the number. */
function withBuffer(body: string, head = '', storageClass = 'StorageBuffer'): Fixture {
  return {
    stage: 'GLCompute',
    head: `${bind('buffer')}  OpName %Data "Data"  OpDecorate %numbers ArrayStride 4
      OpMemberDecorate %Data 0 Offset 0  OpMemberDecorate %Data 1 Offset 16  ${head}`,
    globals: `%numbers = OpTypeRuntimeArray %uint  %Data = OpTypeStruct %uint %numbers
      ${variable('buffer', storageClass, '%Data')}  %number_ptr = OpTypePointer ${storageClass} %uint
      ${variable('scratch', 'Private', '%uint')}
      ${[0x48, 0x108, 0x948].map((mask) => `%order_${mask.toString(16)} = OpConstant %uint ${mask}`).join('\n')}`,
    body: `%first = OpAccessChain %number_ptr %buffer %0  ${body}`,
  };
}

const bufferIn = (fixture: Fixture) => linesOf(fixture).find((line) => line.startsWith('%buffer'));

describe('buffers', () => {
  test.each([
    ['Uniform', 'OpDecorate %Data Block', 'uniform', ''],
    ['Uniform', 'OpDecorate %Data BufferBlock', 'storage', ''],
    ['StorageBuffer', 'OpDecorate %buffer NonWritable', 'storage', ', read_only'],
    ['StorageBuffer', 'OpMemberDecorate %Data 0 NonWritable', 'storage', ''],
    [
      'StorageBuffer',
      'OpMemberDecorate %Data 0 NonWritable OpMemberDecorate %Data 1 NonWritable',
      'storage',
      ', read_only',
    ],
    ['StorageBuffer', 'OpDecorate %buffer NonReadable', 'storage', ', write_only'],
    ['StorageBuffer', 'OpDecorate %buffer Coherent', 'storage', ', coherent'],
    ['StorageBuffer', 'OpMemberDecorate %Data 1 Coherent', 'storage', ', coherent'],
    ['StorageBuffer', 'OpDecorate %buffer Volatile', 'storage', ', volatile'],
    ['StorageBuffer', 'OpMemberDecorate %Data 1 Volatile', 'storage', ', volatile'],
    ['StorageBuffer', 'OpDecorate %buffer Aliased', 'storage', ', aliased'],
    ['StorageBuffer', 'OpDecorate %buffer Restrict', 'storage', ''],
    [
      'StorageBuffer',
      'OpDecorate %all Coherent %all = OpDecorationGroup OpGroupDecorate %all %buffer',
      'storage',
      ', coherent',
    ],
  ])('%s with %s', (storageClass, head, space, flags) => {
    expect(bufferIn(withBuffer('', head, storageClass))).toBe(
      `%buffer = variable ${space} $Data [group = 0, binding = 0${flags}]`,
    );
  });

  test.each([
    ['%r = OpLoad %uint %first Aligned 4', ''],
    ['%r = OpLoad %uint %first Volatile', ', volatile'],
    ['OpStore %first %u MakePointerAvailable|NonPrivatePointer %1', ', coherent'],
    ['OpCopyMemory %scratch %first Aligned 4', ''],
    ['OpCopyMemory %scratch %first Volatile', ', volatile'],
    ['OpCopyMemory %scratch %first Aligned 4 Volatile', ', volatile'],
  ])('%s qualifies its variable', (body, flags) => {
    expect(bufferIn(withBuffer(body))).toBe(`%buffer = variable storage $Data [group = 0, binding = 0${flags}]`);
  });

  test('keep their layout as it is stated', () => {
    const lines = linesOf({
      head: `OpName %Push "Push"  OpDecorate %Push Block  OpDecorate %matrices ArrayStride 48
        OpMemberName %Push 0 "late"  OpMemberDecorate %Push 0 Offset 100
        OpMemberName %Push 1 "early"  OpMemberDecorate %Push 1 Offset 4
        OpMemberDecorate %Push 1 RowMajor  OpMemberDecorate %Push 1 MatrixStride 12`,
      globals: `%mat3x2 = OpTypeMatrix %vec2 3  %matrices = OpTypeArray %mat3x2 %2  %Push = OpTypeStruct %vec3 %matrices
        ${variable('push', 'PushConstant', '%Push')}`,
    });
    expect(lines.slice(1, 5)).toEqual([
      'late: vec3<f32> [offset = 100]',
      'early: array<mat3x2<f32>, 2, stride = 48> [offset = 4, matrix_stride = 12, row_major]',
      '}',
      '%push = variable push $Push',
    ]);
  });

  test.each([
    ['%r = OpArrayLength %uint %one_buffer 1', 'array_length(access(all, u, 1u) [non_uniform])'],
    [
      '%part = OpAccessChain %number_ptr %one_buffer %0  %r = OpLoad %uint %part',
      'load(access(all, u, 0u) [non_uniform])',
    ],
  ])('in an array stay non-uniform for %s', (use, code) => {
    const { head, globals } = withBuffer('');
    const fixture = {
      head: `${head} ${bind('all')}  OpDecorate %one_buffer NonUniform`,
      globals: `${globals}  %buffers = OpTypeRuntimeArray %Data  ${variable('all', 'StorageBuffer', '%buffers')}`,
      body: `%element = OpAccessChain %buffer_ptr %all %u  %one_buffer = OpCopyObject %buffer_ptr %element  ${use}`,
    };
    expect(codeOf(fixture)).toContain(code);
  });
});

describe('OpCopyLogical', () => {
  const copy = (length: number) =>
    codeOf({
      head: 'OpDecorate %spaced ArrayStride 16',
      globals: `%length = OpConstant %uint ${length}  %spaced = OpTypeArray %float %length
        %bare = OpTypeArray %float %length  ${variable('from', 'Private', '%spaced')}`,
      body: '%value = OpLoad %spaced %from  %r = OpCopyLogical %bare %value',
    });

  test('copies by element between look-alike types', () => {
    expect(copy(2)).toBe('construct<array<f32, 2>>(extract(load(from), 0u), extract(load(from), 1u))');
  });

  test('copies a long array in a loop', () => {
    expect(copy(1_000_000)).toMatch(/loop {; if less\(load\(\d\), 1000000u\).* extract\(load\(from\), load\(\d\)\)/);
  });
});

describe('atomics and barriers', () => {
  const fence = 'barrier [execution = invocation, visibility = device, memory(storage)]';

  test.each([
    ['%r = OpAtomicLoad %uint %first %1 %0', 'atomic_load(P) [scope = device]'],
    ['OpAtomicStore %first %1 %0 %u', 'atomic_store P, u [scope = device]'],
    ['%r = OpAtomicExchange %uint %first %2 %0 %u', 'atomic_exchange(P, u) [scope = workgroup]'],
    ['%r = OpAtomicCompareExchange %uint %first %1 %0 %0 %u %v', 'atomic_compare_exchange(P, v, u) [scope = device]'],
    ['%r = OpAtomicIIncrement %uint %first %1 %0', 'atomic_add(P, 1u) [scope = device]'],
    ['%r = OpAtomicIDecrement %uint %first %1 %0', 'atomic_subtract(P, 1u) [scope = device]'],
    ['%r = OpAtomicSMin %uint %first %1 %0 %u', 'atomic_min(P, bitcast<i32>(u)) [scope = device]'],
    ['%r = OpAtomicUMax %uint %first %1 %0 %u', 'atomic_max(P, u) [scope = device]'],
    ['%r = OpAtomicXor %uint %first %1 %order_48 %u', `${fence}; atomic_xor(P, u) [scope = device]; ${fence}`],
  ])('%s', (body, code) => {
    expect(codeOf(withBuffer(body))).toBe(code.replace('P', 'access(buffer, 0u)'));
  });

  test.each([
    ['OpControlBarrier %2 %2 %order_108', 'barrier [execution = workgroup, visibility = workgroup, memory(workgroup)]'],
    [
      'OpControlBarrier %3 %1 %order_948',
      'barrier [execution = subgroup, visibility = device, memory(storage, workgroup, texture)]',
    ],
    ['OpControlBarrier %2 %2 %0', 'barrier [execution = workgroup, visibility = workgroup]'],
    ['OpMemoryBarrier %1 %order_48', fence],
  ])('%s', (body, code) => {
    expect(codeOf(withBuffer(body)).split('; ').slice(1)).toEqual([code]);
  });
});

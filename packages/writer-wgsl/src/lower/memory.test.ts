import { absent, compute, program, refuses, warningsOf, write, writes } from '../testing/cases.js';

const sink = (type: string) => `%kept = variable storage ${type} [group = 0, binding = 1]`;
const buffer = (members: string, space = 'storage') =>
  `struct $Data { ${members} }\n%data = variable ${space} $Data${space === 'push' ? '' : ' [group = 0, binding = 0]'}`;

/** A shader that copies a part of a buffer. */
function reading(members: string, path: string, type: string, space = 'storage'): string {
  const body = `%0 = access %data, ${path}; %1 = load %0; store %kept, %1`;
  return program('i: u32', body, `${buffer(members, space)}\n${sink(type)}`);
}

function writing(members: string, path: string, type: string): string {
  return program(`i: u32, value: ${type}`, `%0 = access %data, ${path}; store %0, %value`, buffer(members));
}

const rowMajor = 'm: mat2x3<f32> [offset = 0, matrix_stride = 8, row_major]';
const wideColumns = 'm: mat2x2<f32> [offset = 0, matrix_stride = 16]';
const packed = 'a: f32 [offset = 0]; v: vec3<f32> [offset = 4]';
const tight = 'a: array<f32, 4, stride = 4> [offset = 0]';

describe('layouts keep their bytes', () => {
  writes([
    ['a gap', reading('a: f32 [offset = 0]; b: f32 [offset = 20]', '1u', 'f32'), '@size(20) a: f32, b: f32'],
    ['a late start', reading('a: f32 [offset = 12]', '0u', 'f32'), '@size(12) padding: u32, a: f32'],
    ['members out of order', reading('a: f32 [offset = 4]; b: u32 [offset = 0]', '0u', 'f32'), '{ b: u32, a: f32, }'],
    ['a row-major load', reading(rowMajor, '0u', 'mat2x3<f32>'), ['m: mat3x2f', 'transpose(data.m)']],
    ['a row-major store', writing(rowMajor, '0u', 'mat2x3<f32>'), 'data.m = transpose(value)'],
    ['a row-major column', reading(rowMajor, '0u, 1u', 'vec3<f32>'), 'vec3f(data.m[0].y, data.m[1].y, data.m[2].y)'],
    [
      'a std140 mat2',
      reading(wideColumns, '0u', 'mat2x2<f32>', 'uniform'),
      ['m: mat2x4f', 'mat2x2f(data.m[0].xy, data.m[1].xy)'],
    ],
    [
      'a store that leaves the padding of a column',
      writing(wideColumns, '0u, 1u', 'vec2<f32>'),
      'data.m[1].x = value.x; data.m[1].y = value.y;',
    ],
    [
      'a std140 array',
      reading('a: array<f32, 3, stride = 16> [offset = 0]', '0u, %i', 'f32', 'uniform'),
      ['struct Padded_f32 { @size(16) value: f32, }', 'data.a[i].value'],
    ],
    ['a misaligned vector', reading(packed, '1u', 'vec3<f32>'), 'vec3f(data.v_x, data.v_y, data.v_z)'],
    ['a run-time component of one', writing(packed, '1u, %i', 'f32'), 'case 1 { data.v_y = value; }'],
    [
      'a stride that no type has',
      reading('a: array<vec3<f32>, stride = 12> [offset = 0]', '0u, %i', 'vec3<f32>'),
      ['data: array<u32>', 'i * 3u'],
    ],
    ['a tight uniform array, as words', reading(tight, '0u, %i', 'f32', 'uniform'), 'data: array<vec4u, 1>'],
    [
      'a tight uniform array, if the extension is allowed',
      reading(tight, '0u, %i', 'f32', 'uniform'),
      ['requires uniform_buffer_standard_layout;', 'data.a[i]'],
      { languageExtensions: ['uniform_buffer_standard_layout'] },
    ],
  ]);
});

describe('atomics', () => {
  const counters = buffer('count: u32 [offset = 0]; plain: u32 [offset = 4]');
  const atomic = (body: string) => program('x: u32, s: i32', `%0 = access %data, 0u; ${body}`, counters);
  writes([
    [
      'retype only what they reach, whose plain accesses turn atomic',
      atomic('%1 = atomic_add %0, %x; %2 = load %0; store %0, %2'),
      ['count: atomic<u32>, plain: u32', 'atomicAdd(&data.count, x)', 'atomicStore(&data.count, atomicLoad('],
    ],
    [
      'retry a weak exchange',
      atomic('%1 = atomic_compare_exchange %0, %x, 1u'),
      /loop \{ let attempt = atomicCompareExchangeWeak\(&data.count, x, 1u\);.*attempt.exchanged \|\| _ != x/,
    ],
    ['compare by the sign of the operand', atomic('%1 = atomic_min %0, %s'), 'u32(min(i32(_), s))'],
  ]);
});

describe('push constants', () => {
  const source = reading('a: f32 [offset = 0]; b: f32 [offset = 4]', '1u', 'f32', 'push');
  const reported = (options?) => write(source, options).bindings.find(({ kind }) => kind === 'push');

  it('are a uniform buffer at a reported binding', () => {
    expect(reported()).toMatchObject({ name: 'data', group: 0, binding: 999, size: 8 });
    expect(reported({ pushConstants: { group: 2, binding: 3 } })).toMatchObject({ group: 2, binding: 3 });
  });

  it('are immediate data by option', () => {
    const output = write(source, { pushConstants: 'immediate' });
    expect(output).toMatchObject({ requires: ['immediate_address_space'], immediateSize: 8 });
    expect(output.code).toContain('var<immediate> data: Data;');
  });

  it('cannot take the binding of a resource', () =>
    expect(() => reported({ pushConstants: { group: 0, binding: 1 } })).toThrow("where 'kept' is"));

  refuses([['holds no arrays', reading(tight, '0u, %i', 'f32', 'push'), { pushConstants: 'immediate' }]]);
});

describe('buffers at one binding', () => {
  const pair = (type: string, body: string) =>
    compute(
      `%a = variable storage f32 [group = 0, binding = 0]\n%b = variable storage ${type} [group = 0, binding = 0]
      ${sink('f32')}`,
      `%0 = load %a; ${body}`,
    );
  writes([
    ['are one variable if written', pair('f32', '%1 = negate %0; store %b, %1'), ['a = -a;', absent(' b:')]],
    ['are words if their types differ', pair('i32', '%1: i32 = convert %0; store %b, %1'), 'a: array<u32>'],
    [
      'are bound twice if read-only',
      pair('f32', '%1 = load %b; %2 = add %0, %1; store %kept, %2').replaceAll('binding = 0', '$&, read_only'),
      ['@binding(700) var<storage> b'],
    ],
  ]);
});

describe('barriers', () => {
  const shared = `%lane = variable input u32 [builtin = local_invocation_index]
    %group = variable input vec3<u32> [builtin = workgroup_id]
    %count = variable workgroup u32
    %other = variable workgroup u32
    %range = variable workgroup vec2<u32>
    ${sink('u32')}`;
  const wait = 'barrier [memory(workgroup)]';
  const fence = 'barrier [execution = invocation, memory(storage)]';
  const under = (value: string, body = wait, declarations = '') =>
    compute(`${shared}\n${declarations}`, `${value}; %9 = equal %8, 1u\nif %9 { ${body} }\n${wait}; store %kept, 1u`);

  writes([
    [
      'stand under a uniform input that a callee reads',
      compute(
        `${shared}\nfunction @sync() { %0 = load %group; %1 = extract %0, 0u; %2 = equal %1, 1u\nif %2 { ${wait} } }`,
        'call @sync()',
      ),
      ['fn sync(group: vec3u)', absent('var<private>')],
    ],
    [
      'make only the loads that they depend on uniform',
      under('%0 = load %other; store %kept, %0; %8 = load %count'),
      ['workgroupUniformLoad(&count)', 'kept = other;'],
    ],
    ['stand under a component', under('%0 = access %range, 1u; %8 = load %0'), 'broadcast(range.y)'],
    ['stand under a buffer that is written', under('%8 = load %kept'), 'broadcast(kept)'],
    [
      'take over the memory of a fence in a branch',
      under('%8 = load %lane', `store %kept, 2u; ${fence}`),
      'kept = 2u; } workgroupBarrier(); storageBarrier();',
    ],
    [
      'join a load between them',
      compute(shared, `${wait}; %0 = load %range; ${wait}; %1 = extract %0, 0u; store %kept, %1`),
      ['workgroupUniformLoad(&range)', absent('workgroupBarrier')],
    ],
    [
      'may stand in code that is never reached',
      '@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) { return; if i == 0 { workgroupBarrier(); } }',
      'return;',
    ],
  ]);

  it('warn of a fence that is left out', () =>
    expect(warningsOf(program('', `store %kept, 1u; ${fence}`, sink('u32')))).toEqual([
      expect.stringContaining('no memory barrier without a wait'),
    ]));

  refuses([
    ['cannot prove uniform', under('%8 = load %lane')],
    ['cannot prove uniform', under('%8 = load %lane', `${fence}; %0 = atomic_add %count, 1u`)],
    [
      'cannot prove uniform',
      under(
        '%8 = load %flag',
        `store %flag, 0u; ${wait}`,
        '%flag = variable storage u32 [group = 1, binding = 0, coherent]',
      ),
    ],
  ]);
});

import {
  absent,
  compute,
  fragment,
  fxc,
  model,
  needs,
  program,
  refusal,
  refuses,
  write,
  writes,
} from '../testing/cases.js';

/** Reads a part of a buffer that has these members. */
const reading = (space: string, members: string, indices: string, type: string, structs = '') =>
  program(
    'i: u32',
    `%0 = access %data, ${indices}; %1 = load %0; store %kept, %1`,
    `${structs}
    struct $Data { ${members} }
    %data = variable ${space} $Data [group = 0, binding = 1]
    %kept = variable private ${type}`,
  );

describe('constant buffers', () => {
  const inner = 'struct $Inner { a: f32 [offset = 0]; b: vec2<f32> [offset = 8] }';
  writes([
    [
      'members keep their names and offsets',
      reading(
        'uniform',
        'a: vec3<f32> [offset = 0]; b: f32 [offset = 12]; c: vec2<f32> [offset = 40]',
        '2u',
        'vec2<f32>',
      ),
      'cbuffer data : register(b1, space0) { float3 a : packoffset(c0); float b : packoffset(c0.w); float2 c : packoffset(c2.z); };',
    ],
    [
      'column-major is row_major',
      reading('uniform', 'm: mat2x3<f32> [offset = 0, matrix_stride = 16]', '0u, 1u', 'vec3<f32>'),
      ['row_major float2x3 m', 'm[1]'],
    ],
    [
      'row-major is column_major',
      reading('uniform', 'm: mat2x3<f32> [offset = 0, matrix_stride = 16, row_major]', '0u, 1u', 'vec3<f32>'),
      'column_major float2x3 m',
    ],
    [
      'an inner struct is padded',
      reading('uniform', 's: $Inner [offset = 16]', '0u, 1u', 'vec2<f32>', inner),
      ['float a; uint padding; float2 b;', 'kept = s.b'],
    ],
    [
      'a tight array is decoded',
      reading('uniform', 'a: array<f32, 8, stride = 4> [offset = 0]; b: f32 [offset = 32]', '0u, %i', 'f32'),
      ['uint4 a_words[2] : packoffset(c0); float b : packoffset(c2);', 'asfloat(a_words[_ / 16u][_ / 4u % 4u])'],
    ],
    [
      'a vector across two registers is decoded',
      reading('uniform', 'v: vec2<f32> [offset = 12]', '0u', 'vec2<f32>'),
      'asfloat(uint2(v_words[0].w, v_words[1].x))',
    ],
    [
      'tight matrix columns are decoded',
      reading('uniform', 'm: mat2x2<f32> [offset = 0, matrix_stride = 8]', '0u', 'mat2x2<f32>'),
      'float2x2(asfloat(m_words[0].xy), asfloat(m_words[0].zw))',
    ],
    [
      'a member in the tail of an array is decoded',
      reading('uniform', 'a: array<f32, 2, stride = 16> [offset = 0]; b: f32 [offset = 20]', '1u', 'f32'),
      'asfloat(a_words[1].y)',
    ],
    [
      'a 16-bit member is decoded',
      reading('uniform', 'h: f16 [offset = 2]', '0u', 'f16'),
      'asfloat16(uint16_t(h_words[0].x >> 16u))',
      model('6.2'),
    ],
  ]);
  needs([
    [
      '5.1',
      program(
        'i: u32',
        '%0 = access %blocks, %i, 0u; %1 = load %0; store %c, %1',
        'struct $B { x: f32 [offset = 0] }; %blocks = variable uniform array<$B, 2> [group = 0, binding = 0]; %c = variable output f32 [location = 0]',
      ),
      'ConstantBuffer<B> blocks[2]',
    ],
  ]);
  refuses([['more than 64 kB', reading('uniform', 'a: f32 [offset = 65536]', '0u', 'f32')]]);
});

describe('storage buffers', () => {
  const storing = (members: string, body: string, flags = '') =>
    program(
      'i: u32, m: mat2x3<f32>',
      body,
      `struct $Data { ${members} }; %data = variable storage $Data [group = 0, binding = 1${flags}]; %c = variable output u32 [location = 0]`,
    );
  const word = (body: string, flags = '', type = 'u32') =>
    storing(`n: ${type} [offset = 4]`, `%p = access %data, 0u; ${body}`, flags);
  writes([
    [
      'an element is at its stride',
      reading('storage', 'a: array<vec3<f32>, stride = 32> [offset = 16]', '0u, %i', 'vec3<f32>'),
      'asfloat(data.Load3(i * 32u + 16u))',
    ],
    [
      'a row-major column is strided',
      reading('storage', 'm: mat2x2<f32> [offset = 0, matrix_stride = 16, row_major]', '0u, 1u', 'vec2<f32>'),
      'float2(asfloat(data.Load(4u)), asfloat(data.Load(20u)))',
    ],
    [
      'a store leaves padding alone',
      storing('m: mat2x3<f32> [offset = 0, matrix_stride = 16]', '%0 = access %data, 0u; store %0, %m'),
      'data.Store3(0u, asuint(m[0])); data.Store3(16u, asuint(m[1]));',
    ],
    [
      'a long array is copied in a loop',
      storing(
        'a: array<u32, 9, stride = 4> [offset = 0]; b: array<u32, 9, stride = 4> [offset = 36]',
        '%0 = access %data, 0u; %1 = load %0; %2 = access %data, 1u; store %2, %1',
      ),
      /for .* data\.Load\(.* for .* data\.Store\(/,
    ],
    [
      'a length comes from the size in bytes',
      storing('a: array<u32, stride = 8> [offset = 16]', '%0 = access %data, 0u; %1 = array_length %0; store %c, %1'),
      'data.GetDimensions(_); output.c = (_ - 16u) / 8u;',
    ],
    [
      'read-only is a t register',
      word('%0 = load %p; store %c, %0', ', read_only'),
      /\bByteAddressBuffer data : register\(t1, space0\)/,
    ],
    [
      'plain is not coherent',
      word('store %p, 1u'),
      ['RWByteAddressBuffer data : register(u1, space0)', absent('coherent')],
    ],
    ['coherent', word('store %p, 1u', ', coherent'), 'globallycoherent RWByteAddressBuffer'],
    ['volatile', word('store %p, 1u', ', volatile'), 'globallycoherent RWByteAddressBuffer'],
    [
      'a coherent texture',
      fragment(
        '%t = variable handle texture<2d, f32, r32float> [group = 0, binding = 1, coherent]',
        'texture_store %t, coordinates = vec2<i32>(0), texel = vec4<f32>(1.0)',
      ),
      'globallycoherent RWTexture2D<float>',
    ],
    [
      'an old value comes through an out parameter',
      word('%0 = atomic_add %p, %i; store %c, %0'),
      'uint _; data.InterlockedAdd(4u, i, _); output.c = _;',
    ],
    ['subtraction adds', word('%0 = atomic_subtract %p, %i'), 'InterlockedAdd(4u, -i);'],
    ['an atomic load', word('%0 = atomic_load %p; store %c, %0'), 'InterlockedOr(4u, uint(0), _)'],
    ['an atomic store', word('atomic_store %p, %i'), 'InterlockedExchange(4u, i, _)'],
    [
      'the comparator comes first',
      word('%0 = atomic_compare_exchange %p, 1u, 2u'),
      'InterlockedCompareExchange(4u, 1u, 2u, _)',
    ],
    ['a signed minimum stays signed', word('%0 = atomic_min %p, -1', '', 'i32'), 'InterlockedMin(4u, int(-1))'],
  ]);
  needs([
    ['6.6', storing('n: u64 [offset = 8]', '%p = access %data, 0u; %0 = atomic_add %p, 1u64'), 'InterlockedAdd64(8u'],
  ]);
  it('a read-only buffer cannot be written', () => {
    expect(() => write(word('store %p, 1u', ', read_only'))).toThrow(refusal('read', 'invalid'));
  });
});

describe('parts of variables', () => {
  const storing = (type: string, indices: string, structs = '') =>
    program(
      'i: u32, x: f32',
      `%v = variable ${type}; %0 = access %v, ${indices}; store %0, %x; %1 = load %v; store %kept, %1`,
      `${structs}\n%kept = variable private ${type}`,
    );
  const holder = 'struct $S { a: array<f32, 4> }';
  writes([
    [
      'a run-time component is stored by branches',
      storing('vec3<f32>', '%i'),
      'if (i == 0) { v.x = x; } else if (i == 1) { v.y = x; } else { v.z = x; }',
    ],
    ['so is a run-time column', storing('mat2x2<f32>', '%i, 1u'), 'if (i == 0) { v[0].y = x; } else { v[1].y = x; }'],
    [
      'FXC: an array in a struct is copied out and back',
      storing('$S', '0u, %i', holder),
      'float _[4] = v.a; _[i] = x; v.a = _;',
      fxc,
    ],
    ['DXC: it is stored in place', storing('$S', '0u, %i', holder), 'v.a[i] = x;'],
    [
      'a wave operation in an index stays out of the branches',
      program(
        'i j: u32',
        '%v = variable array<vec2<f32>, 4>; %0 = subgroup_add %i; %1 = access %v, %0, %j; store %1, 1.0',
      ),
      'uint _ = WaveActiveSum(i); if (j == 0) { v[_].x = 1.0f; }',
    ],
  ]);

  const picking = (given: string, pick: string, declarations = '') =>
    program(given, `${pick}; store %c, %9`, `%c = variable output f32 [location = 0]; ${declarations}`);
  const component = picking('i: u32, v: vec3<f32>', '%9 = extract %v, %i');
  const gathered = (last: string) =>
    picking(
      'i j: u32',
      `%0 = access %rows, %i; %1 = load %0; %2 = load %x; %l: array<f32, 2> = construct %1, %2; %9 = extract %l, ${last}`,
      '%rows = variable uniform array<f32, 4, stride = 16> [group = 0, binding = 0]; %x = variable input f32 [location = 0]',
    );
  writes([
    ['FXC: a float component is picked as bits', component, 'asfloat(asuint(v)[i])', fxc],
    ['DXC: it is picked as it is', component, 'c = v[i];'],
    [
      'FXC: a relaxed vector is widened first',
      picking('i: u32, v: vec3<f32>', '%h = add %v, %v [relaxed]; %9 = extract %h, %i'),
      'asuint(float3(h))[i]',
      fxc,
    ],
    ['FXC: registers are hidden from a run-time index', gathered('%j'), '{ -(-rows[i]), -(-input.x) }', fxc],
    ['FXC: but not from a constant one', gathered('1u'), '{ rows[i], input.x }', fxc],
  ]);
});

describe('shared memory', () => {
  const shader = (body: string, size = '4u') =>
    compute(
      `struct $B { n: u32 [offset = 0], all: array<u32, stride = 4> [offset = 4] }
      %b = variable storage $B [group = 0, binding = 1]; %w = variable workgroup u32
      %id = variable input u32 [builtin = local_invocation_index]`,
      `%lane = load %id; %n = access %b, 0u; %own = access %b, 1u, %lane; ${body}`,
      `workgroup_size(${size}, 1u, 1u)`,
    );
  const once = '[loop] for (uint once = 0u; once < 1u; once++) {';
  const swap = '%old = load %own; store %own, 0u; store %w, %old';
  writes([
    ['5.0 keeps a load above a store', shader(swap), 'finish_loads(); b.Store(', { shaderModel: '5.0' }],
    ['5.1 does so itself', shader(swap), absent('finish_loads'), fxc],
    ['FXC: all store to one place', shader('store %n, %lane'), `${once} b.Store(0u, lane); }`, fxc],
    ['FXC: in workgroup memory too', shader('store %w, %lane'), `${once} w = lane; }`, fxc],
    ['FXC: all store one value', shader('store %n, 1u'), absent(once), fxc],
    ['FXC: each stores to its own place', shader('store %own, %lane'), absent(once), fxc],
    ['FXC: one stores', shader('%0 = equal %lane, 0u; if %0 { store %n, %lane }'), absent(once), fxc],
    ['FXC: there is only one', shader('store %n, %lane', '1u'), absent(once), fxc],
    ['FXC: memory that only atomics write is cleared', shader('atomic_store %w, 1u'), '{ w = 0u; }', fxc],
    ['FXC: a barrier without workgroup memory', shader('barrier [memory(workgroup)]'), 'AllMemoryBarrierWith', fxc],
    ['FXC: a barrier with it', shader('store %w, 1u; barrier [memory(workgroup)]'), 'GroupMemoryBarrierWith', fxc],
    [
      'FXC: a barrier after a fence for buffers',
      shader('store %w, 1u; barrier [execution = invocation, memory(storage)]; barrier [memory(workgroup)]'),
      'AllMemoryBarrierWith',
      fxc,
    ],
    [
      'a signed minimum of an unsigned variable retries',
      shader('%0 = atomic_min %w, -1'),
      'do { _ = _; InterlockedCompareExchange(w, _, uint(min(int(_), int(-1))), _); } while (_ != _);',
    ],
    [
      'a coherent member makes its buffer coherent',
      compute(
        `struct $I { n: u32 [offset = 0, coherent] }; struct $B { inner: array<$I, 2, stride = 4> [offset = 0] }
        %b = variable storage $B [group = 0, binding = 1]`,
        '%0 = access %b, 0u, 0u, 0u; store %0, 1u',
      ),
      'globallycoherent RWByteAddressBuffer b',
    ],
  ]);
});

describe('workgroups', () => {
  const shared = (type: string) =>
    compute(`%tile = variable workgroup ${type}`, '%0 = access %tile, 1u; %1 = atomic_add %0, 1u');
  writes([
    [
      'memory is cleared together',
      shared('array<u32, 20> = zero<array<u32, 20>>'),
      [
        'groupshared uint tile[20];',
        'i < 20; i += 4u * 2u) { tile[i] = 0u; } GroupMemoryBarrierWithGroupSync(); InterlockedAdd(tile[1], 1u);',
      ],
    ],
    ['memory without an initial value is not', shared('array<u32, 20>'), ['[numthreads(4, 2, 1)]', absent('Barrier')]],
    ['a workgroup barrier', compute('', 'barrier [memory(workgroup)]'), 'GroupMemoryBarrierWithGroupSync()'],
    [
      'a barrier for all memory',
      compute('', 'barrier [memory(workgroup, storage)]'),
      'AllMemoryBarrierWithGroupSync()',
    ],
    [
      'a memory barrier does not wait',
      compute('', 'barrier [execution = invocation, memory(texture)]'),
      'DeviceMemoryBarrier()',
    ],
  ]);
  needs([['6.0', compute('', 'barrier [execution = subgroup, memory(workgroup)]'), 'GroupMemoryBarrier()']]);
  refuses([
    ['32772 bytes of workgroup memory', shared('array<u32, 8193>')],
    ['other than zero', shared('array<u32, 2> = array<u32, 2>(1, 2)')],
    ['barrier across workgroups', compute('', 'barrier [execution = device]')],
    ['workgroup of 1 by 1 by 65', compute('', '', 'workgroup_size(1u, 1u, 65u)')],
  ]);
});

import { absent, compute, fragment, listingOf, refuses, writes } from '../testing/cases.js';

function handles(...types: string[]): string {
  return types.map((type, index) => `%h${index} = variable handle ${type} [group = 0, binding = ${index}]`).join('\n');
}

function pointerTypeCount(...types: string[]): number {
  const variables = listingOf(fragment(handles(...types))).all('Variable');
  expect(variables).toHaveLength(types.length);
  return new Set(variables.map(({ operands }) => operands[0])).size;
}

describe('sharing', () => {
  test.each([
    ['texture<2d, f32>', 'texture<2d, f32, depth>'],
    ['texture<cube, f32, arrayed>', 'texture<cube, f32, arrayed, depth>'],
    ['texture<2d, f32, multisampled>', 'texture<2d, f32, multisampled, depth>'],
    ['sampler', 'sampler_comparison'],
    ['combined<texture<2d, f32>>', 'combined<texture<2d, f32, depth>>'],
    ['array<texture<2d, f32>, 4>', 'array<texture<2d, f32, depth>, 4>'],
    ['array<sampler>', 'array<sampler_comparison>'],
    ['combined<texture<buffer, f32>>', 'texture<buffer, f32>'],
    ['texture<2d, f32, bgra8unorm>', 'texture<2d, f32, unknown>'],
  ])('%s and %s are one type', (...types) => {
    expect(pointerTypeCount(...types)).toBe(1);
  });

  test.each([
    ['texture<2d, f32>', 'texture<2d, i32>'],
    ['texture<2d, f32>', 'texture<2d, f32, multisampled>'],
    ['texture<2d, f32>', 'combined<texture<2d, f32>>'],
    ['texture<2d, f32, r32float>', 'texture<2d, f32, rgba8unorm>'],
  ])('%s and %s are two', (...types) => {
    expect(pointerTypeCount(...types)).toBe(2);
  });

  test('functions and sampled images of shared types are shared', () => {
    const sampling = (name: string, texture: string, sampler: string) => `
      function @${name}(%t: ptr<handle, ${texture}>, %s: ptr<handle, ${sampler}>) -> vec4<f32> {
        %0 = texture_sample %t, sampler = %s, coordinates = vec2<f32>(0.5); return %0
      }`;
    const types = ['texture<2d, f32>', 'sampler', 'texture<2d, f32, depth>', 'sampler_comparison'];
    const listing = listingOf(
      fragment(
        `${handles(...types)}; %out = variable output vec4<f32> [location = 0]
         ${sampling('color', types[0], types[1])} ${sampling('depth', types[2], types[3])}`,
        '%0 = call @color(%h0, %h1); %1 = call @depth(%h2, %h3); %2 = add %0, %1; store %out, %2',
      ),
    );
    expect(['Function', 'TypeFunction', 'TypeSampledImage'].map((op) => listing.all(op).length)).toEqual([3, 2, 1]);
  });

  test('outside buffers, atomics and strides make no new type', () => {
    const listing = listingOf(
      compute(
        `%a = variable workgroup array<atomic<u32>, 4, stride = 4>; %b = variable workgroup array<u32, 4>`,
        '%0 = access %a, 0; %1 = atomic_add %0, 1u; %2 = access %b, 0; store %2, %1',
      ),
    );
    expect(listing.all('TypeArray')).toHaveLength(1);
    expect(listing.all('Decorate')).toEqual([]);
  });
});

describe('layouts', () => {
  const everywhere = compute(
    `struct $S { m: array<mat2x4<f32>, 12, stride = 32> [offset = 0]; x: f32 [offset = 384] }
     struct $Outer { s: $S [offset = 16] }
     %u = variable uniform $S [group = 0, binding = 0]
     %b = variable storage $Outer [group = 0, binding = 1]
     %w = variable workgroup $S; %p = variable private $S`,
    `%0 = load %u; store %w, %0; %1 = load %w; store %p, %1; %2 = load %p
     %f = variable $S = %2; %3 = load %f; %4 = access %b, 0; store %4, %3`,
  );

  test.each(['1.0', '1.3', '1.4', '1.6'] as const)(
    'a struct has a plain, a nested and a block form in %s',
    (version) => {
      const listing = listingOf(everywhere, { version });
      const pointee = (name: string) => {
        const variable = listing
          .all('Variable')
          .find(({ id }) => listing.decorationsOf(id).get('Name') === `"${name}"`);
        return listing.at(variable.operands[0]).operands[1];
      };
      const layoutOf = (id: string) => [
        listing.decorationsOf(id).has('Block'),
        listing.decorationsOf(id, 1).get('Offset'),
        listing.decorationsOf(id, 0).get('MatrixStride'),
        listing.decorationsOf(listing.at(id).operands[0]).get('ArrayStride'),
      ];
      expect([pointee('p'), pointee('f')]).toEqual([pointee('w'), pointee('w')]);
      expect(layoutOf(pointee('w'))).toEqual([false, undefined, undefined, undefined]);
      expect(layoutOf(pointee('u'))).toEqual([true, '384', '16', '32']);
      expect(layoutOf(listing.at(pointee('b')).operands[0])).toEqual([false, '384', '16', '32']);
      expect(listing.all('CopyLogical')).toHaveLength(version >= '1.4' ? 2 : 0);
    },
  );

  const storage = (type: string) => `%b = variable storage ${type} [group = 0, binding = 0]`;
  writes([
    [
      'a part of a loaded struct needs no plain copy',
      compute(
        `struct $S { x: f32 [offset = 0] }; ${storage('$S')}; %p = variable private f32`,
        '%0 = load %b; %1 = extract %0, 0; store %p, %1',
      ),
      [absent('OpFunctionCall'), absent('%S_0')],
    ],
    [
      'a bare buffer is the one member of a block',
      compute(
        storage('array<mat2x2<f32>, stride = 16>') + '; %n = variable private u32',
        '%0 = array_length %b; store %n, %0',
      ),
      [' 0 Offset 0', ' 0 ColMajor', ' 0 MatrixStride 8', 'OpArrayLength %uint %b 0'],
    ],
    [
      'a bare atomic is reached through its block',
      compute(storage('atomic<u32>'), '%0 = atomic_add %b, 1u'),
      /OpAccessChain %_ptr_Uniform_uint %b %uint_0\n_ = OpAtomicIAdd/,
    ],
    [
      'a storage buffer before 1.3',
      compute(storage('f32')),
      ['BufferBlock', absent('StorageBuffer')],
      { version: '1.2' },
    ],
    [
      'a storage buffer from 1.3 on',
      compute(storage('f32')),
      ['StorageBuffer', absent('BufferBlock')],
      { version: '1.3' },
    ],
  ]);
  refuses('unsupported', [['array of buffers that are not structs', compute(storage('array<f32, 2>'))]]);
});

import { absent, compute, fragment, listingOf, writes } from '../testing/cases.js';

test.each([
  ['workgroup', []],
  ['storage', ['"buffer"']],
  ['texture', ['"image"']],
])("a barrier on %s memory makes WGSL's %j coherent", (memory, expected) => {
  const listing = listingOf(
    compute(
      `%buffer = variable storage u32 [group = 0, binding = 0, defined]
       %source = variable storage u32 [group = 0, binding = 1, defined, read_only]
       %other = variable storage u32 [group = 0, binding = 2]
       %image = variable handle texture<2d, f32, r32float> [group = 0, binding = 3, defined]`,
      `barrier [memory(${memory})]`,
    ),
  );
  const coherent = listing.all('Decorate').filter(({ operands }) => operands[1] === 'Coherent');
  expect(coherent.map(({ operands }) => listing.decorationsOf(operands[0]).get('Name'))).toEqual(expected);
});

const setter = (space: string) =>
  `%i = variable private u32; function @set(%to: ptr<${space}, f32>) { store %to, 1.0 }`;
const setElement = '%0 = load %i; %1 = access %v, %0; call @set(%1)';
const array = 'array<f32, 4, stride = 4>';

writes([
  ...[
    ['private', ''],
    ['workgroup', ''],
    ['storage', '[group = 0, binding = 0]'],
  ].map(([space, binding]) => [
    `a pointer into the ${space} space is passed as its index`,
    compute(`%v = variable ${space} ${array} ${binding}; ${setter(space)}`, setElement),
    [/OpFunctionParameter %uint\n_ = OpLabel\n_ = OpAccessChain \S+ %v /, absent('OpFunctionParameter %_ptr')],
  ]),
  [
    'a pointer into a local is passed as the local and its index',
    compute(setter('function'), `%v = variable ${array}; ${setElement}`),
    'OpFunctionCall %void %set %v _',
  ],
  [
    'a whole local is passed as it is',
    compute(setter('function'), '%v = variable f32; call @set(%v)'),
    'OpFunctionCall %void %set %v\n',
  ],
]);

test('each step from a non-uniform index to a sample is marked, in a callee too', () => {
  const listing = listingOf(
    fragment(
      `%t = variable handle array<texture<2d, f32>, 4> [group = 0, binding = 0]
       %s = variable handle sampler [group = 0, binding = 1]
       %i = variable input u32 [location = 0]; %out = variable output vec4<f32> [location = 0]
       function @f(%p: ptr<handle, texture<2d, f32>>) {
         %0 = texture_sample %p, sampler = %s, coordinates = vec2<f32>(0.5); store %out, %0
       }`,
      '%0 = load %i; %1 = access %t, %0 [non_uniform]; call @f(%1)',
    ),
  );
  const marked = listing.lines.filter(({ id }) => listing.decorationsOf(id).has('NonUniform'));
  expect(marked.map(({ op }) => op)).toEqual(['AccessChain', 'Load', 'SampledImage']);
});

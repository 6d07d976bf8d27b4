import { disassemble, externalTextureContents, parse } from '@shader/ir';
import { writeSpirv } from './index.js';
import { absent, compute, fragment, listingOf, refuses, vertex, write, writes } from './testing/cases.js';

const pipeline = `struct $Scene { tint: vec4<f32> [offset = 0] }
  %scene = variable uniform $Scene [group = 0, binding = 0]
  %video = variable handle texture<2d, f32> [group = 1, binding = 2, external]
  %position = variable output vec4<f32> [builtin = position]
  %color = variable output vec4<f32> [location = 0]
  function @tint(%to: ptr<output, vec4<f32>>) { %0 = access %scene, 0; %value = load %0; store %to, %value }
  function @place() { call @tint(%position) }
  function @shade() { %0 = texture_load %video, coordinates = vec2<i32>(0), level = 0; store %color, %0 }
  entry_point vertex @place [outputs(%position)]
  entry_point fragment @shade [outputs(%color)]`;

test('reports entry points and bindings', () => {
  const { entryPoints, bindings } = write(pipeline, { bindings: { scene: { group: 3, binding: 4 } } });
  expect(entryPoints).toEqual([
    { name: 'place', emittedName: 'place', stage: 'vertex' },
    { name: 'shade', emittedName: 'shade', stage: 'fragment' },
  ]);
  expect(bindings).toEqual([
    { name: 'scene', emittedName: 'scene', group: 3, binding: 4, source: { group: 0, binding: 0 } },
    {
      name: 'video',
      emittedName: 'video',
      group: 1,
      binding: 2,
      source: { group: 1, binding: 2 },
      contents: externalTextureContents,
    },
  ]);
});

test('stripping names changes nothing else', () => {
  const named = listingOf(pipeline).lines;
  const isName = ({ op }) => op === 'Name' || op === 'MemberName';
  expect(named.filter(isName).map(({ operands }) => operands.at(-1))).toEqual(
    expect.arrayContaining(['"Scene"', '"tint"', '"scene"', '"value"', '"place"']),
  );
  expect(listingOf(pipeline, { names: false }).lines).toEqual(named.filter((line) => !isName(line)));
});

test('leaves the module as it was, and gives the same words again', () => {
  const module = parse(pipeline);
  const before = [disassemble(module), module.types.count];
  const first = writeSpirv(module);
  writeSpirv(module, { version: '1.6', flipY: true, writePointSize: true });
  expect([disassemble(module), module.types.count]).toEqual(before);
  expect(writeSpirv(module)).toEqual(first);
});

const bothStages = `%in = variable input u32 [location = 0]; function @f() {}
  entry_point vertex "v" @f [inputs(%in)]; entry_point fragment "f" @f [inputs(%in)]`;

writes([
  [
    'entryPoint leaves out what the others use',
    pipeline,
    ['%video', absent('%scene'), absent('"place"')],
    { entryPoint: 'shade' },
  ],
  [
    'bindings moves a resource',
    pipeline,
    ['%video DescriptorSet 0', '%video Binding 7'],
    { bindings: { '1:2': { group: 0, binding: 7 } } },
  ],
  [
    'flipY negates y after the shader has run',
    vertex(),
    /%void %main\n_ = OpAccessChain \S+ %position %uint_1\n_ = OpLoad %float _\n_ = OpFNegate %float _\nOpStore/,
    { flipY: true },
  ],
  ['flipY leaves other stages alone', fragment(), absent('OpFunctionCall'), { flipY: true }],
  [
    'writePointSize adds one',
    vertex(),
    ['BuiltIn PointSize', 'OpStore %gl_PointSize %float_1'],
    { writePointSize: true },
  ],
  [
    "writePointSize keeps the shader's own",
    vertex('%size = variable output f32 [builtin = point_size]'),
    absent('OpStore'),
    { writePointSize: true },
  ],
  ['a name is UTF-8', compute('%"größe" = variable uniform f32 [group = 0, binding = 0]'), '"größe"'],
  ['an integer fragment input is flat', bothStages, '%in Flat', { entryPoint: 'f' }],
  ['a vertex input never is', bothStages, absent('Flat'), { entryPoint: 'v' }],
  ['writing depth is declared', fragment('%depth = variable output f32 [builtin = frag_depth]'), 'DepthReplacing'],
  [
    'the sample mask is an array',
    fragment('%mask = variable output u32 [builtin = sample_mask]', 'store %mask, 1u'),
    ['%mask = OpVariable %_ptr_Output__arr_uint_uint_1', 'OpAccessChain %_ptr_Output_uint %mask %uint_0'],
  ],
]);

test('entry points of one function keep their own modes', () => {
  const listing = listingOf(`function @f() {}
    entry_point compute "a" @f [workgroup_size(1u, 1u, 1u)]; entry_point compute "b" @f [workgroup_size(2u, 1u, 1u)]`);
  const functions = listing.all('EntryPoint').map(({ operands }) => operands[1]);
  expect(new Set(functions).size).toBe(2);
  expect(listing.all('ExecutionMode').map(({ operands }) => [operands[0], operands[2]])).toEqual([
    [functions[0], '1'],
    [functions[1], '2'],
  ]);
});

refuses('option', [
  ['the version must be one of', pipeline, { version: '1.7' as never }],
  ["there is no entry point 'main'", pipeline, { entryPoint: 'main' }],
  ["there is no override 'n'", pipeline, { overrides: { n: 1 } }],
  ['are both given group 0, binding 0', pipeline, { bindings: { video: { group: 0, binding: 0 } } }],
]);
refuses('unsupported', [
  ['module without an entry point', 'function @f() {}'],
  ["cannot share the interpolated input 'in'", bothStages],
  ['initial value other than zero', compute('%w = variable workgroup u32 = 1', 'store %w, 2u')],
]);

const many = (part: (index: number) => string) => Array.from({ length: 256 }, (_, index) => part(index)).join(', ');
refuses('limit', [
  [
    'at most 255 parameters',
    fragment(`function @f(${many((index) => `%${index}: i32`)}) { kill }`, `call @f(${many(String)})`),
  ],
]);

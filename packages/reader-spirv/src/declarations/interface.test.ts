import { describeType } from '@shader/types';
import { codeOf, type Fixture, linesOf, read, variable } from '../testing/fixture.js';

/** The declarations of the inputs and outputs, without the words that all share. */
const interfaceOf = (fixture: Fixture) =>
  linesOf(fixture)
    .filter((line) => / = variable (in|out)put /.test(line))
    .map((line) => line.replace(/^%| = variable \w+/g, ''));

const light = {
  head: 'OpName %Light "Light"  OpMemberName %Light 0 "power"  OpMemberName %Light 1 "color"',
  globals: '%Light = OpTypeStruct %float %vec4  %lights = OpTypeArray %Light %2',
};

function withInput(type: string, head = '', globals = '', body = ''): Fixture {
  return {
    head: `${light.head}  OpDecorate %in Location 9  ${head}`,
    globals: `${light.globals}  ${globals}  ${variable('in', 'Input', type)}`,
    body,
  };
}

describe('flattening', () => {
  test('gives a struct consecutive locations, and keeps its names', () => {
    const fixture = withInput('%Light');
    expect(interfaceOf(fixture)).toEqual(['in_power f32 [location = 9]', 'in_color vec4<f32> [location = 10]']);
    expect(linesOf(fixture).slice(0, 5)).toEqual([
      'struct $Light {',
      'power: f32',
      'color: vec4<f32>',
      '}',
      '%in = variable private $Light',
    ]);
  });

  test('goes through structs, arrays and matrices at any depth', () => {
    const head = 'OpMemberName %Scene 0 "lights"  OpMemberName %Scene 1 "turn"';
    expect(interfaceOf(withInput('%Scene', head, '%Scene = OpTypeStruct %lights %mat2'))).toEqual([
      'in_lights_0_power f32 [location = 9]',
      'in_lights_0_color vec4<f32> [location = 10]',
      'in_lights_1_power f32 [location = 11]',
      'in_lights_1_color vec4<f32> [location = 12]',
      'in_turn_0 vec2<f32> [location = 13]',
      'in_turn_1 vec2<f32> [location = 14]',
    ]);
  });

  test('gives a wide 64-bit vector two locations', () => {
    const fixture = withInput('%two', '', '%dvec3 = OpTypeVector %double 3  %two = OpTypeArray %dvec3 %2');
    expect(interfaceOf(fixture)).toEqual(['in_0 vec3<f64> [location = 9]', 'in_1 vec3<f64> [location = 11]']);
  });

  test('lets members inherit interpolation, or state their own place', () => {
    const head = `OpDecorate %in Centroid  OpMemberDecorate %Light 0 Location 3  OpMemberDecorate %Light 0 Component 2
      OpMemberDecorate %Light 1 NoPerspective`;
    expect(interfaceOf(withInput('%Light', head))).toEqual([
      'in_power f32 [location = 3, component = 2, sampling = centroid]',
      'in_color vec4<f32> [location = 4, interpolation = linear, sampling = centroid]',
    ]);
  });

  test('keeps the vertices of a per-vertex input outermost in each leaf', () => {
    const fixture = withInput('%lights', 'OpDecorate %in PerVertexKHR');
    expect(interfaceOf(fixture)).toEqual([
      'in_power array<f32, 2> [location = 9, interpolation = per_vertex]',
      'in_color array<vec4<f32>, 2> [location = 10, interpolation = per_vertex]',
    ]);
    expect(codeOf(fixture, '0')).toContain('store access(in, 1u, 0u), load(access(in_power, 1u))');
  });

  test('copies inputs in before the shader runs, and outputs out after every return', () => {
    const fixture = withInput('%Light', 'OpDecorate %out Location 0', variable('out', 'Output', '%Light'));
    expect(codeOf(fixture, '0').split('; ')).toEqual([
      'store access(in, 0u), load(in_power)',
      'store access(in, 1u), load(in_color)',
      'call @main()',
      'store out_power, load(access(out, 0u))',
      'store out_color, load(access(out, 1u))',
    ]);
  });

  test.each([
    ['Centroid %part', 'centroid(in_1_color)'],
    ['Sample %part %i', 'sample(in_1_color, i)'],
    ['Offset %part %p2', 'offset(in_1_color, p2)'],
  ])('interpolates the leaf itself for InterpolateAt%s', (instruction, code) => {
    const body = `%part = OpAccessChain %part_ptr %in %1 %1 %2  %r = OpExtInst %float %glsl InterpolateAt${instruction}`;
    const fixture = withInput('%lights', '', '%part_ptr = OpTypePointer Input %float', body);
    expect(codeOf(fixture)).toContain(`extract(interpolate_at_${code}, 2u)`);
  });
});

test.each([
  ['Flat', 'interpolation = flat'],
  ['NoPerspective', 'interpolation = linear'],
  ['Centroid', 'sampling = centroid'],
  ['Sample', 'sampling = sample'],
  ['Component 1', 'component = 1'],
  ['RelaxedPrecision', 'relaxed'],
])('an input keeps %s', (decoration, attribute) => {
  expect(interfaceOf(withInput('%vec2', `OpDecorate %in ${decoration}`))).toEqual([
    `in vec2<f32> [location = 9, ${attribute}]`,
  ]);
});

test.each([
  ['Invariant', 'invariant'],
  ['Index 1', 'blend_source = 1'],
])('an output keeps %s and its initial value', (decoration, attribute) => {
  const head = `OpDecorate %out Location 0  OpDecorate %out ${decoration}`;
  expect(interfaceOf({ head, globals: variable('out', 'Output', '%float', '%one') })).toEqual([
    `out f32 = 1.0 [location = 0, ${attribute}]`,
  ]);
});

describe('built-ins', () => {
  test.each([
    ['Vertex', 'Input', 'VertexIndex', '%int', 'vertex_index i32'],
    ['Vertex', 'Input', 'InstanceIndex', '%uint', 'instance_index u32'],
    ['Vertex', 'Input', 'BaseVertex', '%int', 'base_vertex i32'],
    ['Vertex', 'Input', 'BaseInstance', '%int', 'base_instance i32'],
    ['Vertex', 'Input', 'DrawIndex', '%int', 'draw_index i32'],
    ['Vertex', 'Input', 'ViewIndex', '%int', 'view_index i32'],
    ['Vertex', 'Output', 'PrimitiveShadingRateKHR', '%int', 'shading_rate i32'],
    ['Vertex', 'Output', 'ClipDistance', '%floats', 'clip_distances array<f32, 2>'],
    ['Fragment', 'Input', 'FragCoord', '%vec4', 'position vec4<f32>'],
    ['Fragment', 'Input', 'FrontFacing', '%bool', 'front_facing bool'],
    ['Fragment', 'Input', 'ShadingRateKHR', '%int', 'shading_rate i32'],
    ['Fragment', 'Input', 'BaryCoordKHR', '%vec3', 'barycentrics vec3<f32>'],
    ['Fragment', 'Input', 'BaryCoordNoPerspKHR', '%vec3', 'linear_barycentrics vec3<f32>'],
    ['Fragment', 'Input', 'SampleMask', '%mask', 'sample_mask i32'],
    ['Fragment', 'Output', 'SampleMask', '%mask', 'sample_mask i32'],
    ['Fragment', 'Output', 'FragDepth', '%float', 'frag_depth f32'],
    ['GLCompute', 'Input', 'GlobalInvocationId', '%ivec3', 'global_invocation_id vec3<i32>'],
    ['GLCompute', 'Input', 'NumWorkgroups', '%uvec3', 'num_workgroups vec3<u32>'],
    ['GLCompute', 'Input', 'SubgroupLtMask', '%uvec4', 'subgroup_lt_mask vec4<u32>'],
  ])('%s %s %s', (stage, direction, builtIn, type, expected) => {
    const [{ inputs, outputs }] = read({
      stage,
      head: `OpDecorate %it BuiltIn ${builtIn}`,
      globals: `%floats = OpTypeArray %float %2  %mask = OpTypeArray %int %1  ${variable('it', direction, type)}`,
      body: `%r = OpLoad ${type} %it`,
    }).entryPoints;
    const listed = direction === 'Input' ? inputs : outputs;
    expect(listed.map(({ data, type }) => `${data.builtin} ${describeType(type.element)}`)).toEqual([expected]);
  });

  test.each(['OpMemberDecorate %Block 0 Invariant', 'OpDecorate %block Invariant'])(
    'a block gives only the members that are used, with %s',
    (invariant) => {
      const fixture = {
        stage: 'Vertex',
        head: `OpMemberName %Block 0 "position"  OpMemberDecorate %Block 0 BuiltIn Position  ${invariant}
          OpMemberDecorate %Block 1 BuiltIn PointSize  OpDecorate %Block Block`,
        globals: `%Block = OpTypeStruct %vec4 %float  ${variable('block', 'Output', '%Block')}
          %part_ptr = OpTypePointer Output %vec4`,
        body: '%part = OpAccessChain %part_ptr %block %0  OpStore %part %p4',
      };
      expect(interfaceOf(fixture)).toEqual(['position vec4<f32> [builtin = position, invariant]']);
      expect(codeOf(fixture)).toBe('store position, p4');
    },
  );
});

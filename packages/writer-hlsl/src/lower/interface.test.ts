import {
  absent,
  type Case,
  compute,
  fragment,
  fxc,
  model,
  needs,
  refuses,
  vertex,
  write,
  writes,
} from '../testing/cases.js';

const reads = (stage: typeof vertex, type: string, attributes: string) =>
  stage(
    `%x = variable input ${type} [${attributes}]; %kept = variable private ${type}`,
    '%0 = load %x; store %kept, %0',
  );
const builtin = (stage: typeof vertex, name: string, type = 'u32') => reads(stage, type, `builtin = ${name}`);
const gives = (stage: typeof fragment, name: string, type: string, value: string, modes = '') =>
  stage(`%x = variable output ${type} [builtin = ${name}]`, `store %x, ${value}`, modes);

describe('locations', () => {
  refuses([['location past 2147483647', reads(vertex, 'f32', 'location = 2147483648')]]);
  writes([
    [
      'come before system values, however high',
      vertex('%far = variable output f32 [location = 2147483647]'),
      'float far : TEXCOORD2147483647; float4 position : SV_Position;',
    ],
    [
      'come in order, before system values',
      vertex('%b = variable output f32 [location = 3]; %a = variable output vec2<f32> [location = 1]'),
      'float2 a : TEXCOORD1; float b : TEXCOORD3; float4 position : SV_Position;',
    ],
    [
      'are shared by components',
      fragment(
        '%a = variable input f32 [location = 0]; %b = variable input vec2<f32> [location = 0, component = 1]; %c = variable output vec2<f32> [location = 2]',
        '%0 = load %b; store %c, %0',
      ),
      ['float3 a : TEXCOORD0', 'b = input.a.yz', 'float2 c : SV_Target2'],
    ],
    [
      'the second blend source',
      fragment(
        '%a = variable output vec4<f32> [location = 0]; %b = variable output vec4<f32> [location = 0, blend_source = 1]',
      ),
      'b : SV_Target1',
    ],
    ['integers are not interpolated', vertex('%n = variable output i32 [location = 0]'), 'nointerpolation int n'],
    ...Object.entries({
      'interpolation = flat': 'nointerpolation',
      'interpolation = linear': 'noperspective',
      'sampling = centroid': 'centroid',
      'interpolation = linear, sampling = sample': 'noperspective sample',
    }).map(([attributes, qualifier]): Case => [
      attributes,
      reads(fragment, 'f32', `location = 0, ${attributes}`),
      `{ ${qualifier} float x : TEXCOORD0`,
    ]),
    ['an invariant output', vertex('%x = variable output f32 [location = 0, invariant]'), 'precise float x'],
    [
      'an invariant position',
      vertex('').replace('= position', '= position, invariant'),
      'precise float4 position : SV_Position',
    ],
    [
      'a relaxed target',
      fragment('%c = variable output vec4<f32> [location = 0, relaxed]'),
      'min16float4 c : SV_Target0',
    ],
    [
      'an output of a callee is copied at each return',
      fragment(
        '%x = variable input bool [builtin = front_facing]; %c = variable output f32 [location = 0] \n function @f() { store %c, 1.0 }',
        '%0 = load %x; if %0 { return }; call @f()',
      ),
      '{ output.c = c; return output; } f(); output.c = c; return output;',
    ],
    ...Object.entries({
      'centroid %x': 'EvaluateAttributeCentroid(input.x)',
      'sample %x, 1': 'EvaluateAttributeAtSample(input.x, 1)',
      'offset %x, vec2<f32>(0.25, 0.0)': '* 16.0f)), -8, 7)',
    }).map(([text, expected]): Case => [
      `interpolate_at_${text}`,
      fragment(
        '%x = variable input f32 [location = 0]; %c = variable output f32 [location = 0]',
        `%0 = interpolate_at_${text}; store %c, %0`,
      ),
      expected,
    ]),
  ]);
  refuses([
    ['render target past 7', fragment('%c = variable output f32 [location = 8]')],
    ['64-bit input or output', reads(vertex, 'f64', 'location = 0')],
    [
      'more than 32 outputs',
      vertex(Array.from({ length: 32 }, (_, n) => `%o${n} = variable output f32 [location = ${n}]`).join('\n')),
    ],
  ]);
});

describe('built-ins', () => {
  const pointSize = (size: string) => gives(vertex, 'point_size', 'f32', size);
  writes([
    ['w is the reciprocal', builtin(fragment, 'position', 'vec4<f32>'), 'float4(input.x.xyz, 1.0f / input.x.w)'],
    [
      'the vertex index counts from the base',
      builtin(vertex, 'vertex_index', 'i32'),
      ['uint x : SV_VertexID', 'int(input.x + base_vertex)'],
    ],
    ['so does the instance index', builtin(vertex, 'instance_index'), 'input.x + base_instance'],
    [
      'zeroBases needs no buffer',
      builtin(vertex, 'vertex_index'),
      ['SV_VertexID', absent('cbuffer')],
      { zeroBases: true },
    ],
    [
      'zeroBases keeps the draw index',
      builtin(vertex, 'draw_index'),
      'uint draw_index : packoffset(c0.z)',
      { zeroBases: true },
    ],
    ['the workgroup count', builtin(compute, 'num_workgroups', 'vec3<u32>'), 'uint3 num_workgroups : packoffset(c1)'],
    [
      'the sample position',
      builtin(fragment, 'sample_position', 'vec2<f32>'),
      'GetRenderTargetSamplePosition(input.sample_index) + 0.5f',
    ],
    ['inner coverage', builtin(fragment, 'fully_covered', 'bool'), 'SV_InnerCoverage'],
    ...Object.entries({
      layer: 'RenderTargetArrayIndex',
      viewport_index: 'ViewportArrayIndex',
      primitive_index: 'PrimitiveID',
      sample_index: 'SampleIndex',
      sample_mask: 'Coverage',
    }).map(([name, semantic]): Case => [name, builtin(fragment, name), `uint x : SV_${semantic};`]),
    ...Object.entries({
      local_invocation_id: 'GroupThreadID',
      global_invocation_id: 'DispatchThreadID',
      workgroup_id: 'GroupID',
    }).map(([name, semantic]): Case => [name, builtin(compute, name, 'vec3<u32>'), `uint3 x : SV_${semantic};`]),
    ['the stencil reference', gives(fragment, 'stencil_reference', 'i32', '1'), 'SV_StencilRef'],
    [
      'five clip distances',
      gives(vertex, 'clip_distances', 'array<f32, 5>', 'zero<array<f32, 5>>'),
      ['float4 x0 : SV_ClipDistance0; float x1 : SV_ClipDistance1', 'output.x1 = x[4]'],
    ],
    ['a point size of 1 is dropped', pointSize('1.0'), absent('1.0')],
    ['ignorePointSize', pointSize('2.0'), absent('PSIZE'), { ignorePointSize: true }],
    ['y is not flipped by default', vertex('', 'store %position, vec4<f32>(1.0)'), absent('.y')],
    [
      'flipY',
      vertex('', 'store %position, vec4<f32>(1.0)'),
      'output.position.y = -output.position.y; return output;',
      { flipY: true },
    ],
    ["flipY leaves a fragment's position", builtin(fragment, 'position', 'vec4<f32>'), absent('-'), { flipY: true }],
  ]);
  needs([
    ['6.0', builtin(compute, 'subgroup_size'), 'WaveGetLaneCount()'],
    ['6.0', builtin(compute, 'subgroup_gt_mask', 'vec4<u32>'), '& ~ballot_below(WaveGetLaneIndex() + 1u)'],
    ['6.1', builtin(vertex, 'view_index'), 'SV_ViewID'],
    ['6.1', builtin(fragment, 'barycentrics', 'vec3<f32>'), 'float3 x : SV_Barycentrics;'],
    ['6.1', builtin(fragment, 'linear_barycentrics', 'vec3<f32>'), 'noperspective float3 x : SV_Barycentrics'],
    [
      '6.1',
      reads(fragment, 'array<f32, 3>', 'location = 0, interpolation = per_vertex'),
      'x[2] = GetAttributeAtVertex(input.x, 2)',
    ],
    ['6.4', builtin(fragment, 'shading_rate'), 'SV_ShadingRate'],
    ['6.6', builtin(fragment, 'helper_invocation', 'bool'), 'IsHelperLane()'],
  ]);
  refuses([
    ["point size other than 1; the option 'ignorePointSize'", pointSize('2.0')],
    ['built-in point_coord', builtin(fragment, 'point_coord', 'vec2<f32>')],
    ['built-in device_index', builtin(vertex, 'device_index')],
  ]);
  it('reports the buffer that the host must fill', () => {
    expect(write(builtin(vertex, 'base_instance')).bindings).toMatchObject([
      {
        kind: 'draw_parameters',
        register: 'b',
        group: 1000,
        binding: 1,
        contents: expect.stringContaining('base instance at 4'),
      },
    ]);
  });
});

writes([
  [
    'the primitive index comes before other generated values',
    fragment(
      '%s = variable input u32 [builtin = sample_index]; %p = variable input u32 [builtin = primitive_index]; %c = variable output u32 [location = 0]',
      '%0 = load %s; %1 = load %p; %2 = add %0, %1; store %c, %2',
    ),
    'uint p : SV_PrimitiveID; uint s : SV_SampleIndex;',
  ],
  [
    'FXC: -0 is a literal',
    fragment('%c = variable output f32 [location = 0]', 'store %c, -0.0'),
    'c = -0.0f;',
    { shaderModel: '5.1' },
  ],
  [
    'FXC: unless its sign must be kept',
    fragment('%c = variable output f32 [location = 0]', 'store %c, -0.0', 'preserve_specials_32'),
    'c = negative_zero();',
    { shaderModel: '5.1' },
  ],
]);

describe('modes', () => {
  const depth = (modes: string) => gives(fragment, 'frag_depth', 'f32', '0.5', modes);
  const derivative = (attributes: string) =>
    compute('%kept = variable private f32', '%0 = load %kept; %1 = dpdx %0; store %kept, %1', attributes);
  writes([
    ['depth', depth(''), 'float x : SV_Depth;'],
    ['depth_greater', depth('depth_greater'), 'SV_DepthGreaterEqual'],
    ['depth_less', depth('depth_less'), 'SV_DepthLessEqual'],
    ['early tests', depth('early_fragment_tests'), ['[earlydepthstencil]', absent('SV_Depth')]],
    [
      'an interlock',
      fragment(
        '%n = variable storage u32 [group = 0, binding = 1]',
        'begin_interlock; store %n, 1u; end_interlock',
        'pixel_interlock_ordered',
      ),
      'RasterizerOrderedByteAddressBuffer n',
    ],
  ]);
  needs([['6.6', derivative('workgroup_size(2u, 2u, 1u), derivative_quads'), 'ddx(kept)']]);
  refuses([
    ...['post_depth_coverage', 'round_to_zero_32', 'denorm_flush_64'].map((mode): [string, string] => [
      mode,
      fragment('', '', mode),
    ]),
    ['needs shader model 6.2', fragment('', '', 'denorm_preserve_32')],
    ['derivative groups of this shape', derivative('workgroup_size(2u, 2u, 1u), derivative_linear'), model('6.6')],
  ]);
  it.each([
    ['denorm_preserve_32', model('6.2'), ['-denorm', 'preserve']],
    ['denorm_flush_32', model('6.2'), ['-denorm', 'ftz']],
    ['denorm_flush_32', fxc, []],
    ['preserve_specials_32', fxc, ['/Gis']],
    ['preserve_specials_32', {}, ['-Gis']],
  ])('%s with %j needs the flags %j', (mode, options, flags) => {
    expect(write(fragment('', '', mode), options).compilerFlags).toEqual(flags);
  });
});

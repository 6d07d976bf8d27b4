import { absent, compute, fragment, refuses, vertex, write, writes } from '../testing/cases.js';

const passing = (builtin: string, type = 'i32') =>
  `%given = variable input ${type} [builtin = ${builtin}]\n%out = variable output ${type} [location = 0]`;
const copy = '%0 = load %given; store %out, %0';
const pointSize = (size: string) =>
  vertex('%size = variable output f32 [builtin = point_size]', `store %size, ${size}`);

describe('inputs and outputs', () => {
  writes([
    [
      'convert a signed built-in, and make integers flat',
      vertex(passing('vertex_index'), copy),
      ['@builtin(vertex_index) given: u32', '@location(0) @interpolate(flat) out: i32', 'i32(given)'],
    ],
    [
      'share a vector where they share a location',
      fragment(
        `%a = variable input vec2<f32> [location = 1]\n%given = variable input f32 [location = 1, component = 2]
        %out = variable output f32 [location = 0]`,
        copy,
      ),
      ['@location(1) a: vec3f', 'return a.z;'],
    ],
    [
      'are private where a callee uses them',
      fragment(`${passing('sample_index', 'u32')}\nfunction @pass_on() { ${copy} }`, 'call @pass_on()'),
      ['var<private> given: u32;', 'given = given_1; pass_on(); return out;'],
    ],
    ['flip y by option', vertex('', 'store %position, vec4<f32>(1.0)'), 'position.y = -position.y;', { flipY: true }],
    ['drop a point size of 1', pointSize('1.0'), absent('size')],
    ['drop any point size by option', pointSize('4.0'), absent('point_size'), { ignorePointSize: true }],
    [
      'read the centre of a point by option',
      fragment(passing('point_coord', 'vec2<f32>'), copy),
      'return vec2f(0.5);',
      { ignorePointCoord: true },
    ],
  ]);
  refuses([
    ["'ignorePointSize'", pointSize('4.0')],
    ["'ignorePointCoord'", fragment(passing('point_coord', 'vec2<f32>'), copy)],
    ['built-in input layer', fragment(passing('layer'), copy)],
    ['early fragment tests', fragment('', 'demote', 'early_fragment_tests')],
    [
      'writable resource in a vertex shader',
      vertex('%b = variable storage u32 [group = 0, binding = 0]', 'store %b, 1u'),
    ],
  ]);
});

describe.each(['base_vertex', 'base_instance'])('%s', (builtin) => {
  const source = vertex(passing(builtin), copy);
  it('comes from a reported buffer', () => {
    const { code, bindings } = write(source);
    expect(code).toContain(`i32(draw_parameters.${builtin})`);
    expect(bindings).toMatchObject([{ kind: 'draw_parameters', group: 0, binding: 998, size: 12 }]);
  });
  it('needs none if the bases are zero', () => expect(write(source, { zeroBases: true }).bindings).toEqual([]));
});

describe('overrides', () => {
  const using = (declarations: string, body = 'store %kept, %n', size = '1u') =>
    compute(
      `%n = override i32 = 6 [id = 3]\n%kept = variable storage i32 [group = 0, binding = 0]\n${declarations}`,
      body,
      `workgroup_size(${size}, 1u, 1u)`,
    );
  const sizing = (space: string, length = '%n = 6', before = '') =>
    using(
      `${before}\n%cells = variable ${space} array<i32, ${length}>`,
      '%0 = access %cells, 0u; %1 = load %0; store %kept, %1',
    );

  it('stay open, with their key', () => {
    const { code, overrides } = write(using('', undefined, '%n'));
    expect(code).toMatch(/@id\(3\) override n: i32 = 6;[^]*@workgroup_size\(n\)/);
    expect(overrides).toEqual([{ name: 'n', id: 3, key: '3' }]);
  });

  it('are fixed, with a warning, where they size a private array', () => {
    const { code, overrides, warnings } = write(sizing('private'));
    expect(code).toContain('array<i32, 6>');
    expect(overrides).toEqual([{ name: 'n', id: 3 }]);
    expect(warnings[0].message).toContain("override 'n' is fixed at its default");
  });

  writes([
    ['take a given value', sizing('private'), 'array<i32, 9>', { overrides: { n: 9 } }],
    ['size a workgroup array', sizing('workgroup'), 'array<i32, n>'],
    [
      'size one through a modulus, which can call no helper',
      sizing('workgroup', '%rest = 2', '%rest = modulo %n, 4'),
      ['override rest: i32 = select(n % 4, n % 4 + 4,', 'array<i32, rest>'],
    ],
    [
      'wait for run time where they could divide by zero',
      using('%share = divide 12, %n', 'store %kept, %share'),
      ['fn share() -> i32', 'kept = share();'],
    ],
  ]);
});

it.each([
  ['maxBindGroups', 6, compute('%b = variable storage u32 [group = 5, binding = 0]', 'store %b, 1u')],
  ['maxBindingsPerBindGroup', 1001, compute('%b = variable storage u32 [group = 0, binding = 1000]', 'store %b, 1u')],
  ['maxInterStageShaderVariables', 17, vertex('%out = variable output f32 [location = 16]')],
  ['maxComputeInvocationsPerWorkgroup', 1024, compute('', '', 'workgroup_size(32u, 32u, 1u)')],
  [
    'maxComputeWorkgroupStorageSize',
    20_000,
    compute('%cells = variable workgroup array<u32, 5000>', '%0 = access %cells, 0u; store %0, 1u'),
  ],
])('reports that %s must be %d', (limit, needed, source) =>
  expect(write(source).exceededLimits).toMatchObject([{ limit, needed }]),
);

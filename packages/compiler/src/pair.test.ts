import { linkStages, parse, validate } from '@shader/ir';
import { compilePair, read, reflect } from './index.js';
import { moduleWith, placesOf, refusalOf } from './testing/modules.js';

/** A stage with a variable for each `name: type [attributes]`. All are used, apart from those that start with `idle`. */
function stage(kind: 'vertex' | 'fragment', ...variables: string[]) {
  const space = kind === 'vertex' ? 'output' : 'input';
  const parts = variables.map((each) => /^(\w+): (.*) (\[.*\])$/.exec(each).slice(1));
  const used = parts.filter(([name]) => !name.startsWith('idle'));
  const uses = used.map(([name, type], index) =>
    kind === 'vertex'
      ? `%${index} = load %kept_${name}; store %${name}, %${index}`
      : `%${index}: ${type} = load %${name}; store %kept_${name}, %${index}`,
  );
  return parse(`${parts.map(([name, type, place]) => `%${name} = variable ${space} ${type} ${place}`).join('\n')}
    ${used.map(([name, type]) => `%kept_${name} = variable private ${type}`).join('\n')}
    function @main() {\n${uses.join('\n')}\n}
    entry_point ${kind} @main [${space}s(${parts.map(([name]) => `%${name}`).join(', ')})]`);
}

const position = 'position: vec4<f32> [builtin = position]';
const pairOf = (outputs: string[], inputs: string[]) => ({
  vertex: stage('vertex', position, ...outputs),
  fragment: stage('fragment', ...inputs),
});

/** The fields of a struct of HLSL, without their names. */
function signature(code: string, struct: string): string[] {
  const body = new RegExp(`struct ${struct} {\\n([^}]*)}`).exec(code)?.[1] ?? '';
  return [...body.matchAll(/ +(.*) \w+ : (\w+);/g)].map(([, type, semantic]) => `${type} ${semantic}`);
}

const three = ['a: vec2<f32> [location = 0]', 'b: vec4<f32> [location = 2]', 'c: f32 [location = 3]'];

describe('HLSL', () => {
  it.each<[string, string[], string[], object, string[]]>([
    ['gaps are filled', three, [three[1]], {}, ['float2 TEXCOORD0', 'float4 TEXCOORD2', 'float TEXCOORD3']],
    ['or dropped', three, [three[1], 'idle: f32 [location = 3]'], { dropUnread: true }, ['float4 TEXCOORD2']],
    ['a narrower input is widened', [three[1]], ['b: vec2<f32> [location = 2]'], {}, ['float4 TEXCOORD2']],
    ['components share a location', [three[1]], ['y: f32 [location = 2, component = 1]'], {}, ['float4 TEXCOORD2']],
    [
      'the fragment shader chooses the interpolation',
      [three[2]],
      ['c: f32 [location = 3, interpolation = flat]'],
      {},
      ['nointerpolation float TEXCOORD3'],
    ],
    ['a filler is not read for each sample', ['s: f32 [location = 0, sampling = sample]'], [], {}, ['float TEXCOORD0']],
    [
      'an unread input need not match',
      [three[2]],
      ['idle1: i32 [location = 3]', 'idle2: f32 [location = 1]'],
      {},
      ['float TEXCOORD3'],
    ],
  ])('%s', (_, outputs, inputs, options, expected) => {
    const { vertex, fragment } = compilePair(pairOf(outputs, inputs), { to: 'hlsl', ...options });
    expect(signature(vertex.code, 'VertexOutput')).toEqual([...expected, 'float4 SV_Position']);
    expect(signature(fragment.code, 'FragmentInput')).toEqual(expected);
  });

  it('system values line up too', () => {
    const layer = 'layer: u32 [builtin = layer]';
    const pair = pairOf(
      ['clip: array<f32, 2> [builtin = clip_distances]', layer],
      [layer, 'f: bool [builtin = front_facing]'],
    );
    const { vertex, fragment } = compilePair(pair, { to: 'hlsl' });
    const written = signature(vertex.code, 'VertexOutput');
    expect(written).toHaveLength(3);
    expect(signature(fragment.code, 'FragmentInput')).toEqual([...written, 'bool SV_IsFrontFace']);
  });
});

it('WGSL gets the same type and interpolation on both sides, and SPIR-V no further input', () => {
  const pair = pairOf(three, ['b: vec3<f32> [location = 2, interpolation = linear]']);
  const { vertex, fragment } = compilePair(pair, { to: 'wgsl' });
  const [input] = reflect(read(fragment.code)).entryPoints[0].inputs;
  expect(input).toMatchObject({ location: 2, interpolation: 'linear', type: { count: 4 } });
  expect(reflect(read(vertex.code)).entryPoints[0].outputs).toContainEqual(input);
  expect(fragment.warnings).toMatchObject([
    { message: expect.stringContaining("as 'linear'; the vertex shader says") },
  ]);
  const { inputs } = reflect(read(compilePair(pair, { to: 'spirv' }).fragment.code)).entryPoints[0];
  expect(inputs).toMatchObject([{ type: { count: 3 } }]);
});

it.each([
  ['d: f32 [location = 1]', "'d' (f32) at location 1, where the vertex shader has no output"],
  ['d: vec3<f32> [location = 0]', "'d' (vec3<f32>) at location 0, but the vertex shader gives vec2<f32>"],
  ['d: f32 [location = 3, component = 1]', 'from component 1) at location 3, but the vertex shader gives f32'],
  ['d: u32 [location = 3]', "'d' (u32) at location 3, but the vertex shader gives f32"],
  [
    'd: array<f32, 1> [builtin = clip_distances]',
    'clip_distances (array<f32, 1>), which the vertex shader never writes',
  ],
])('names the mismatch of %s', (input, message) => {
  const refusal = refusalOf(() => compilePair(pairOf(three, [input]), { to: 'hlsl' }));
  expect(refusal).toMatch(/^invalid: the fragment shader reads /);
  expect(refusal).toContain(message);
});

it('names every mismatch, and warns of an output that is never written', () => {
  const pair = pairOf([], ['x: f32 [location = 0]', 'y: f32 [location = 1]']);
  expect(refusalOf(() => linkStages(pair))).toMatch(/'x'.*\n.*'y'/);
  const { fragment } = linkStages(pairOf(['idle: f32 [location = 0]'], ['x: f32 [location = 0]']));
  expect(fragment.module.warnings).toMatchObject([{ message: expect.stringContaining('never writes') }]);
});

describe('both stages in one WGSL file', () => {
  const source = `
    override scale = 1.0;
    struct Varyings { @builtin(position) position: vec4f, @location(0) uv: vec2f, @location(1) color: vec4f }
    @vertex fn place(@location(0) p: vec4f) -> Varyings { return Varyings(p, p.xy, p * scale); }
    fn colorOf(all: Varyings) -> vec4f { return all.color; }
    @fragment fn plain(all: Varyings) -> @location(0) vec4f { return colorOf(all); }
    @fragment fn copied(all: Varyings) -> @location(0) vec4f { var copy = all; return copy.color; }`;
  const pair = { vertex: source, fragment: source };

  it.each([
    ['plain', [1]],
    ['copied', [0, 1]],
  ])('drops the members that %s provably ignores', (fragmentEntryPoint, locations) => {
    const { vertex, fragment } = compilePair(pair, { to: 'wgsl', fragmentEntryPoint, dropUnread: true });
    expect(reflect(read(vertex.code)).entryPoints[0].outputs.map(({ location }) => location)).toEqual(locations);
    expect(reflect(read(fragment.code)).entryPoints[0].inputs.map(({ location }) => location)).toEqual(locations);
  });

  it('gives valid modules, and leaves the original alone', () => {
    const module = read(source);
    const before = reflect(module);
    const linked = linkStages({ vertex: module, fragment: module }, { fragmentEntryPoint: 'plain', dropUnread: true });
    for (const each of Object.values(linked)) expect(() => validate(each.module)).not.toThrow();
    expect(reflect(module)).toEqual(before);
  });

  it.each([
    [{}, "name one of the fragment entry points 'plain', 'copied'"],
    [{ vertexEntryPoint: 'plain' }, "there is no vertex entry point 'plain'; the module has 'place'"],
    [{ fragmentEntryPoint: 'plain', overrides: { size: 1 } }, "neither stage has an override 'size'"],
    [{ to: 'json' }, "for a pair, 'to' must be one of"],
  ])('refuses %j', (options, message) => {
    expect(refusalOf(() => compilePair(pair, { to: 'hlsl', ...options }))).toContain(`option: ${message}`);
  });

  it('gives an override to the stage that has it, whatever language the other is in', () => {
    const fragment = stage('fragment', 'color: vec4<f32> [location = 1]');
    const { vertex } = compilePair({ vertex: source, fragment }, { to: 'hlsl', overrides: { scale: 2.5 } });
    expect(vertex.code).toContain('2.5');
  });
});

it('drops the work and the resources that only a dropped output needs', () => {
  const vertex = `@group(0) @binding(0) var<uniform> phase: f32;
    struct Out { @builtin(position) position: vec4f, @location(0) wave: f32 }
    @vertex fn main() -> Out { return Out(vec4f(), sin(phase)); }`;
  const linked = compilePair({ vertex, fragment: stage('fragment') }, { to: 'hlsl', dropUnread: true });
  expect(signature(linked.vertex.code, 'VertexOutput')).toEqual(['float4 SV_Position']);
  const plain =
    parse(`%phase = variable uniform f32 [group = 0, binding = 0]; %wave = variable output f32 [location = 0]
    function @main() { %0 = load %phase; %1 = sin %0; store %wave, %1 }
    entry_point vertex @main [outputs(%wave)]`);
  expect(
    compilePair({ vertex: plain, fragment: stage('fragment') }, { to: 'hlsl', dropUnread: true }).vertex.bindings,
  ).toEqual([]);
});

describe('bindings', () => {
  const pair = {
    vertex: moduleWith('vertex', 'texture a 0:2', 'texture both 0:7'),
    fragment: moduleWith('fragment', 'texture b 0:4', 'texture both 0:7'),
  };

  it.each([
    [{ to: 'hlsl', shaderModel: '5.0' }, 't'],
    [{ to: 'hlsl', bindings: 'packed' }, 't'],
    [{ to: 'spirv', bindings: 'packed' }, ''],
    [{ to: 'wgsl', bindings: 'packed' }, ''],
  ])('are numbered over both stages with %j', (options, register) => {
    const { vertex, fragment } = compilePair(pair, options);
    expect(placesOf(vertex)).toEqual([`a 0:${register}0`, `both 0:${register}2`]);
    expect(placesOf(fragment)).toEqual([`b 0:${register}1`, `both 0:${register}2`]);
  });

  it.each(['spirv', 'wgsl'])('cannot hold different resources of two stages in %s', (to) => {
    const message = "option: 'a' of the vertex shader and 'b' of the fragment shader are different resources";
    expect(refusalOf(() => compilePair(pair, { to, bindings: { a: { group: 0, binding: 4 } } }))).toContain(message);
    const mixed = { ...pair, fragment: moduleWith('fragment', 'uniform b 0:2') };
    expect(refusalOf(() => compilePair(mixed, { to }))).toContain(message);
    expect(refusalOf(() => compilePair(mixed, { to, bindings: { b: { group: 1, binding: 0 } } }))).toBe('accepted');
  });

  it('make one layout for WebGPU', () => {
    const { entries } = compilePair(pair, { to: 'webgpu' }).layout.bindGroupLayouts[0];
    expect(entries.map(({ binding, visibility }) => [binding, visibility])).toEqual([
      [2, 1],
      [4, 2],
      [7, 3],
    ]);
  });
});

import { fragment, program, refuses, write, writes } from '../testing/cases.js';

const color = '%color = variable output vec4<f32> [location = 0]';
const handle = (name: string, type: string, binding: number) =>
  `%${name} = variable handle ${type} [group = 0, binding = ${binding}]`;
const sample = (texture: string, sampler = texture) =>
  `%8 = texture_sample ${texture}, sampler = ${sampler}, coordinates = vec2<f32>(0.5); store %color, %8`;
const combined = 'combined<texture<2d, f32>>';

function placesOf(declarations: string[], body: string, options?): string[] {
  const { bindings } = write(fragment([color, ...declarations].join('\n'), body), options);
  return bindings.map(({ emittedName, kind, binding }) => `${emittedName} ${kind} ${binding}`);
}

describe('a combined texture', () => {
  it('keeps its binding, and reports its sampler', () => {
    const { bindings } = write(fragment(`${color}\n${handle('map', combined, 3)}`, sample('%map')));
    const source = { group: 0, binding: 3 };
    expect(bindings).toMatchObject([
      { name: 'map', kind: 'texture', binding: 3, source, type: 'texture_2d<f32>' },
      { name: 'map', kind: 'sampler', binding: 503, source, contents: 'its sampler' },
    ]);
  });

  it('has a sampler of its own beside another at its binding, when bindings are packed', () => {
    const body = `${sample('%a')}; ${sample('%b').replaceAll('%8', '%9')}`;
    const places = placesOf([handle('a', combined, 0), handle('b', combined, 0)], body, { bindings: 'packed' });
    expect(new Set(places.map((place) => place.split(' ')[2])).size).toBe(4);
  });

  it('has no sampler if nothing samples', () =>
    expect(
      placesOf(
        [handle('map', combined, 0)],
        '%0 = texture_load %map, coordinates = vec2<i32>(0), level = 0; store %color, %0',
      ),
    ).toEqual(['map texture 0']));

  it.each([
    ['a binding that another stage may use', 1, 501, 502],
    ['the limit of 1000, by wrapping', 700, 0, 200],
    ['the limit of 1000, from below', 499, 999, 998],
  ])('keeps its sampler clear of %s', (_, own, taken, expected) =>
    expect(placesOf([handle('map', combined, own), handle('unused', 'sampler', taken)], sample('%map'))).toContain(
      `map_sampler sampler ${expected}`,
    ),
  );

  it('is placed by the option', () =>
    expect(
      placesOf([handle('map', combined, 0)], sample('%map'), {
        bindings: { map: { group: 0, binding: 4 }, map_sampler: { group: 0, binding: 5 } },
      }),
    ).toEqual(['map texture 4', 'map_sampler sampler 5']));

  writes([
    [
      'is two parameters',
      fragment(
        `${color}\n${handle('map', combined, 0)}\nfunction @shade(%from: ptr<handle, ${combined}>) { ${sample('%from')} }`,
        'call @shade(%map)',
      ),
      'shade(map, map_sampler)',
    ],
  ]);
});

it('moves the sampler that has the binding of its texture, whichever is declared first', () =>
  expect(
    placesOf([handle('state', 'sampler', 1), handle('map', 'texture<2d, f32>', 1)], sample('%map', '%state')),
  ).toEqual(['map texture 1', 'state sampler 501']));

it('declares a sampler and a texture again for use without comparison', () => {
  const at = 'sampler = %state, coordinates = vec2<f32>(0.5)';
  const body = `%0 = texture_sample %map, ${at}, reference = 0.5; %1 = texture_sample %map, ${at}, bias = %0; store %color, %1`;
  expect(
    placesOf([handle('map', 'texture<2d, f32, depth>', 0), handle('state', 'sampler_comparison', 1)], body),
  ).toEqual(['map texture 0', 'map_as_color texture 700', 'state sampler 1', 'state_plain_sampler sampler 601']);
});

describe('an array of resources', () => {
  const maps = handle('maps', `array<${combined}, 2>`, 1);

  it('has a binding for each element', () =>
    expect(placesOf([maps], `%0 = access %maps, 1u; ${sample('%0')}`)).toEqual([
      'maps_0 texture 1',
      'maps_1 texture 117',
      'maps_0_sampler sampler 501',
      'maps_1_sampler sampler 617',
    ]));

  writes([
    [
      'is a switch for a run-time index',
      program('i: u32', `%0 = access %maps, %i; ${sample('%0')}`, `${color}\n${maps}`),
      /switch \(i\) \{ case 0 \{ _ = textureSample\(maps_0, maps_0_sampler, .* default \{ _ = textureSample\(maps_1, /,
    ],
    [
      'takes gradients ahead of an index that may differ between neighbours',
      program(
        'i: u32, uv: vec2<f32>',
        `%0 = access %maps, %i [non_uniform]; ${sample('%0').replace('vec2<f32>(0.5)', '%uv')}`,
        `${color}\n${maps}`,
      ),
      /dpdx\(uv\).*switch.*textureSampleGrad\(maps_0/,
    ],
  ]);

  refuses([
    [
      'without a fixed length',
      fragment(`${color}\n${handle('maps', `array<${combined}>`, 1)}`, `%0 = access %maps, 1u; ${sample('%0')}`),
    ],
  ]);
});

describe('a storage texture', () => {
  const storing = (format: string, texel = 'vec4<f32>(1.0)', before = '') =>
    fragment(
      handle('image', `texture<2d, f32, ${format}>`, 2),
      `${before}texture_store %image, coordinates = vec2<i32>(0), texel = ${texel}`,
    );
  writes([
    ['takes a format by name', storing('unknown'), '<r32float, write>', { formats: { image: 'r32float' } }],
    ['takes a format by binding', storing('unknown'), '<r32float, write>', { formats: { '0:2': 'r32float' } }],
  ]);
  refuses([["the option 'formats'", storing('unknown')]]);

  it.each([
    ['r32float', 0],
    ['rgba8unorm', 1],
  ])('of %s that is read and written gives %d warnings', (format, count) => {
    const output = write(storing(format, '%0', '%0 = texture_load %image, coordinates = vec2<i32>(1); '));
    expect(output.bindings[0].access).toBe('read_write');
    expect(output.warnings).toHaveLength(count);
  });
});

it.each([
  ['texture<subpass, f32>', ', attachment = 2', '', 'input attachment 2'],
  ['texture<buffer, f32>', '', ', coordinates = 5', 'row by row'],
  ['texture<1d, f32>', '', ', coordinates = 0, level = 1', 'one texel high'],
])('reports that a %s is a 2D texture', (type, attribute, operands, contents) => {
  const declaration = `%map = variable handle ${type} [group = 0, binding = 0${attribute}]`;
  expect(
    write(fragment(`${color}\n${declaration}`, `%0 = texture_load %map${operands}; store %color, %0`)).bindings,
  ).toMatchObject([{ type: 'texture_2d<f32>', contents: expect.stringContaining(contents) }]);
});

import type { HlslOptions } from '../index.js';
import { fragment, fxc, model, needs, program, refusal, refuses, write } from '../testing/cases.js';

/** A shader that uses a texture for each `name group binding`, or an array of them for `name group binding length`. One named `idle` is not used. */
function textures(...places: string[]): string {
  const parts = places.map((place) => place.split(' '));
  const declarations = parts.map(([name, group, binding, length]) => {
    const type = length
      ? `array<texture<2d, f32>${length === '0' ? '' : `, ${length.replace('%n', '%n = 2')}`}>`
      : 'texture<2d, f32>';
    return `%${name} = variable handle ${type} [group = ${group}, binding = ${binding}]`;
  });
  const uses = parts
    .filter(([name]) => name !== 'idle')
    .map(
      ([name, , , length], n) =>
        `${length ? `%1${n} = access %${name}, 0u;` : ''} %2${n} = texture_levels %${length ? `1${n}` : name}; store %c, %2${n}`,
    );
  return fragment(
    `%n = override u32 = 2 [id = 0]; ${declarations.join('\n')}; %c = variable output u32 [location = 0]`,
    uses.join('\n'),
  );
}

it.each<[string, string[], HlslOptions, string[]]>([
  ['are kept', ['a 2 7', 'b 0 1'], {}, ['t7, space2', 't1, space0']],
  ['an array moves rather than overlap', ['a 0 0 3', 'b 0 1'], {}, ['t2, space0', 't1, space0']],
  ['of two at one binding, the second moves', ['a 0 4', 'b 0 4'], {}, ['t4, space0', 't5, space0']],
  ['an unbounded array ends its space', ['a 0 0 0', 'b 0 1 0'], {}, ['t0, space0', 't0, space1']],
  ['5.0 numbers them in order', ['a 2 7', 'b 0 9 2'], model('5.0'), ['t2', 't0']],
  ['5.0 counts unused ones', ['idle 0 0 3', 'a 0 1'], model('5.0'), ['t3']],
  ['unless they do not fit', ['idle 0 0 128', 'a 0 1'], model('5.0'), ['t0']],
  ['nothing follows an array that a macro may lengthen', ['a 0 0 %n', 'b 0 5'], {}, ['t6, space0', 't5, space0']],
  ['nor does a second one', ['a 0 0 %n', 'b 0 5 %n'], {}, ['t0, space0', 't0, space1']],
  ['in 5.0 it comes last', ['a 0 0 %n', 'b 0 5'], model('5.0'), ['t1', 't0']],
  ['its length may be given', ['a 0 0 %n', 'b 0 5'], { overrides: { n: 5 } }, ['t0, space0', 't5, space0']],
  [
    'the option takes names and places',
    ['a 0 0', 'b 0 1'],
    { bindings: { a: { group: 3, binding: 4 }, '0:1': { group: 1, binding: 2 } } },
    ['t4, space3', 't2, space1'],
  ],
  [
    'the option takes a function',
    ['a 1 2'],
    { bindings: ({ group, binding }) => ({ group: 0, binding: group * 8 + binding }) },
    ['t10, space0'],
  ],
  [
    '5.0 numbers the rest around it',
    ['a 0 0', 'b 0 1'],
    { ...model('5.0'), bindings: { b: { group: 0, binding: 0 } } },
    ['t1', 't0'],
  ],
  ['a name of Object.prototype is not in the table', ['constructor 0 3'], { bindings: {} }, ['t3, space0']],
])('registers: %s', (_, places, options, expected) => {
  const { code, bindings } = write(textures(...places), options);
  expect([...code.matchAll(/register\((.*)\)/g)].map(([, place]) => place)).toEqual(expected);
  expect(bindings.map(({ binding, group }) => `t${binding}${options.shaderModel ? '' : `, space${group}`}`)).toEqual(
    expected,
  );
});

it('reports a move', () => {
  const { bindings, warnings } = write(textures('a 0 0 3', 'b 0 1'));
  expect(bindings[0]).toMatchObject({
    name: 'a',
    kind: 'texture',
    count: 3,
    binding: 2,
    source: { group: 0, binding: 0 },
  });
  expect(warnings).toMatchObject([{ message: expect.stringContaining("'a' is at register t2") }]);
});

it('5.0 puts u registers after the render targets', () => {
  const source = fragment(
    '%n = variable storage u32 [group = 0, binding = 0]; %c = variable output f32 [location = 1]',
    'store %n, 1u',
  );
  expect(write(source, model('5.0')).code).toContain('register(u2)');
});

it('push constants have a fixed place', () => {
  const source = fragment(
    'struct $P { x: f32 [offset = 16] }; %p = variable push $P; %c = variable output f32 [location = 0]',
    '%0 = access %p, 0u; %1 = load %0; store %c, %1',
  );
  expect(write(source).code).toMatch(/register\(b0, space1000\) {\s+float x : packoffset\(c1\)/);
});

it.each<[string, HlslOptions]>([
  ['both given register t0', { bindings: () => ({ group: 0, binding: 0 }) }],
  ['no register spaces', { shaderModel: '5.0', bindings: { a: { group: 1, binding: 0 } } }],
  ['integers from 0 up', { bindings: { a: { group: 0, binding: -1 } } }],
])('a bad bindings option: %s', (message, options) => {
  expect(() => write(textures('a 0 0', 'b 0 1'), options)).toThrow(refusal(message, 'option'));
});

it('FXC needs a flag for an unbounded array', () => {
  expect(write(textures('a 0 0 0'), fxc).compilerFlags).toEqual(['/enable_unbounded_descriptor_tables']);
});

needs([
  ['5.1', textures('a 0 0 0'), 'a[] : register(t0, space0)'],
  [
    '5.1',
    program(
      'i: u32',
      '%0 = access %t, %i [non_uniform]; %1 = texture_levels %0; store %c, %1',
      '%t = variable handle array<texture<2d, f32>, 4> [group = 0, binding = 0]; %c = variable output u32 [location = 0]',
    ),
    't[NonUniformResourceIndex(i)]',
  ],
]);
refuses([
  ["more than 128 't' registers needs shader model 5.1", textures('a 0 0 129'), model('5.0')],
  ['a second array of resources whose length is a macro', textures('a 0 0 %n', 'b 0 5 %n'), model('5.0')],
]);

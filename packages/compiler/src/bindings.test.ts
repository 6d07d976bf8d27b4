import { compile, read, reflect } from './index.js';
import { moduleWith, placesOf, refusalOf } from './testing/modules.js';

const at = (group, binding) => ({ group, binding });
const write = (to, bindings, ...resources) => compile(moduleWith('fragment', ...resources), { to, bindings });

/** The places that the code itself has. */
function declaredPlaces(to, code) {
  if (to === 'hlsl') return [...code.matchAll(/register\(\w(\d+), space(\d+)/g)].map((each) => `${each[2]}:${each[1]}`);
  return reflect(read(code)).resources.map(({ group, binding }) => `${group}:${binding}`);
}

describe.each(['hlsl', 'spirv', 'wgsl'])('%s', (to) => {
  it.each([
    ['a name', { a: at(3, 4) }, ['3:4', '1:2']],
    ['a place', { '1:2': at(0, 7) }, ['0:0', '0:7']],
    ['a name before a place', { '0:0': at(5, 5), a: at(3, 4) }, ['3:4', '1:2']],
    ['a swap', { a: at(1, 2), constructor: at(0, 0) }, ['1:2', '0:0']],
    ['a table without them', { other: at(0, 0) }, ['0:0', '1:2']],
    ['a function', ({ group, binding }) => at(0, group * 8 + binding), ['0:0', '0:10']],
    ['a function that declines', ({ name }) => (name === 'a' ? at(2, 2) : undefined), ['2:2', '1:2']],
    ['packing', 'packed', ['0:0', '1:0']],
  ])('takes %s', (_, option, expected) => {
    const { code, bindings } = write(to, option, 'texture a 0:0', 'texture constructor 1:2');
    expect(declaredPlaces(to, code).sort()).toEqual(expected.toSorted());
    expect(bindings.map(({ group, binding }) => `${group}:${binding}`)).toEqual(expected);
    expect(bindings.map(({ source }) => source)).toEqual([at(0, 0), at(1, 2)]);
  });

  it('asks a function once about each resource', () => {
    const asked = [];
    write(to, (resource) => void asked.push(resource), 'combined a 1:2 3');
    expect(asked).toEqual([{ name: 'a', group: 1, binding: 2, kind: 'combined', count: 3, isOpenEnded: false }]);
  });

  it.each([
    ['two that it moves', () => at(0, 3)],
    ['one that it moves and one that stays', { a: at(0, 1) }],
  ])('names both in a clash of %s', (_, option) => {
    const refusal = refusalOf(() => write(to, option, 'texture a 0:0', 'texture b 0:1'));
    expect(refusal).toMatch(/^option: 'a' and 'b' are both given/);
  });

  it('lets a resource take the place of an unused one', () => {
    const { bindings } = write(to, { a: at(0, 1) }, 'texture a 0:0', 'texture idle 0:1');
    expect(bindings[0]).toMatchObject({ name: 'a', binding: 1 });
  });

  it('packs the same way whether or not a resource is used, and in any order', () => {
    const placeOfB = (...resources) => placesOf(write(to, 'packed', ...resources)).filter((each) => each[0] === 'b');
    const expected = placeOfB('combined a 0:3 2', 'combined b 0:9');
    expect(placeOfB('combined idle 0:3 2', 'combined b 0:9')).toEqual(expected);
    expect(placeOfB('combined b 0:9', 'combined a 0:3 2')).toEqual(expected);
  });

  it.each([[[]], [null], ['tight'], [new Map()], [{ a: at(-1, 0) }], [{ a: at(0, 0.5) }], [{ a: null }], [() => 3]])(
    'refuses %j',
    (option) => expect(refusalOf(() => write(to, option, 'texture a 0:0'))).toMatch(/^option: /),
  );
});

it.each([
  ['hlsl', ['a 0:t0', 'a_sampler 0:s0', 'b 0:t2', 'u_block 0:b0']],
  ['spirv', ['a 0:1', 'b 0:2', 'u 0:0']],
  ['wgsl', ['a_0 0:1', 'a_0_sampler 0:3', 'a_1 0:2', 'a_1_sampler 0:4', 'b 0:5', 'u 0:0']],
])('packing for %s gives an array its full range', (to, expected) => {
  expect(placesOf(write(to, 'packed', 'uniform u 0:2', 'combined a 0:4 2', 'texture b 0:5'))).toEqual(expected);
});

describe.each(['hlsl', 'wgsl'])('%s', (to) => {
  it('finds a clash inside the range of an array', () => {
    const refusal = refusalOf(() => write(to, { a: at(0, 3) }, 'texture a 0:0 3', 'texture b 0:5'));
    expect(refusal).toMatch(/^option: 'a' and 'b' are both given .*5/);
  });

  it("lets a table place a combined texture's sampler and the push constants", () => {
    const { bindings } = write(to, { a_sampler: at(1, 6), push_constants: at(2, 7) }, 'combined a 0:0', 'push p');
    expect(bindings.find(({ kind }) => kind === 'sampler')).toMatchObject(at(1, 6));
    expect(bindings.find(({ kind }) => kind === 'push')).toMatchObject(at(2, 7));
  });

  it('moves a sampler with its texture, and only once', () => {
    const { bindings } = write(to, ({ group, binding }) => at(group + 1, binding), 'combined a 0:0');
    expect(bindings.map(({ group }) => group)).toEqual([1, 1]);
  });
});

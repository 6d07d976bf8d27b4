import { Namer, toIdentifier } from './namer.js';

const newNamer = () => new Namer((name) => name === 'if' || name === 'if_1');

it('renames without making new clashes', () => {
  const namer = newNamer();
  expect(['a', 'a_1', 'a', 'if', '', '?'].map((name) => namer.global(name))).toEqual([
    'a',
    'a_1',
    'a_2',
    'if_2',
    'global',
    'global_1',
  ]);
  expect(['a', 'if', 'b'].map((name) => namer.isFree(name))).toEqual([false, false, true]);
});

it('lets functions share local names, but not hide global ones', () => {
  const namer = newNamer();
  namer.global('g');
  for (let count = 0; count < 2; count++) {
    namer.beginFunction();
    expect(['x', 'x', 'g', '', '_1'].map((name) => namer.local(name))).toEqual(['x', 'x_1', 'g_1', '_1', 'v1']);
  }
  expect(namer.global('x')).toBe('x_2');
});

it.each([
  ['_private', '_private'],
  ['__proto__', '_proto_'],
  ['type.Light', 'type_Light'],
  ['2d', 'v2d'],
  ['a\nb', 'a_b'],
  ['x/* y */z', 'x_y_z'],
  ['色', ''],
])('%j becomes %j', (text, identifier) => expect(toIdentifier(text)).toBe(identifier));

it('cuts a long name', () => expect(toIdentifier('a'.repeat(5000))).toHaveLength(200));

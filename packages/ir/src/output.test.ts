import { parse, remapBinding, selectEntryPoints } from './index.js';
import { refusal } from './testing/helpers.js';

describe('selectEntryPoints', () => {
  const module = parse('function @a() {}; entry_point vertex @a; entry_point fragment @a; entry_point vertex b @a');

  test.each([
    [undefined, ['vertex a', 'fragment a', 'vertex b']],
    ['a', ['vertex a', 'fragment a']],
    ['b', ['vertex b']],
  ])('%s', (wanted, found) => {
    expect(selectEntryPoints(module, wanted).map(({ stage, name }) => `${stage} ${name}`)).toEqual(found);
  });

  test('lists the names when none matches', () => {
    expect(refusal(() => selectEntryPoints(module, 'c'))).toMatch(/^option: there is no entry point 'c'.*'a'.*'b'/);
  });
});

describe('remapBinding', () => {
  const resource = {
    name: 'constructor',
    group: 1,
    binding: 2,
    kind: 'texture',
    count: 1,
    isOpenEnded: false,
  } as const;
  const moved = { group: 3, binding: 4 };

  test.each([
    ['no map', undefined, undefined],
    ['a table without it', { '2:1': moved }, undefined],
    ['its place', { '1:2': moved }, moved],
    ['its name before its place', { '1:2': { group: 0, binding: 0 }, constructor: moved }, moved],
    ['a function', ({ group, binding }) => ({ group: group + 2, binding: binding + 2 }), moved],
    ['a function that declines', () => undefined, undefined],
  ])('%s', (_, map, point) => {
    expect(remapBinding(map, resource)).toEqual(point);
  });

  test.each([{ group: -1, binding: 0 }, { group: 0, binding: 0.5 }, { group: 0 }, null])('refuses %j', (point) => {
    expect(refusal(() => remapBinding({ '1:2': point }, resource))).toMatch(/^option: .*'constructor'/);
  });
});

import { parse, selectEntryPoints } from './index.js';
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

import { compare, translatable } from './measure.js';

test('speeds are in MB a second, with the warm-up left out', () => {
  let clock = 0;
  let calls = 0;
  const taking = (ms) => () => {
    clock += calls++ === 0 ? 500 : ms;
    return 'code';
  };
  const timing = { rounds: 3, warmUpMs: 10, turnMs: 10, now: () => clock };
  expect(compare(taking(1), taking(4), [new Uint8Array(8000)], timing)).toEqual({
    ours: 8,
    peer: 2,
    ratio: { median: 4, lowest: 4, highest: 4 },
  });
});

test('a module that a compiler throws on is left out', () => {
  const modules = [Uint8Array.of(1), Uint8Array.of(0)];
  const translate = ([first]) => {
    if (first === 0) throw new Error('refused');
    return 'code';
  };
  expect(translatable(translate, modules)).toEqual([modules[0]]);
});

import { differences } from './compare.js';
import { parseHeader } from './header.js';

const blank = 0xcdcdcdcd;
const wordsOf = (values) => parseHeader(`//> storage 0: ${values}\n//> output 1: 1`).setup.memories[0].words;

test.each([
  ['1 0xff i32 -1', [1, 255, 0xffffffff]],
  ['2..4 2..1*2 7*2 _', [2, 3, 4, 2, 1, 2, 1, 7, 7, blank]],
  ['f32 1 -0 -inf 0x1 f64 1', [0x3f800000, 0x80000000, 0xff800000, 1, 0, 0x3ff00000]],
  ['f32 1 # 5\n//>   2', [0x3f800000, 0x40000000]],
])('values: %s', (values, words) => expect(wordsOf(values)).toEqual(words));

test('a header gives the whole set-up', () => {
  const { setup, overrides, namedOverrides, refusedBy } = parseHeader(`
    ;> texture 1.2 r32f 2d 2x1 levels=2: 1 2 3
    ;> sampler 1.2 linear less
    ;> push: 4 5
    ;> override 3: i32 -2
    ;> override gain: f32 1
    ;> workgroups 2x3
    ;> refused hlsl-5.0
    ;> output 0: 1`);
  expect(setup).toMatchObject({
    descriptors: [
      { type: 'combined', group: 1, binding: 2, memory: 0, sampler: { linear: true, repeat: false, compare: true } },
      { type: 'storage', group: 0, binding: 0, memory: 1 },
    ],
    pushConstants: [4, 5],
    specializations: [{ id: 3, words: [0xfffffffe] }],
    workgroups: [2, 3, 1],
  });
  expect([overrides, refusedBy]).toEqual([{ 3: -2, gain: 1 }, ['hlsl-5.0']]);
  expect([...namedOverrides]).toEqual([['gain', [0x3f800000]]]);
});

test.each([
  ['//> storage 0: 1', 'the case expects nothing'],
  ['//> output 0: _', 'the case expects nothing'],
  ['\n//> output 0: -1', "line 2: '-1' is no u32"],
  ['//> output 0: f32 1,', "'1,' is no float"],
  ['//> outptu 0: 1', "'outptu' is not one of"],
  ['//>   1 2', 'belong to no directive'],
  ['//> expect 0: 1', 'no buffer or image is at binding 0'],
  ['//> storage 0: 1\n//> expect 0: 1 2', 'not that long'],
  ['//> output 0: 1\n//> expect 0: 2', 'already has expected values'],
  ['//> output 0: 1\n//> uniform 0.0: 1', 'this binding is taken'],
  ['//> output 0[1]: 1', 'element 0 must come first'],
  ['//> texture 0 rgba32f 2d 2x2: 1', 'holds 16 words, not 1'],
])('a bad header: %j', (text, message) => expect(() => parseHeader(text)).toThrow(message));

describe('comparing', () => {
  const { expectations } = parseHeader('//> storage 0: 5\n//> output 1: f32 0 ~1 nan _');
  const right = [0, 0x3f800010, 0xffc00001, blank, blank, blank, blank, blank];

  test('rounding error and any NaN pass where the case says so', () => {
    expect(differences(expectations, [[5], right])).toEqual([]);
  });

  test.each([
    [0, 0x80000000, 'expected 0 (0x00000000), got 0 (0x80000000)'],
    [0, blank, 'got no write'],
    [1, 0x3f810000, 'expected about 1'],
    [1, 0x7fc00000, 'got NaN'],
    [2, 0x7f800000, 'got Infinity'],
    [3, 0, 'word 3 (line 2): expected no write'],
    [7, 0, 'word 7: expected no write'],
  ])('word %i may not be %i', (index, bits, message) => {
    expect(differences(expectations, [[5], right.with(index, bits)])).toEqual([expect.stringContaining(message)]);
  });

  test('an input may not change', () => {
    expect(differences(expectations, [[6], right])).toEqual(['binding 0, word 0: expected no write, got 6']);
  });
});

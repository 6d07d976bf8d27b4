import { causeOf, commonestCauses } from './causes.js';

test.each([
  ['invalid', "a.hlsl(1,2): warning X3206: cut\na.hlsl(3,4-9): error X3004: undeclared 'x'", "X3004: undeclared '…'"],
  ['invalid', 'error: validation errors\n\nhlsl.hlsl:4:1: error: too wide\n  float5 a;', 'too wide'],
  ['refused', 'the image of %41 needs shader model 6.2', 'the image of %N needs shader model 6.2'],
  ['refused', 'no such stage (at a.frag:3:1, word 9, id %4)', 'no such stage'],
  ['crashed', 'TypeError: no field\n    at read (a.js:1:1)', 'TypeError: no field'],
])('the cause of %s %j', (outcome, message, cause) => {
  expect(causeOf({ outcome, message })).toBe(cause);
});

test('causes come commonest first, each with its smallest shader', () => {
  const result = (name, size, message) => ({
    shader: { name, bytes: new Uint8Array(size) },
    outcome: 'refused',
    message,
  });
  expect(commonestCauses([result('a', 1, 'rare'), result('b', 9, "no 'b'"), result('c', 5, "no 'c'")])).toEqual([
    { text: "no '…'", count: 2, example: 'c' },
    { text: 'rare', count: 1, example: 'a' },
  ]);
});

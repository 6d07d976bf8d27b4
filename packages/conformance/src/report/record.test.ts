import { regressions } from './record.js';

const counts = (valid, refused, invalid = 0, crashed = 0) => ({ valid, refused, invalid, crashed });

test.each([
  ['the same counts', counts(90, 9, 1), []],
  ['better counts', counts(95, 5), []],
  ['the same shares of more modules', counts(180, 18, 2), []],
  ['one valid module fewer', counts(89, 10, 1), ['valid went from 90 (90.0%) to 89 (89.0%)']],
  ['a refusal that became invalid', counts(90, 8, 2), ['invalid went from 1 (1.0%) to 2 (2.0%)']],
  ['a crash beside a gain', counts(99, 0, 0, 1), ['crashed went from 0 (0.0%) to 1 (1.0%)']],
])('%s', (_, now, expected) => {
  expect(regressions(now, counts(90, 9, 1))).toEqual(expected);
});

test('with no record, only refusals pass', () => {
  expect(regressions(counts(1, 9), undefined)).toEqual([]);
  expect(regressions(counts(7, 0, 2, 1), undefined)).toEqual(['2 invalid', '1 crashed']);
});

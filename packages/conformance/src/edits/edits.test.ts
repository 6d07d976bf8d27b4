import { tokenize } from '../shaders/wgsl-tokens.js';
import { compareVerdicts, ourVerdict } from './compare.js';
import { makeEdit } from './edit.js';
import { Random } from './random.js';
import { EditTally, formatCauses } from './report.js';

jest.mock('./departures.js', () => ({ departures: [{ rule: 'a rule', rejecter: 'Tint', message: /^known/ }] }));

const file = { name: 'a.wgsl', text: '// let\nvar<private> a: i32;\nfn f() { let b=a+1; }\n' };

function edits(seed: number, count = 200) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => makeEdit([{ name: 'empty.wgsl', text: '' }, file], random));
}

test('the seed decides the edits, and every kind is made', () => {
  expect(edits(1)).toEqual(edits(1));
  expect(edits(2)).not.toEqual(edits(1));
  expect(new Set(edits(1).map(({ kind }) => kind))).toEqual(
    new Set(['type', 'operator', 'address space', 'keyword', 'literal', 'name', 'deletion']),
  );
});

test('an edit changes one token and leaves the others', () => {
  const textsOf = (text: string) => tokenize(text).map((token) => token.text);
  for (const { token, replacement, text } of edits(3)) {
    const expected = tokenize(file.text).flatMap((old) => textsOf(old.start === token.start ? replacement : old.text));
    expect(textsOf(text)).toEqual(expected);
    expect(replacement).not.toBe(token.text);
  }
});

test('our verdict holds the first error', () => {
  expect(ourVerdict(file.text)).toEqual({ kind: 'accepted', message: '' });
  const verdict = ourVerdict('diagnostic(off, odd); const a = missing;');
  expect(verdict).toEqual({ kind: 'rejected', message: expect.stringContaining('missing') });
});

const [edit] = edits(1, 1);
const accepts = { accepted: true, answered: true, log: '', messages: [] };
const rejects = (message) => ({ ...accepts, accepted: false, messages: [{ severity: 'error', message }] });
const dies = { ...accepts, accepted: false, answered: false, log: 'crashed' };
const compare = (kind, tint) => compareVerdicts(edit, { kind, message: 'ours' }, tint);

test.each([
  ['accepted', accepts, 'both accept', ''],
  ['rejected', rejects('no'), 'both reject', ''],
  ['accepted', rejects('no'), 'only we accept', 'no'],
  ['accepted', rejects('known'), 'Tint departs', 'a rule'],
  ['rejected', accepts, 'only we reject', 'ours'],
  ['crashed', rejects('no'), 'we crash', 'ours'],
  ['crashed', dies, 'we crash', 'ours'],
  ['rejected', dies, 'Tint crashes', 'crashed'],
])('%s beside %j is: %s', (kind, tint, outcome, message) => {
  expect(compare(kind, tint)).toMatchObject({ outcome, message });
});

test("a crash of ours counts against the share, and one of Tint's does not", () => {
  const tally = new EditTally();
  for (const [kind, tint] of [
    ['accepted', accepts],
    ['crashed', accepts],
    ['accepted', dies],
  ])
    tally.add(compare(kind, tint));
  expect([tally.agreedShare(), tally.disagreements.length]).toEqual([0.5, 2]);
});

test('messages that differ only in names and numbers are one cause', () => {
  const comparisons = ["'a' is not 1.5", "'b' is not -2", 'other'].map((text) => compare('accepted', rejects(text)));
  const [commonest, rest] = formatCauses(comparisons, 1);
  expect(commonest).toMatch(/ 2 .*'…' is not N\n.*a\.wgsl:\d .*⟦/);
  expect(rest).toContain('1 rarer');
});

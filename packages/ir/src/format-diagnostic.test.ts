import { formatDiagnostic, type FormatOptions, type Position } from './index.js';

function format(position: Position | undefined, options?: FormatOptions, message = 'wrong', notes = []): string[] {
  return formatDiagnostic({ severity: 'error', message, position, notes }, options).split('\n');
}

test('underlines the span, and then shows the notes', () => {
  const notes = [{ message: 'first here', position: { line: 1, column: 1 } }, { message: 'try again' }];
  const options = { file: 'a.ir', source: '\uFEFFone\r\n\ttwo three\r\n' };
  expect(format({ line: 2, column: 6, length: 5 }, options, 'wrong', notes)).toEqual([
    'error: wrong',
    '  --> a.ir:2:6',
    ' 2 |     two three',
    '   |         ^^^^^',
    'note: first here',
    '  --> a.ir:1:1',
    ' 1 | one',
    '   | ^^^',
    'note: try again',
  ]);
});

test.each([
  [undefined, {}, []],
  [undefined, { file: 'a.spv' }, ['  --> a.spv']],
  [{ wordOffset: 12, id: 5 }, { file: 'a.spv' }, ['  --> a.spv: word 12, id %5']],
  [{ file: 'a.frag', line: 1, column: 1 }, { file: 'a.spvasm', source: 'x' }, ['  --> a.spvasm: a.frag:1:1']],
  [{ file: 'a.ir', line: 9, column: 1 }, { source: 'x' }, ['  --> a.ir:9:1']],
])('%j with %j has no source line', (position, options, place) => {
  expect(format(position, options)).toEqual(['error: wrong', ...place]);
});

test('escapes control characters, and keeps the underline in its place', () => {
  expect(format({ line: 1, column: 3 }, { file: 'a\u202e', source: '\x1b x' }, 'bad\n\x9b')).toEqual([
    'error: bad\\u{a}\\u{9b}',
    '  --> a\\u{202e}:1:3',
    ' 1 | \\u{1b} x',
    '   |        ^',
  ]);
});

test('shows only the part of a long line that is near the span', () => {
  const source = `${'a'.repeat(5000)}X${'b'.repeat(5000)}`;
  const [, , line, underline] = format({ line: 1, column: 5001 }, { source });
  expect(line).toMatch(/^ 1 \| \.{3}a{60}Xb{79}\.{3}$/);
  expect(underline.indexOf('^')).toBe(line.indexOf('X'));
});

test('colours through the callbacks', () => {
  const colors = { error: (text) => `<${text}>`, message: (text) => `*${text}*`, gutter: (text) => `[${text}]` };
  expect(format({ line: 1, column: 1 }, { source: 'x', colors })).toEqual([
    '<error:> *wrong*',
    '[  --> 1:1]',
    '[ 1 |] x',
    '[   |] <^>',
  ]);
});

test.each(['\n', '\v', '\f', '\r', '\r\n', '\u0085', '\u2028', '\u2029'])('%j ends a line', (end) => {
  expect(format({ line: 2, column: 1 }, { source: `one${end}two${end}three` })[2]).toBe(' 2 | two');
});

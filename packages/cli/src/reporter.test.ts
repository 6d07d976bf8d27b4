import { warning } from '@shader/ir';
import type { Host } from './host.js';
import { Reporter } from './reporter.js';

function said(report: (reporter: Reporter) => unknown): string {
  let text = '';
  report(new Reporter({ hasColors: false, stderr: { write: (more) => (text += more) } } as Host));
  return text;
}

test('a warning about the source of an assembly file shows no line of that file', () => {
  const warnings = [warning('odd', { line: 1, column: 1, wordOffset: 9 })];
  const text = said((reporter) => reporter.success({ code: '', warnings }, { file: 'a.spvasm', source: 'OpNop' }));
  expect(text).toMatch(/^warning: odd\n.*word 9\n$/);
});

test('any other exception is reported as a bug', () => {
  expect(said((reporter) => reporter.failure(new TypeError('x')))).toBe('error: internal error: TypeError: x\n');
});

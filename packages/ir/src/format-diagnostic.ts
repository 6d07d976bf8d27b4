import { type Diagnostic, describePosition, type Note, type Position } from './error.js';
import { lineBreak } from './lines.js';

type Paint = (text: string) => string;

export interface FormatOptions {
  /** The name of the input. */
  file?: string;
  /** The input, if it is the text that the lines and columns refer to. */
  source?: string;
  /** What colours each part. `gutter` is the place and the line numbers. */
  colors?: Partial<Record<Diagnostic['severity'] | 'note' | 'message' | 'gutter', Paint>>;
}

/** How much of a long line is shown before a span, and in all. */
const leadLength = 60;
const shownLength = 140;

/** Text with an escape in place of each character that a terminal would act on, or that reorders what it shows. */
export function escapeControls(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.charCodeAt(0).toString(16)}}`,
  );
}

/** A diagnostic for people: its message, its place, the line with the span underlined, and then its notes. */
export function formatDiagnostic(diagnostic: Diagnostic, options: FormatOptions = {}): string {
  const notes = diagnostic.notes.map((note) => formatNote('note', note, options));
  return [formatNote(diagnostic.severity, diagnostic, options), ...notes].join('\n');
}

function formatNote(kind: Diagnostic['severity'] | 'note', note: Note, options: FormatOptions): string {
  const { file, source, colors = {} } = options;
  const { [kind]: paint = String, message = String, gutter = String } = colors;
  const lines = [`${paint(`${kind}:`)} ${message(escapeControls(note.message))}`];
  const place = note.position || kind !== 'note' ? describePlace(note.position ?? {}, file) : '';
  if (place) lines.push(gutter(`  --> ${escapeControls(place)}`));
  const excerpt = note.position && source !== undefined ? excerptAt(note.position, source, file) : undefined;
  if (excerpt) {
    const number = String(note.position?.line);
    lines.push(`${gutter(` ${number} |`)} ${excerpt.text}`);
    lines.push(`${gutter(` ${' '.repeat(number.length)} |`)} ${excerpt.indent}${paint(excerpt.underline)}`);
  }
  return lines.join('\n');
}

/** A position may name another file than the input: the source from which a binary was compiled. */
function describePlace(position: Position, file: string | undefined): string {
  const isInInput = position.line !== undefined && (position.file ?? file) === file;
  if (isInInput) return describePosition({ ...position, file });
  return [file, describePosition(position)].filter(Boolean).join(': ');
}

function excerptAt(
  { file, line, column, length }: Position,
  source: string,
  sourceFile: string | undefined,
): { text: string; indent: string; underline: string } | undefined {
  if (!line || !column || (file !== undefined && sourceFile !== undefined && file !== sourceFile)) return undefined;
  const text: string | undefined = source.replace(/^\uFEFF/, '').split(lineBreak, line)[line - 1];
  if (text === undefined) return undefined;
  const start = column - 1;
  const from = text.length > shownLength ? Math.max(start - leadLength, 0) : 0;
  const to = from + shownLength;
  const show = (first: number, next: number): string =>
    escapeControls(text.slice(first, next).replaceAll('\t', '    '));
  const lead = (from > 0 ? '...' : '') + show(from, start);
  // A position without a length stands for the word at its column.
  const end = start + (length ?? text.slice(start).search(/\s|$/));
  const span = show(start, Math.min(end, to));
  return {
    text: lead + show(start, to) + (text.length > to ? '...' : ''),
    indent: ' '.repeat([...lead].length),
    underline: '^'.repeat(Math.max([...span].length, 1)),
  };
}

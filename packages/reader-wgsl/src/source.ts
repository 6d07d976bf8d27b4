import { type Diagnostic, type ErrorCode, lineBreak, Lines, type Locator, type Note, type Position } from '@shader/ir';
import { wgslLimits } from './limits.js';

/** A range of the source, in UTF-16 code units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Ends the work on a statement or declaration. What went wrong is already on record. */
export class Abandoned extends Error {}

/** The text being read, and what has been found wrong with it. */
export class Source {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;
  code: ErrorCode = 'invalid';
  private readonly lines: Lines;

  constructor(
    readonly text: string,
    file: string | undefined,
  ) {
    this.lines = new Lines(text, file);
  }

  /** An instruction's position is its offset. */
  readonly locate: Locator = (offset) => (offset < 0 ? undefined : this.lines.positionOf(offset));

  /** The underline stops at the end of the line, so that it is as long whichever way lines end. */
  positionOf({ start, end }: Span): Position {
    const length = this.text.slice(start, end).split(lineBreak, 1)[0].length;
    return { ...this.locate(start), length: Math.max(length, 1) };
  }

  note(message: string, span?: Span): Note {
    return span ? { message, position: this.positionOf(span) } : { message };
  }

  report(severity: Diagnostic['severity'], position: Position | undefined, message: string, notes: Note[] = []): void {
    if (severity === 'error' && ++this.errorCount > wgslLimits.errors) return;
    this.diagnostics.push({ severity, message, position, notes });
  }

  fail(span: Span, message: string, notes?: Note[]): never {
    this.report('error', this.positionOf(span), message, notes);
    throw new Abandoned();
  }

  /** Declarations are checked in the order of their dependencies, which is not the order that a reader expects. */
  diagnosticsInOrder(): Diagnostic[] {
    return this.diagnostics.sort(
      ({ position: a }, { position: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0),
    );
  }

  /** Lets work go on after an exception, if it only abandoned a part of the source and going on is of use. */
  recover(error: unknown): void {
    if (!(error instanceof Abandoned) || this.errorCount >= wgslLimits.errors || this.code === 'limit') throw error;
  }

  /** Refuses input past a limit. */
  exceed(span: Span, message: string): never {
    if (this.errorCount === 0) this.code = 'limit';
    return this.fail(span, message);
  }
}

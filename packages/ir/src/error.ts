/**
 * - `invalid`: the input is ill-formed.
 * - `unsupported`: the input is well-formed, but cannot be translated rightly.
 * - `limit`: the input is past a stated limit.
 * - `option`: the call is wrong.
 * - `internal`: the compiler has a bug.
 */
export type ErrorCode = 'invalid' | 'unsupported' | 'limit' | 'option' | 'internal';

/** A place in the input. Lines and columns count from 1, and columns and lengths in UTF-16 code units. */
export interface Position {
  file?: string;
  line?: number;
  column?: number;
  length?: number;
  /** For SPIR-V, the first word of the instruction. */
  wordOffset?: number;
  /** For SPIR-V, the id of the instruction's result. */
  id?: number;
}

export interface Note {
  message: string;
  position?: Position;
}

export interface Diagnostic extends Note {
  severity: 'error' | 'warning' | 'info';
  /** Related places and advice. */
  notes: Note[];
}

/** The only exception that leaves a public function. */
export class ShaderError extends Error {
  override readonly name = 'ShaderError';
  readonly code: ErrorCode;
  readonly diagnostics: Diagnostic[];

  constructor(code: ErrorCode, problem: string | Diagnostic[], position?: Position) {
    const diagnostics: Diagnostic[] =
      typeof problem === 'string' ? [{ severity: 'error', message: problem, position, notes: [] }] : problem;
    super(diagnostics.map(summarize).join('\n'));
    this.code = code;
    this.diagnostics = diagnostics;
  }
}

export function warning(message: string, position?: Position): Diagnostic {
  return { severity: 'warning', message, position, notes: [] };
}

/** A position as `file:line:column`, as `word 12, id %5`, or as both. */
export function describePosition({ file, line, column, wordOffset, id }: Position): string {
  const parts = [];
  if (line !== undefined) parts.push([file, line, column].filter((part) => part !== undefined).join(':'));
  if (wordOffset !== undefined) parts.push(`word ${wordOffset}`);
  if (id !== undefined) parts.push(`id %${id}`);
  return parts.join(', ');
}

function summarize({ message, position }: Diagnostic): string {
  const place = position && describePosition(position);
  return place ? `${message} (at ${place})` : message;
}

/** Runs a public function's work, and reports any other exception as the bug that it is. */
export function reportingBugs<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (cause instanceof ShaderError) throw cause;
    const error = new ShaderError('internal', `internal error: ${String(cause)}`);
    error.cause = cause;
    throw error;
  }
}

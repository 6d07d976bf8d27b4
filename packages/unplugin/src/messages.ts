// Our diagnostics in the form that bundlers take.
import { type Diagnostic, formatDiagnostic } from '@shader/ir';
import type { UnpluginMessage } from 'unplugin';

export interface Subject {
  /** Where the file is, and what its positions call it. */
  path: string;
  file: string;
  /** Its text, unless it is binary. */
  source?: string;
}

/** One message for all the diagnostics, since Rollup and Vite stop at the first error. Its place is that of the first. */
export function toMessage(diagnostics: Diagnostic[], { path, file, source }: Subject): UnpluginMessage {
  const text = diagnostics.map((diagnostic) => formatDiagnostic(diagnostic, { file, source })).join('\n\n');
  const { position } = diagnostics.find(({ severity }) => severity === 'error') ?? diagnostics[0];
  // The lines in a binary are those of the text that it was compiled from. Bundlers count columns from 0.
  const loc =
    source !== undefined && position?.line !== undefined
      ? { file: path, line: position.line, column: (position.column ?? 1) - 1 }
      : undefined;
  // The bundler says itself whether this is an error or a warning.
  return { message: diagnostics.length === 1 ? text.replace(/^\w+: /, '') : text, loc };
}

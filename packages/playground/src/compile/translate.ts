import { type Diagnostic, escapeControls, type Note, ShaderError } from '@shader/ir';
import type { Project } from '../project.js';
import { outlineOf, toCompilerOptions } from './options.js';
import { toMappings } from './origins.js';
import type { Outline, Problem, Remark, Result } from './result.js';
import { SourceText } from './source-text.js';
import { writeView } from './views.js';

/** Reads the source and writes the chosen view. It never throws: what goes wrong is among the problems. */
export function translate({ source, view, options }: Project): Result {
  const text = new SourceText(source);
  let outline: Outline | undefined;
  let milliseconds = 0;

  function timed<Value>(work: () => Value): Value {
    const start = performance.now();
    const value = work();
    milliseconds += performance.now() - start;
    return value;
  }

  try {
    const module = timed(text.reader());
    outline = outlineOf(module);
    const job = { module, options: toCompilerOptions(options, outline), timed };
    const { warnings = module.warnings, origins = [], ...rendering } = writeView[view](job);
    const mappings = toMappings(rendering.text, origins, text);
    return { problems: toProblems(warnings, text), outline, rendering, mappings, milliseconds };
  } catch (error) {
    const { diagnostics } =
      error instanceof ShaderError ? error : new ShaderError('internal', `internal error: ${String(error)}`);
    return { problems: toProblems(diagnostics, text), outline, mappings: [], milliseconds };
  }
}

function toProblems(diagnostics: readonly Diagnostic[], text: SourceText): Problem[] {
  const toRemark = ({ message, position }: Note): Remark => ({
    message: escapeControls(message),
    span: text.spanOf(position),
  });
  return diagnostics.map((each) => ({ ...toRemark(each), severity: each.severity, notes: each.notes.map(toRemark) }));
}

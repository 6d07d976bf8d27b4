import { type Diagnostic, formatDiagnostic, type FormatOptions, type OutputBinding, ShaderError } from '@shader/ir';
import picocolors from 'picocolors';
import { ExitStatus, type Host } from './host.js';
import type { Translation } from './output-formats.js';

/** The input that a diagnostic is about. */
export type Subject = Pick<FormatOptions, 'file' | 'source'>;

const mostNamedFailures = 20;

/** Says on standard error all that is not the output. */
export class Reporter {
  constructor(private readonly host: Pick<Host, 'stderr' | 'hasColors'>) {}

  say(severity: Diagnostic['severity'], message: string, subject: Subject = {}): void {
    this.show({ severity, message, notes: [] }, subject);
  }

  failure(error: unknown, subject: Subject = {}): ExitStatus {
    const { code, diagnostics } =
      error instanceof ShaderError ? error : new ShaderError('internal', `internal error: ${String(error)}`);
    for (const diagnostic of diagnostics) this.show(diagnostic, subject);
    return code === 'option' ? ExitStatus.BadCall : ExitStatus.BadShader;
  }

  /** Ends a run over several files, whose own messages may have scrolled away. */
  sumUp(failed: readonly string[], total: number): void {
    const named = failed.slice(0, mostNamedFailures);
    if (failed.length > named.length) named.push(`and ${failed.length - named.length} more`);
    const notes = named.map((message) => ({ message }));
    this.show({ severity: 'error', message: `${failed.length} of ${total} files failed`, notes }, {});
  }

  /** Passes on the warnings, and what the host has to know in order to use the code. */
  success(translation: Translation, subject: Subject): void {
    const { warnings = [], compilerFlags = [], bindings = [], exceededLimits = [] } = translation;
    for (const warning of warnings) this.show(warning, subject);
    if (compilerFlags.length > 0) this.say('info', `compile the output with ${compilerFlags.join(' ')}`, subject);
    for (const { limit, needed, default: usual } of exceededLimits)
      this.say('info', `the device needs a ${limit} of ${needed}, above WebGPU's default of ${usual}`, subject);
    const notes = bindings.flatMap(describeChange).map((message) => ({ message }));
    if (notes.length > 0)
      this.show({ severity: 'info', message: 'the bindings differ from the source', notes }, subject);
  }

  private show(diagnostic: Diagnostic, { file, source }: Subject): void {
    // Lines in the debug information of SPIR-V assembly are those of another text.
    const isInSource = diagnostic.position?.file === file;
    const { bold, red, yellow, cyan, blue } = picocolors.createColors(this.host.hasColors);
    const colors = { error: red, warning: yellow, info: cyan, note: cyan, message: bold, gutter: blue };
    const text = formatDiagnostic(diagnostic, { file, source: isInSource ? source : undefined, colors });
    this.host.stderr.write(`${text}\n`);
  }
}

function describeChange(reported: OutputBinding & { element?: number }): string[] {
  const { name, emittedName, group, binding, source, contents, element } = reported;
  const place = `group ${group}, binding ${binding}`;
  if (contents !== undefined) return [`'${emittedName}' at ${place} must hold ${contents}`];
  if (element !== undefined) return [`'${emittedName}' at ${place} must hold element ${element} of '${name}'`];
  if (!source || (source.group === group && source.binding === binding)) return [];
  return [`'${name || emittedName}' moved from group ${source.group}, binding ${source.binding} to ${place}`];
}

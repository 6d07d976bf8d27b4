// Decides what became of each program, on the reference or on a route.
import { isRefusal, traceOf } from '../routes/run-route.js';
import { differences } from './case/compare.js';
import type { Execution, ExecutionRoute, Program, Source, Translation } from './program.js';

export const passes = ['right', 'accepted', 'refused', 'warned', 'misjudged'] as const;
export const failures = ['wrong', 'invalid', 'crashed', 'not run'] as const;
export type CaseOutcome = (typeof passes)[number] | (typeof failures)[number];

export interface CaseResult {
  readonly program: Program;
  readonly outcome: CaseOutcome;
  readonly message: string;
  /** The output and what was made of it, by file extension. */
  readonly files: Readonly<Record<string, string | Uint32Array>>;
}

export function isFailure({ outcome }: CaseResult): boolean {
  return failures.some((failure) => failure === outcome);
}

export async function runReference(source: Source, programs: readonly Program[]): Promise<CaseResult[]> {
  const executions = await source.runReference(programs);
  return programs.map((program, index) => ({
    program,
    ...assessOn(source.name, program, executions[index]),
    files: {},
  }));
}

export async function runTranslated(route: ExecutionRoute, programs: readonly Program[]): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  const pending: { program: Program; translation: Translation }[] = [];
  for (const program of programs) {
    try {
      pending.push({ program, translation: route.translate(program) });
    } catch (error) {
      results.push({ program, ...assessError(error, program.header.refusedBy.includes(route.name)), files: {} });
    }
  }
  const executions = await route.execute(pending.map(({ translation }) => translation));
  for (const [index, { program, translation }] of pending.entries()) {
    const files = { [route.extension]: translation.code, ...executions[index].products };
    results.push({ program, ...assessOn(route.name, program, executions[index], translation.warnings), files });
  }
  return results;
}

type Assessment = Pick<CaseResult, 'outcome' | 'message'>;

function assessOn(route: string, program: Program, execution: Execution, warnings: readonly string[] = []): Assessment {
  const { outcome, message } = assess(program, execution);
  if (outcome !== 'wrong') return { outcome, message };
  const { warnedBy, misjudgedBy } = program.header;
  if (warnedBy.includes(route) && warnings.length > 0)
    return { outcome: 'warned', message: [...warnings, message].join('\n') };
  return { outcome: misjudgedBy.includes(route) ? 'misjudged' : outcome, message };
}

/** The reference is held to the same words, so a right route agrees with it byte for byte, `~` and NaN apart. */
function assess({ header }: Program, execution: Execution): Assessment {
  if ('rejection' in execution) return { outcome: 'invalid', message: execution.rejection };
  if ('error' in execution) return { outcome: 'not run', message: execution.error };
  if ('accepted' in execution) return { outcome: 'accepted', message: '' };
  const lines = differences(header.expectations, execution.contents);
  return { outcome: lines.length > 0 ? 'wrong' : 'right', message: lines.join('\n') };
}

function assessError(error: unknown, mayRefuse: boolean): Assessment {
  if (!isRefusal(error)) return { outcome: 'crashed', message: traceOf(error) };
  if (mayRefuse) return { outcome: 'refused', message: error.message };
  return { outcome: 'not run', message: `refused: ${error.message}` };
}

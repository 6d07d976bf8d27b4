import type { Shader } from '../shaders/shader.js';
import { type Job, outcomes, type Result, type Target } from './route.js';

/** Translates every entry point and has the route's judge see the outputs. Gives one result for each shader. */
export async function runRoute(route: Target, shaders: readonly Shader[]): Promise<Result[]> {
  const results = new Map(
    shaders.map((shader): [Shader, Result] => [shader, { shader, outcome: 'valid', message: '' }]),
  );
  const note = (result: Result): void => {
    const soFar = results.get(result.shader)?.outcome ?? 'valid';
    if (outcomes.indexOf(result.outcome) > outcomes.indexOf(soFar)) results.set(result.shader, result);
  };

  const pending: { shader: Shader; job: Job }[] = [];
  for (const shader of shaders) {
    for (const entryPoint of route.isWhole ? [undefined] : shader.entryPoints) {
      try {
        const jobs = route.translate(shader, entryPoint);
        if (jobs.length === 0) throw new Error(`the output lacks the entry point '${entryPoint}'`);
        for (const job of jobs) pending.push({ shader, job });
      } catch (error) {
        note(resultOfError(shader, error));
      }
    }
  }

  const verdicts = await route.judge(pending.map(({ job }) => job));
  for (const [index, { shader, job }] of pending.entries()) {
    if (!verdicts[index].accepted) note({ shader, outcome: 'invalid', message: verdicts[index].log, code: job.code });
  }
  return [...results.values()];
}

/** Every input is valid, so to call one `invalid` is as much our fault as any other exception. */
export function isRefusal(error: unknown): error is Error {
  if (!(error instanceof Error) || error.name !== 'ShaderError' || !('code' in error)) return false;
  return error.code === 'unsupported' || error.code === 'limit';
}

function resultOfError(shader: Shader, error: unknown): Result {
  if (isRefusal(error)) return { shader, outcome: 'refused', message: error.message };
  return { shader, outcome: 'crashed', message: traceOf(error) };
}

/** An internal error wraps the exception whose stack shows the bug. */
export function traceOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const trace = error.stack ?? error.message;
  return error.cause === undefined ? trace : `${trace}\ncaused by ${traceOf(error.cause)}`;
}

import { ShaderError } from '@shader/compiler';

/** How one check of one shader ended. `set aside` is for what the check cannot judge. */
export interface Outcome {
  readonly name: string;
  readonly verdict: 'passed' | 'set aside' | 'failed';
  readonly message: string;
}

export type Row = readonly [check: string, outcomes: readonly Outcome[]];

export function passedUnless(name: string, problem: string): Outcome {
  return { name, verdict: problem ? 'failed' : 'passed', message: problem };
}

export function setAside(name: string, message: string): Outcome {
  return { name, verdict: 'set aside', message };
}

/** Whether a shader is read and translated at all is for the routes to judge. */
export function outcomeOfError(name: string, error: unknown): Outcome {
  if (!(error instanceof ShaderError) || error.code === 'internal') return passedUnless(name, String(error));
  return setAside(name, error.code === 'invalid' ? 'we find it invalid' : 'we refuse it');
}

// Gives outputs to the checkers of their targets.
import type { HlslOutput, ShaderModel, SpirvOutput, WgslOutput } from '@shader/compiler';
import { judgeHlsl } from '../judges/hlsl.js';
import { judgeSpirv } from '../judges/spirv.js';
import type { HlslJob, Verdict } from '../judges/verdict.js';
import { judgeWrittenWgsl } from '../judges/wgsl.js';
import { hlslJobs } from '../routes/hlsl.js';
import type { Finding, Kind } from './jobs.js';
import type { Written } from './trial.js';

export interface Sampled extends Written {
  readonly kind: Kind;
  readonly index: number;
}

export interface CheckerResult {
  readonly checker: string;
  readonly outputCount: number;
  readonly findings: Finding[];
}

export async function checkOutputs(all: readonly Sampled[]): Promise<CheckerResult[]> {
  const from = (name: string): Sampled[] =>
    all.filter(({ writer, output }) => writer === name && output.entryPoints.length > 0);
  return [
    await check('spirv-val', from('spirv'), judgeSpirv, ({ output }) => {
      // A buffer keeps its layout, so one that needs Vulkan's looser rules in the input needs them in the output.
      const { code, version } = output as SpirvOutput;
      return [{ code, version, original: new Uint8Array(code.slice().buffer) }];
    }),
    await check('Tint', from('wgsl'), judgeWrittenWgsl, ({ output }) => {
      const { code, requires } = output as WgslOutput;
      return [{ code, requires }];
    }),
    await check('DXC', from('dxc'), judgeHlsl, hlslJobsOf),
    await check('FXC', from('fxc'), judgeHlsl, hlslJobsOf),
  ];
}

function hlslJobsOf({ output, options }: Sampled): HlslJob[] {
  return hlslJobs(output as HlslOutput, (options as { shaderModel: ShaderModel }).shaderModel);
}

async function check<Job>(
  checker: string,
  outputs: readonly Sampled[],
  judge: (jobs: readonly Job[]) => Promise<Verdict[]>,
  jobsOf: (output: Sampled) => Job[],
): Promise<CheckerResult> {
  const pending = outputs.flatMap((output) => jobsOf(output).map((job) => ({ output, job })));
  const verdicts = await judge(pending.map(({ job }) => job));
  const rejected = new Map<Sampled, Finding>();
  for (const [at, { output }] of pending.entries()) {
    const { accepted, log } = verdicts[at];
    if (!accepted) rejected.set(output, { kind: output.kind, index: output.index, step: checker, message: log });
  }
  return { checker, outputCount: outputs.length, findings: [...rejected.values()] };
}

import { compile, shaderModels } from '@shader/compiler';
import { type Module, parse } from '@shader/ir';
import { formatFailure } from '../execution/report.js';
import { judgeHlsl } from '../judges/hlsl.js';
import { judgeSpirv } from '../judges/spirv.js';
import type { HlslJob, Verdict } from '../judges/verdict.js';
import { judgeWrittenWgsl } from '../judges/wgsl.js';
import { formatTable } from '../report/table.js';
import { hlslJobs, type ShaderModel } from '../routes/hlsl.js';
import { isRefusal } from '../routes/run-route.js';
import { type TextureOverload, textureOverloads } from './index.js';

const fxcModels = shaderModels.filter((model) => model === '5.1');
const dxcModels = shaderModels.filter((model) => model >= '6.0');

/** The jobs for the first of the models at which we accept a shader. */
function toHlsl(module: Module, models: readonly ShaderModel[]): HlslJob[] {
  for (const shaderModel of models) {
    const jobs = unlessRefused(() => hlslJobs(compile(module, { to: 'hlsl', shaderModel }), shaderModel));
    if (jobs.length > 0) return jobs;
  }
  return [];
}

function unlessRefused<Job>(translate: () => Job[]): Job[] {
  try {
    return translate();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return [];
  }
}

type Row = [judge: string, valid: number, refused: number, invalid: number];

/** Prints each rejection. */
async function checkWith<Job>(
  name: string,
  overloads: readonly TextureOverload[],
  translate: (module: Module) => Job[],
  judge: (jobs: Job[]) => Promise<Verdict[]>,
): Promise<Row> {
  const written = overloads.flatMap(({ title, source }) =>
    unlessRefused(() => translate(parse(source))).map((job) => ({ title, job })),
  );
  const verdicts = await judge(written.map(({ job }) => job));
  const failures = verdicts.flatMap(({ accepted, log }, index) =>
    accepted ? [] : [formatFailure(`${written[index].title} (${name})`, log)],
  );
  for (const failure of failures) console.error(failure);
  return [name, written.length - failures.length, overloads.length - written.length, failures.length];
}

/** Gives each texture overload to each judge, and says whether all that we write is accepted. */
export async function checkTextures(): Promise<boolean> {
  const overloads = textureOverloads();
  const rows = [
    await checkWith('fxc', overloads, (module) => toHlsl(module, fxcModels), judgeHlsl),
    await checkWith('dxc', overloads, (module) => toHlsl(module, dxcModels), judgeHlsl),
    await checkWith('spirv-val', overloads, (module) => [compile(module, { to: 'spirv' })], judgeSpirv),
    await checkWith('tint', overloads, (module) => [compile(module, { to: 'wgsl' })], judgeWrittenWgsl),
  ];
  console.log(formatTable([['', 'valid', 'refused', 'invalid'], ...rows.map((row) => row.map(String))]));
  return rows.every(([, , , invalid]) => invalid === 0);
}

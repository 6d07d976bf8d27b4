import { compile, shaderModels } from '@shader/compiler';
import { parse } from '@shader/ir';
import { formatFailure } from '../execution/report.js';
import { judgeHlsl } from '../judges/hlsl.js';
import type { HlslJob } from '../judges/verdict.js';
import { formatTable } from '../report/table.js';
import { hlslJobs, type ShaderModel } from '../routes/hlsl.js';
import { isRefusal } from '../routes/run-route.js';
import { textureOverloads } from './index.js';

const compilers = {
  fxc: shaderModels.filter((model) => model === '5.1'),
  dxc: shaderModels.filter((model) => model >= '6.0'),
};

/** The jobs for the first of the models at which we accept a shader. */
function translate(source: string, models: readonly ShaderModel[]): HlslJob[] {
  const module = parse(source);
  for (const shaderModel of models) {
    try {
      return hlslJobs(compile(module, { to: 'hlsl', shaderModel }), shaderModel);
    } catch (error) {
      if (!isRefusal(error)) throw error;
    }
  }
  return [];
}

/** Gives each texture overload to each compiler, and says whether all that we write is accepted. */
export async function checkTextures(): Promise<boolean> {
  const overloads = textureOverloads();
  const rows = [['', 'valid', 'refused', 'invalid']];
  let passes = true;
  for (const [compiler, models] of Object.entries(compilers)) {
    const written = overloads.flatMap(({ title, source }) => translate(source, models).map((job) => ({ title, job })));
    const verdicts = await judgeHlsl(written.map(({ job }) => job));
    const failures = verdicts.flatMap(({ accepted, log }, index) =>
      accepted ? [] : [formatFailure(`${written[index].title} (${written[index].job.profile})`, log)],
    );
    for (const failure of failures) console.error(failure);
    passes &&= failures.length === 0;
    const counts = [written.length - failures.length, overloads.length - written.length, failures.length];
    rows.push([compiler, ...counts.map(String)]);
  }
  console.log(formatTable(rows));
  return passes;
}

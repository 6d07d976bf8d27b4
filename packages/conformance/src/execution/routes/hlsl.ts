import { compile } from '@shader/compiler';
import type { Dispatch, Setup } from '../../judges/dispatch.js';
import { compileHlsl, judgeHlsl } from '../../judges/hlsl.js';
import { runOnLavapipe } from '../../judges/lavapipe.js';
import type { HlslJob } from '../../judges/verdict.js';
import { hlslJobs, type ShaderModel } from '../../routes/hlsl.js';
import type { Execution, ExecutionRoute, Program } from '../program.js';
import { bindRegisters } from './hlsl-bindings.js';

interface HlslTranslation {
  readonly code: string;
  readonly job: HlslJob;
  readonly setup: Setup;
}

/** Our HLSL goes through FXC, its bytecode through vkd3d, and that SPIR-V to lavapipe. */
export function fxcRoute(model: '5.0' | '5.1'): ExecutionRoute<HlslTranslation> {
  return { name: `hlsl-${model}`, extension: 'hlsl', translate: (program) => translate(program, model), execute };
}

/** Nothing at hand turns DXC's output into SPIR-V, so this route ends when DXC accepts the code. */
export function dxcRoute(model: '6.0'): ExecutionRoute<HlslTranslation> {
  return {
    name: `hlsl-${model}`,
    extension: 'hlsl',
    translate: (program) => translate(program, model),
    async execute(translations) {
      const verdicts = await judgeHlsl(translations.map(({ job }) => job));
      return verdicts.map(({ accepted, log }) => (accepted ? { accepted } : { rejection: log }));
    },
  };
}

function translate({ input, entryPoint, header }: Program, shaderModel: ShaderModel): HlslTranslation {
  const output = compile(input, { to: 'hlsl', shaderModel, entryPoint, overrides: header.overrides });
  const [job] = hlslJobs(output, shaderModel);
  if (!job) throw new Error(`the output lacks the entry point '${entryPoint}'`);
  const { registers, setup } = bindRegisters(output.bindings, header.setup);
  return { code: output.code, job: { ...job, registers }, setup };
}

async function execute(translations: readonly HlslTranslation[]): Promise<Execution[]> {
  const verdicts = await compileHlsl(translations.map(({ job }) => job));
  const dispatches = verdicts.flatMap(({ spirv }, index): Dispatch[] =>
    spirv ? [{ ...translations[index].setup, spirv, entryPoint: 'main' }] : [],
  );
  const results = await runOnLavapipe(dispatches);
  let nextResult = 0;
  return verdicts.map(({ accepted, log, spirv }) => {
    if (!accepted) return { rejection: log };
    return spirv ? { ...results[nextResult++], products: { 'vkd3d.spv': Uint32Array.from(spirv) } } : { error: log };
  });
}

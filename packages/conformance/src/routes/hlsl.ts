import { compile, type ShaderModel } from '@shader/compiler';
import { judgeHlsl } from '../judges/hlsl.js';
import type { HlslJob } from '../judges/verdict.js';
import { allOverridesOf, inputOf, type Shader } from '../shaders/shader.js';
import type { Result, Route, Target } from './route.js';
import { isRefusal } from './run-route.js';

export type { ShaderModel };

const profilePrefixes = { vertex: 'vs', fragment: 'ps', compute: 'cs' };

/** HLSL for the first of the models. When a refusal names a later one, the first of them that is as late is tried. */
export function hlslTarget(...models: readonly ShaderModel[]): Target<HlslJob> {
  return {
    extension: 'hlsl',
    judge: judgeHlsl,
    translate: (shader, entryPoint) => translate(shader, entryPoint, models),
  };
}

/** No compiler could give FXC these: it has neither 16-bit floats nor wave operations. */
export const beyondFxc: Route['exemption'] = {
  reason: 'need f16 or subgroups',
  applies: ({ shader, outcome, message }: Result) =>
    outcome === 'refused' &&
    (modelNamedIn(message) >= '6.0' || message.includes('subgroup')) &&
    (shader.wgsl?.extensions ?? []).some((extension) => /f16|subgroup/.test(extension)),
};

function translate(
  shader: Shader,
  entryPoint: string | undefined,
  [shaderModel, ...later]: readonly ShaderModel[],
): HlslJob[] {
  try {
    const overrides = allOverridesOf(shader);
    return hlslJobs(compile(inputOf(shader), { to: 'hlsl', shaderModel, entryPoint, overrides }), shaderModel);
  } catch (error) {
    const needed = isRefusal(error) ? modelNamedIn(error.message) : '';
    const enough = needed > shaderModel ? later.filter((model) => model >= needed) : [];
    if (enough.length === 0) throw error;
    return translate(shader, entryPoint, enough);
  }
}

/** The latest model that a message names, or the empty string. */
function modelNamedIn(message: string): string {
  const named = [...message.matchAll(/shader model (\d\.\d)/g)].map(([, model]) => model);
  return named.sort().at(-1) ?? '';
}

interface HlslOutput {
  readonly code: string;
  readonly entryPoints: readonly { emittedName: string; stage: keyof typeof profilePrefixes }[];
  readonly compilerFlags: readonly string[];
}

/** One job for each entry point of an output. */
export function hlslJobs({ code, entryPoints, compilerFlags }: HlslOutput, shaderModel: ShaderModel): HlslJob[] {
  return entryPoints.map(({ emittedName, stage }) => ({
    compiler: shaderModel < '6.0' ? 'fxc' : 'dxc',
    code,
    entryPoint: emittedName,
    profile: `${profilePrefixes[stage]}_${shaderModel.replace('.', '_')}`,
    flags: compilerFlags,
  }));
}

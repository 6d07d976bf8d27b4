import { compile, type ShaderModel } from '@shader/compiler';
import { judgeHlsl } from '../judges/hlsl.js';
import type { HlslJob } from '../judges/verdict.js';
import type { Shader } from '../shaders/shader.js';
import type { Route } from './route.js';
import { isRefusal } from './run-route.js';

export type { ShaderModel };

const profilePrefixes = { vertex: 'vs', fragment: 'ps', compute: 'cs' };

/** A route to `model`. A shader that we refuse by naming a later model is translated for `fallback` instead. */
export function hlslRoute(name: string, model: ShaderModel, fallback?: ShaderModel): Route<HlslJob> {
  return {
    name,
    extension: 'hlsl',
    judge: judgeHlsl,
    translate(shader, entryPoint) {
      try {
        return translate(shader, entryPoint, model);
      } catch (error) {
        if (fallback && namesLaterModel(error, model)) return translate(shader, entryPoint, fallback);
        throw error;
      }
    },
  };
}

function namesLaterModel(error: unknown, model: ShaderModel): boolean {
  if (!isRefusal(error)) return false;
  return [...error.message.matchAll(/shader model (\d\.\d)/g)].some(([, named]) => named > model);
}

function translate(shader: Shader, entryPoint: string, shaderModel: ShaderModel): HlslJob[] {
  return hlslJobs(compile(shader.bytes, { to: 'hlsl', shaderModel, entryPoint }), shaderModel);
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

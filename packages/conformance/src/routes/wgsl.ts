import { compile, type WgslOutput } from '@shader/compiler';
import type { PipelineJob } from '../judges/webgpu.js';
import { judgeWrittenWgsl, type WgslJob } from '../judges/wgsl.js';
import { inputOf } from '../shaders/shader.js';
import type { Target } from './route.js';

/** Each entry point on its own, and a compute shader as far as its pipeline. */
export const wgslTarget: Target<WgslJob> = {
  extension: 'out.wgsl',
  judge: judgeWrittenWgsl,
  translate(shader, entryPoint) {
    const output = compile(inputOf(shader), { to: 'wgsl', entryPoint });
    const { code, requires, entryPoints, exceededLimits } = output;
    return entryPoints.map(({ stage, emittedName }) => ({
      code,
      requires,
      pipeline: stage === 'compute' && exceededLimits.length === 0 ? pipelineOf(output, emittedName) : undefined,
    }));
  },
};

/** A WGSL file whole, as a build tool would rewrite it. */
export function rewritingTarget(options: { minify: boolean }): Target<WgslJob> {
  return {
    extension: 'out.wgsl',
    isWhole: true,
    judge: judgeWrittenWgsl,
    translate(shader) {
      const { code, requires } = compile(inputOf(shader), {
        ...options,
        to: 'wgsl',
        overrides: shader.wgsl?.overrides,
      });
      return [{ code, requires }];
    },
  };
}

function pipelineOf({ code, enables }: WgslOutput, entryPoint: string): PipelineJob {
  const features = enables.map((name) => (name === 'f16' ? 'shader-f16' : name.replaceAll('_', '-')));
  return { code, entryPoint, features };
}

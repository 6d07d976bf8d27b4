import { compile } from '@shader/compiler';
import { judgeSpirv, type SpirvJob } from '../judges/spirv.js';
import { inputOf } from '../shaders/shader.js';
import type { Target } from './route.js';

/** The lowest version of SPIR-V that each entry point needs. */
export const spirvTarget: Target<SpirvJob> = {
  extension: 'out.spv',
  judge: judgeSpirv,
  translate(shader, entryPoint) {
    const overrides = shader.wgsl?.overrides;
    const { code, version, entryPoints } = compile(inputOf(shader), { to: 'spirv', entryPoint, overrides });
    return entryPoints.length > 0 ? [{ code, version, original: shader.wgsl ? undefined : shader.bytes }] : [];
  },
};

import { compile } from '@shader/compiler';
import { judgeSpirv, type SpirvJob } from '../judges/spirv.js';
import type { Route } from './route.js';

/** A route to the lowest version of SPIR-V that each entry point needs. */
export const spirvRoute: Route<SpirvJob> = {
  name: 'spirv-spirv',
  extension: 'out.spv',
  judge: judgeSpirv,
  translate({ bytes }, entryPoint) {
    const { code, version, entryPoints } = compile(bytes, { to: 'spirv', entryPoint });
    return entryPoints.length > 0 ? [{ code, version, original: bytes }] : [];
  },
};

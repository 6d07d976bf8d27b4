import path from 'node:path';
import { installKoffi, loadKoffi, SpirvTools } from '@shader/conformance';
import type { Peer, Translate } from '../route.js';

/** The library of `spirv-opt` with no passes and no validation, so it only parses a module and writes it again. */
export const spirvOpt: Peer = { name: 'spirv-opt, no passes', load };

async function load(): Promise<Translate> {
  const { libraryFolder } = await SpirvTools.install();
  const library = loadKoffi(await installKoffi()).load(path.join(libraryFolder, 'libSPIRV-Tools-opt.so'));
  const environment = [0];
  library.func('bool spvParseTargetEnv(const char *, _Out_ int *)')('spv1.6', environment);
  const optimizer = library.func<unknown>('void *spvOptimizerCreate(int)')(environment[0]);
  const options = library.func<unknown>('void *spvOptimizerOptionsCreate()')();
  library.func('void spvOptimizerOptionsSetRunValidator(void *, bool)')(options, false);
  const run = library.func('int spvOptimizerRun(void *, const void *, size_t, _Out_ void **, void *)');
  const destroy = library.func('void spvBinaryDestroy(void *)');

  return (bytes) => {
    const binary = [null];
    if (run(optimizer, bytes, bytes.length / 4, binary, options) !== 0) throw new Error('spirv-opt failed');
    destroy(binary[0]);
    return undefined;
  };
}

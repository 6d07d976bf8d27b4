import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installNpmPackages } from '@shader/conformance';
import type { Translate } from '../route.js';

/** An object in WebAssembly memory. */
interface Handle {
  free(): void;
}

interface Naga {
  parseSpirv(bytes: Uint8Array): Handle;
  validate(module: Handle): Handle;
  writeHlsl(module: Handle, info: Handle, options: { shaderModel: string }): string;
}

async function loadNaga(): Promise<Naga> {
  const folder = await installNpmPackages('naga', ['naga-wasm@30.1.0']);
  const entry = createRequire(path.join(folder, 'package.json')).resolve('naga-wasm');
  return import(pathToFileURL(entry).href);
}

export async function loadNagaToHlsl(): Promise<Translate> {
  const naga = await loadNaga();
  return (bytes) => {
    const module = naga.parseSpirv(bytes);
    let info: Handle | undefined;
    try {
      // Not optional: naga's writers need what its validator learns.
      info = naga.validate(module);
      return naga.writeHlsl(module, info, { shaderModel: '6_0' });
    } finally {
      info?.free();
      module.free();
    }
  };
}

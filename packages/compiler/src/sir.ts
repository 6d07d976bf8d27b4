// The stored form as a target, with the same shape as the writers.
import { type Module, type Output, selectEntryPoints, ShaderError } from '@shader/ir';
import { encode, type EncodeOptions } from '@shader/ir-binary';
import { unchangedOutput } from './unchanged.js';

export interface SirOptions extends EncodeOptions {
  /** The entry point to keep. By default all of them are kept. */
  entryPoint?: string;
}

export type SirOutput = Output<Uint8Array>;

export function withEntryPoint(module: Module, name: string | undefined): Module {
  return name === undefined ? module : { ...module, entryPoints: selectEntryPoints(module, name) };
}

export function writeSir(whole: Module, options: SirOptions): SirOutput {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || !['overrides', 'bindings', 'flipY', 'guards', 'origins', 'lineInfo'].includes(name))
      continue;
    throw new ShaderError('option', `a .sir file holds the module as it is; give '${name}' when translating the file`);
  }
  const module = withEntryPoint(whole, options.entryPoint);
  return unchangedOutput(module, encode(module, options), options);
}

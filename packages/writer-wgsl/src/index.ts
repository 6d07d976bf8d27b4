import { lowerToWords, type Module, reportingBugs, specializeCalls } from '@shader/ir';
import { canPass } from './lower/calls.js';
import { checkOptions, type WgslOptions, type WgslOutput } from './options.js';
import { printModule } from './print/module.js';
import { Writer } from './writer.js';

export type { ExceededLimit, WgslBinding, WgslOptions, WgslOutput, WgslOverride } from './options.js';

/** Writes a module as WGSL, or throws a `ShaderError` that names what WGSL cannot say. */
export function writeWgsl(module: Module, options: WgslOptions = {}): WgslOutput {
  return reportingBugs(() => {
    checkOptions(options);
    return printModule(new Writer(specializeCalls(lowerToWords(module, 'any'), canPass), options));
  });
}

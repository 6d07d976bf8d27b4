import { checkOrigin, lowerToWords, type Module, reportingBugs, specializeCalls } from '@shader/ir';
import { needsWords } from './lower/buffers.js';
import { canPass } from './lower/calls.js';
import { checkOptions, type WgslOptions, type WgslOutput } from './options.js';
import { printModule } from './print/module.js';
import { Writer } from './writer.js';

export type { ExceededLimit, WgslBinding, WgslOptions, WgslOutput, WgslOverride } from './options.js';

/** Writes a module as WGSL, or throws a `ShaderError` that names what WGSL cannot say. */
export function writeWgsl(module: Module, options: WgslOptions = {}): WgslOutput {
  checkOrigin(module);
  return reportingBugs(() => {
    checkOptions(options);
    const allowed = [...(options.languageExtensions ?? [])];
    const writer = new Writer(
      specializeCalls(lowerToWords(module, { lacksHalfWords: true }), canPass),
      options,
      allowed,
    );
    // Which buffers WGSL cannot declare depends on the atomics and the overrides, so it takes a writer to tell.
    const inWords = lowerToWords(writer.module, {
      picks: (variable) => needsWords(writer, variable),
      lengthOf: (array) => writer.overrides.lengthOf(array),
      lacksHalfWords: true,
    });
    return printModule(inWords === writer.module ? writer : new Writer(inWords, options, allowed));
  });
}

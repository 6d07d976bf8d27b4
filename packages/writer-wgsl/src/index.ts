import { checkOrigin, lowerToWords, type Module, reportingBugs, specializeCalls } from '@shader/ir';
import { cannotShareType, findWritableAliases, mergeAliases } from './lower/aliases.js';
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
    const lowered = lowerBuffers(writer);
    return printModule(lowered === writer.module ? writer : new Writer(lowered, options, allowed));
  });
}

/** Which buffers WGSL cannot declare depends on the atomics and the overrides, so it takes a writer to tell. */
function lowerBuffers(writer: Writer): Module {
  const aliases = findWritableAliases(writer);
  const untyped = aliases.filter((each) => cannotShareType(writer, each));
  const inWords = lowerToWords(writer.module, {
    picks: (variable) => needsWords(writer, variable) || untyped.some((set) => set.includes(variable)),
    lengthOf: (array) => writer.overrides.lengthOf(array),
    lacksHalfWords: true,
  });
  return aliases.length > 0 ? mergeAliases(inWords, writer.module, aliases) : inWords;
}

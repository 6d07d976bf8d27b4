import { lowerToWords, type Module, reportingBugs, specializeCalls } from '@shader/ir';
import { pointerRule } from './lower/calls.js';
import type { HlslOptions, HlslOutput } from './options.js';
import { printModule } from './print/module.js';
import { Writer } from './writer.js';

export { shaderModels } from './options.js';
export type { HlslBinding, HlslMacro, HlslOptions, HlslOutput, RegisterClass, ShaderModel } from './options.js';

/** Writes a module as HLSL, or throws a `ShaderError` that names what HLSL cannot say. */
export function writeHlsl(module: Module, options: HlslOptions = {}): HlslOutput {
  return reportingBugs(() => {
    const lowered = lowerToWords(module, 'any');
    return printModule(new Writer(specializeCalls(lowered, pointerRule(lowered)), options));
  });
}

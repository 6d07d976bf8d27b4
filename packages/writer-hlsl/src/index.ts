import {
  applyGuards,
  checkOrigin,
  lowerToWords,
  type Module,
  reportingBugs,
  specializeCalls,
  type TargetGuarantees,
} from '@shader/ir';
import { pointerRule } from './lower/calls.js';
import { type HlslOptions, type HlslOutput, modelNumber } from './options.js';
import { printModule } from './print/module.js';
import { Writer } from './writer.js';

export { shaderModels } from './options.js';
export type { HlslBinding, HlslMacro, HlslOptions, HlslOutput, RegisterClass, ShaderModel } from './options.js';

/** Writes a module as HLSL, or throws a `ShaderError` that names what HLSL cannot say. */
export function writeHlsl(module: Module, options: HlslOptions = {}): HlslOutput {
  checkOrigin(module);
  return reportingBugs(() => {
    const lowered = applyGuards(lowerToWords(module), options, guaranteesOf(options));
    return printModule(new Writer(specializeCalls(lowered, pointerRule(lowered)), options));
  });
}

/** DXC assumes that signed arithmetic does not overflow, and FXC that `abs` is never negative. */
function guaranteesOf({ shaderModel }: HlslOptions): TargetGuarantees {
  const isFxc = modelNumber(shaderModel) < 60;
  return {
    boundsBuffers: true,
    boundsTextures: true,
    masksShifts: true,
    wrapsSignedArithmetic: isFxc,
    wrapsAbs: !isFxc,
    hasSignedRemainder: true,
    keepsPadding: true,
    demotes: !isFxc,
  };
}

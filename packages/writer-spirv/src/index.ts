import {
  applyGuards,
  checkOrigin,
  type Instruction,
  isUnaliased,
  extendedAlignmentBreakers,
  lowerToWords,
  type Module,
  Op,
  reportingBugs,
  spaceOf,
  specializeCalls,
  type TargetGuarantees,
} from '@shader/ir';
import type { SpirvOptions, SpirvOutput } from './options.js';
import { printModule } from './print/module.js';
import { Writer } from './writer.js';

export { spirvVersions } from './options.js';
export type { SpecializationConstant, SpirvOptions, SpirvOutput, SpirvVersion } from './options.js';

/** Writes a module as SPIR-V for Vulkan. */
export function writeSpirv(module: Module, options: SpirvOptions = {}): SpirvOutput {
  checkOrigin(module);
  return reportingBugs(() => {
    const lowered = applyGuards(
      lowerToWords(module, { picks: extendedAlignmentBreakers() }),
      options,
      guaranteesOf(options),
    );
    return printModule(new Writer(specializeCalls(lowered, canPass), options));
  });
}

/** An argument must be a handle, or a whole variable that the callee has no other way to. */
function canPass(pointer: Instruction, args: readonly Instruction[]): boolean {
  if (spaceOf(pointer) === 'handle') return pointer.op !== Op.Access;
  return spaceOf(pointer) === 'function' && pointer.op !== Op.Access && isUnaliased(pointer, args);
}

/** What Vulkan gives without optional features. */
function guaranteesOf({ version }: SpirvOptions): TargetGuarantees {
  return {
    boundsBuffers: false,
    boundsTextures: false,
    masksShifts: false,
    wrapsSignedArithmetic: true,
    wrapsAbs: true,
    hasSignedRemainder: false,
    keepsPadding: false,
    demotes: version === '1.6',
  };
}

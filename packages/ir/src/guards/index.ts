// Spells out what a source promises, with `Flag.Defined` or by wrapping its integers, where the target does not give it
// and nothing proves it needless. Writers then see only plain instructions.
import { checkOverrideUses } from '../analysis/override-errors.js';
import { Overrides } from '../analysis/overrides.js';
import { Flag } from '../enums.js';
import type { Instruction } from '../instruction.js';
import type { Module } from '../module.js';
import { selectEntryPoints, type WriterOptions } from '../output.js';
import { someInstruction } from '../values.js';
import { mayNotWrap } from './arithmetic.js';
import { checkGuardOptions, type TargetGuarantees } from './options.js';
import { Rewriter } from './rewriter.js';
import { Survey } from './survey.js';

/**
 * The module with its guards, or the module itself if it needs none. Throws an `option` error if the given overrides
 * break a rule that no guard can mend.
 */
export function applyGuards(module: Module, options: WriterOptions, target: TargetGuarantees): Module {
  checkGuardOptions(options.guards);
  const hasPromises = makesPromises(module);
  if (!hasPromises && !reliesOnWrapping(module, target)) return module;
  const overrides = new Overrides(module, options.overrides);
  if (hasPromises && overrides.given.size > 0)
    checkOverrideUses(module, selectEntryPoints(module, options.entryPoint), overrides);
  const survey = new Survey(module, overrides.given, options.guards, target);
  return survey.isAnythingNeeded ? new Rewriter(survey).rewrite() : module;
}

function makesPromises({ mayPromise, globals, functions }: Module): boolean {
  return mayPromise && (globals.some(isDefined) || functions.some(({ body }) => someInstruction(body, isDefined)));
}

function reliesOnWrapping({ functions }: Module, target: TargetGuarantees): boolean {
  if (target.wrapsSignedArithmetic && target.wrapsAbs) return false;
  return functions.some(({ body }) => someInstruction(body, (each) => mayNotWrap(each, target)));
}

function isDefined({ flags }: Instruction): boolean {
  return (flags & Flag.Defined) !== 0;
}

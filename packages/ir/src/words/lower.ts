// Some memory cannot be declared with the types that a shader reads it as: a buffer that has views, or one whose layout
// the target has no way to say. Such a variable becomes an array of words, a pointer into it becomes an offset, and a
// load or a store takes its value apart into words.
import { Builder } from '../builder.js';
import type { Instruction } from '../instruction.js';
import type { Module } from '../module.js';
import { WordCopier } from './copier.js';
import { WordMemory } from './memory.js';
import { declareWords, findWordVariables, type WordOptions } from './variables.js';
import { Variants } from './variants.js';

/**
 * The module without views, and with words for the buffers that `options` picks. It is the module itself if that has
 * neither. The accesses that it adds have `Flag.Defined`, so guards must come after it.
 */
export function lowerToWords(module: Module, options: WordOptions = {}): Module {
  const found = findWordVariables(module, options);
  if (found.length === 0) return module;
  const builder = new Builder(module.locate, { ...module, globals: [] });
  const words = new Map<Instruction, Instruction>(
    found.map((each) => [each.variable, declareWords(builder, each, options)]),
  );
  const variants = new Variants(module, words);
  const memory = new WordMemory(builder);
  for (const variant of variants.inOrder()) variant.copy = new WordCopier(builder, memory, variants, variant).copy();
  for (const entry of module.entryPoints) builder.entryPoint({ ...entry, function: variants.copyOf(entry) });
  // Resources keep their order, which the host sees.
  return { ...builder.finish(), globals: module.globals.map((global) => words.get(global) ?? global) };
}

import { disassemble } from '@shader/ir';
import { type Input, readInput } from './input.js';
import { formsOf, unlessRefused } from './seeds.js';
import { write, writerOptions } from './writers.js';

/** The work of each reader and each writer on one shader, by name. Those that refuse it are left out. */
export function stepsFor(source: Input): Map<string, () => unknown> {
  const module = unlessRefused(() => readInput(source));
  if (!module) return new Map();
  const steps: [string, () => unknown][] = formsOf(source).map((form) => [
    `read ${form.format}`,
    () => readInput(form),
  ]);
  for (const [writer, options] of Object.entries(writerOptions(0)))
    steps.push([`write ${writer}`, () => write(module, options)]);
  steps.push(['write ir', () => disassemble(module)]);
  return new Map(steps.filter(([, work]) => unlessRefused(work)));
}

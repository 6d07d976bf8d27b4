// Small shaders in IR text, with their guards.
import {
  applyGuards,
  disassemble,
  type Module,
  parse,
  type TargetGuarantees,
  validate,
  type WriterOptions,
} from '../index.js';

export const bareTarget: TargetGuarantees = {
  boundsBuffers: false,
  boundsTextures: false,
  masksShifts: false,
  wrapsSignedArithmetic: false,
  wrapsAbs: false,
  hasSignedRemainder: false,
  keepsPadding: false,
  demotes: false,
};

export type Settings = WriterOptions & Partial<TargetGuarantees>;

/** A compute shader in which `%x`, `%y` (i32), `%u`, `%v` (u32) and `%f` (f32) are known only at run time. */
export function shader(
  declarations: string,
  body: string,
  entry = 'compute @main [workgroup_size(4u, 2u, 1u)]',
): string {
  const inputs = Object.entries({ x: 'i32', y: 'i32', u: 'u32', v: 'u32', f: 'f32' });
  return [
    ...inputs.map(([name, type]) => `%${name}_in = variable private ${type}`),
    declarations,
    'function @main() {',
    ...inputs.map(([name]) => `%${name} = load %${name}_in`),
    body,
    `}\nentry_point ${entry}`,
  ].join('\n');
}

/** Also checks that the result is valid, and that the original is unchanged. */
export function guarded(source: string, settings: Settings = {}): Module {
  const module = parse(source);
  const before = disassemble(module);
  const result = applyGuards(module, settings, { ...bareTarget, ...settings });
  validate(result);
  expect(disassemble(module)).toBe(before);
  return result;
}

/** The text on one line, with `_` for every value without a name. */
export function guardedText(source: string, settings?: Settings): string {
  return disassemble(guarded(source, settings)).replace(/%\d+/g, '_').replace(/\s+/g, ' ');
}

export function needsGuard(source: string, settings: Settings = {}): boolean {
  const module = parse(source);
  return applyGuards(module, settings, { ...bareTarget, ...settings }) !== module;
}

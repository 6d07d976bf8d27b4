import { disassemble, ShaderError, validate } from '@shader/ir';
import { readWgsl, type WgslReaderOptions } from '../index.js';

/** The error that reading gives, or undefined if the source is accepted as a valid module. */
export function errorOf(source: string, options?: WgslReaderOptions) {
  let module;
  try {
    module = readWgsl(source, options);
  } catch (error) {
    if (error instanceof ShaderError && error.code !== 'internal') return error;
    throw error;
  }
  validate(module);
  return undefined;
}

/** Runs a table of sources, each with a part of the first error's message, or with nothing if it is accepted. */
export function checkVerdicts(rows: string[][], wrap = (source: string) => source) {
  it.each(rows.map(([source, message]) => ({ source, message })))('$source', ({ source, message }) => {
    const found = errorOf(wrap(source))?.diagnostics.find(({ severity }) => severity === 'error')?.message;
    if (message) expect(found).toContain(message);
    else expect(found).toBeUndefined();
  });
}

export const inFunction = (body: string) => `fn f() { ${body} }`;

/** The lines of a module's IR, without indentation, as one line. */
export function irOf(source: string) {
  return disassemble(readWgsl(source))
    .trim()
    .replace(/\s*\n\s*/g, '; ');
}

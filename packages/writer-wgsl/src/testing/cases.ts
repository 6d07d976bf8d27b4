// Every text that a test writes is also read back, with no language extension but those that it declares.
import { checksFor } from '@shader/emit/testing';
import { parse } from '@shader/ir';
import { readWgsl } from '@shader/reader-wgsl';
import { type WgslOptions, type WgslOutput, writeWgsl } from '../index.js';

export { absent, compute, fragment, operation, program, refusal, vertex } from '@shader/emit/testing';

/** A source with a `fn` is WGSL, and any other is IR text. */
export function write(source: string, options?: WgslOptions): WgslOutput {
  const output = writeWgsl(/\bfn /.test(source) ? readWgsl(source) : parse(source), options);
  readWgsl(output.code, { languageExtensions: output.requires });
  return output;
}

export const { flatCode, expectCode, writes, refuses } = checksFor(write);

export function warningsOf(source: string, options?: WgslOptions): string[] {
  return write(source, options).warnings.map(({ message }) => message);
}

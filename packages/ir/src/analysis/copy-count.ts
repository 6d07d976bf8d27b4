import { ShaderError } from '../error.js';
import { limits } from '../limits.js';
import type { ShaderFunction } from '../module.js';
import { forEachInstruction } from '../values.js';

/** Holds the copies of functions to a limit, since calls that pass pointers on can double them at every level. */
export class CopyCount {
  /** For each function's id, whether it has had its first copy, which takes the original's place and adds nothing. */
  private readonly isCopied: boolean[] = [];
  private parts = 0;

  add({ id, parameters, body }: ShaderFunction): void {
    if (!this.isCopied[id]) return void (this.isCopied[id] = true);
    this.parts += parameters.length;
    forEachInstruction(body, ({ args }) => void (this.parts += Math.max(args.length, 1)));
    if (this.parts > limits.expansion)
      throw new ShaderError('limit', 'copying functions for their pointers makes too much code');
  }
}

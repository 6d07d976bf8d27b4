import { ShaderError } from '@shader/ir';
import { magicNumber } from '../words.js';
import { Encoder } from './encoder.js';
import { IdNumbering } from './ids.js';
import { Tokens } from './tokens.js';

export interface AssembleOptions {
  /** By default the version in a leading `; Version: 1.x` comment, or else 1.6. */
  version?: '1.0' | '1.1' | '1.2' | '1.3' | '1.4' | '1.5' | '1.6';
  /** Makes `%12` id 12. By default all ids are numbered in order of first use, as spirv-as does. */
  preserveNumericIds?: boolean;
  /** The file name to put in errors. */
  file?: string;
}

const boundIndex = 3;

/** Assembles text in the syntax of spirv-as. The module is not validated. */
export function assemble(text: string, options: AssembleOptions = {}): Uint32Array {
  if (typeof text !== 'string') throw new ShaderError('invalid', 'SPIR-V assembly must be given as a string');
  const source = text.replace(/^\ufeff/, '');
  const tokens = new Tokens(source, options.file);
  const ids = new IdNumbering();
  if (options.preserveNumericIds) for (const token of tokens.all) ids.preserve(token.text);

  const words = [magicNumber, versionWord(options, source, tokens), 0, 0, 0];
  const encoder = new Encoder(tokens, ids);
  while (!tokens.atEnd) for (const word of encoder.nextInstruction()) words.push(word);
  words[boundIndex] = ids.bound;
  return new Uint32Array(words);
}

function versionWord({ version }: AssembleOptions, source: string, tokens: Tokens): number {
  const comment = /; *Version: *(\d+\.\d+)/.exec(source.slice(0, tokens.all[0]?.offset));
  const wanted = version ?? comment?.[1] ?? '1.6';
  if (/^1\.[0-6]$/.test(wanted)) return 0x10000 | (Number(wanted[2]) << 8);
  const message = `SPIR-V version ${wanted} is not one of 1.0 to 1.6`;
  if (version !== undefined || !comment) throw new ShaderError('option', message);
  throw tokens.error({ text: comment[0], offset: comment.index }, message);
}

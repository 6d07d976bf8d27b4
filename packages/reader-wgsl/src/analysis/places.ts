// How the analyses' messages refer to the source. An instruction knows only where it starts.
import type { Instruction, Note, Position } from '@shader/ir';
import type { Source } from '../source.js';

/** The first token of what an instruction comes from. */
export function placeOf(source: Source, { position }: Instruction): Position | undefined {
  if (position < 0) return undefined;
  const token = /[*&]*\p{XID_Continue}+|&&|\|\|/uy;
  token.lastIndex = position;
  return source.positionOf({ start: position, end: token.test(source.text) ? token.lastIndex : position + 1 });
}

export function noteAt(source: Source, instruction: Instruction, message: string): Note {
  return { message, position: placeOf(source, instruction) };
}

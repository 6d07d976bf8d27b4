// Whole arrays and structs that a target can copy only part by part.
import type { ArrayType, Type } from '@shader/types';
import { type Expression, name } from './expression.js';
import { Statement } from './statement.js';
import type { EntryScaffold, TextWriter } from './text-writer.js';

/** Shorter arrays are spelled out. */
const maxUnrolledElements = 4;

export function needsLoop(type: Type): type is ArrayType {
  return type.kind === 'array' && (type.count > maxUnrolledElements || type.length !== undefined);
}

/** Counts the parts of a type that needs no loop, which are about to be spelled out. */
export function countParts(writer: TextWriter<EntryScaffold>, { count }: Type): number {
  writer.expand(count, 'copying whole arrays and structs of buffers');
  return count;
}

export function addElementLoop(
  writer: TextWriter<EntryScaffold>,
  array: ArrayType,
  addBody: (index: Expression) => void,
): void {
  const { emitter } = writer;
  const index = writer.namer.local('i');
  const header = writer.elementLoopHeader(index, array);
  const body = emitter.capture(() => addBody(name(index)));
  emitter.statements.push(Statement.compound(header, body));
}

import type { Locator, Position } from '@shader/ir';
import { malformed, newer } from '../errors.js';
import { ModuleField, PositionPart } from '../fields.js';
import type { WireReader } from './wire.js';

/** The place in the source of everything from `start` to the start of the next run. */
export interface Run {
  readonly start: number;
  readonly place: Position | undefined;
}

const allParts = PositionPart.Line | PositionPart.File | PositionPart.Column | PositionPart.Length;

export function readRuns(wire: WireReader, strings: readonly string[]): Run[] {
  const runs: Run[] = [];
  if (!wire.hasDelimited(ModuleField.Positions)) return runs;
  const outerEnd = wire.enter();
  for (let start = 0; wire.hasMore;) {
    start += wire.next();
    runs.push({ start, place: readPlace(wire, strings) });
  }
  wire.end = outerEnd;
  return runs;
}

function readPlace(wire: WireReader, strings: readonly string[]): Position | undefined {
  const parts = wire.next();
  if (parts === PositionPart.None) return undefined;
  if (parts > allParts) newer('form of position', parts);
  if (!(parts & PositionPart.Line)) malformed('a position has no line');
  const place: Position = { line: wire.next() };
  if (parts & PositionPart.File) place.file = strings[wire.next() - 1] ?? malformed('a position names no string');
  if (parts & PositionPart.Column) place.column = wire.next();
  if (parts & PositionPart.Length) place.length = wire.next();
  return place;
}

export function locatorFor(runs: readonly Run[]): Locator {
  return (position) => {
    // Finds the first run that starts after the position.
    let low = 0;
    for (let high = runs.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (runs[middle].start <= position) low = middle + 1;
      else high = middle;
    }
    const place = runs[low - 1]?.place;
    return place && { ...place };
  };
}

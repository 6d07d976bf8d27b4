import type { Locator } from '@shader/ir';
import { PositionPart } from '../fields.js';
import type { StringTable } from './strings.js';

/** Gathers source positions into runs, so that the instructions of one line cost one entry. */
export class PositionWriter {
  readonly runs: number[] = [];
  private latest: number[] = [PositionPart.None];
  private distance = 0;

  /** Without a locator, stores nothing. */
  constructor(
    private readonly locate: Locator | undefined,
    private readonly strings: StringTable,
  ) {}

  /** Takes the position of the file's next variable, override, function or instruction. */
  add(position: number): void {
    if (!this.locate) return;
    const parts = this.partsOf(position);
    if (parts.some((part, index) => part !== this.latest[index])) {
      this.runs.push(this.distance, ...parts);
      this.latest = parts;
      this.distance = 0;
    }
    this.distance++;
  }

  private partsOf(position: number): number[] {
    const place = position < 0 ? undefined : this.locate?.(position);
    if (place?.line === undefined) return [PositionPart.None];
    const parts = [PositionPart.Line, place.line];
    const addPart = (bit: PositionPart, value: number | undefined): void => {
      if (value === undefined) return;
      parts[0] |= bit;
      parts.push(value);
    };
    addPart(PositionPart.File, place.file === undefined ? undefined : this.strings.add(place.file));
    addPart(PositionPart.Column, place.column);
    addPart(PositionPart.Length, place.length);
    return parts;
  }
}

import type { Locator, Position } from '@shader/ir';

interface Line {
  /** The word from which it applies. */
  readonly start: number;
  /** Undefined where the source is unknown again. */
  readonly place: Position | undefined;
}

/** The lines of high-level source that a module's debug information names. */
export class SourceLines {
  private readonly lines: Line[] = [];

  set(start: number, file: string | undefined, line: number, column: number): void {
    this.lines.push({ start, place: column > 0 ? { file, line, column } : { file, line } });
  }

  clear(start: number): void {
    if (this.lines.at(-1)?.place) this.lines.push({ start, place: undefined });
  }

  /** An instruction's position is its word offset. */
  readonly locate: Locator = (wordOffset) => {
    if (wordOffset < 0) return undefined;
    let low = 0;
    for (let high = this.lines.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.lines[middle].start <= wordOffset) low = middle + 1;
      else high = middle;
    }
    return { ...this.lines[low - 1]?.place, wordOffset };
  };
}

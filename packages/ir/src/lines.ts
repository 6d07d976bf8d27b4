/** What ends a line in WGSL. Every text that is read counts its lines so, since one formatter shows them all. */
export const lineBreak = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;

/** Finds the line and column of an offset. Lines are only counted once something asks for one. */
export class Lines {
  private starts: number[] | undefined = undefined;

  constructor(
    private readonly text: string,
    private readonly file: string | undefined,
  ) {}

  positionOf(offset: number): { file?: string; line: number; column: number } {
    const starts = (this.starts ??= this.findStarts());
    let line = 0;
    for (let high = starts.length; line < high;) {
      const middle = (line + high) >>> 1;
      if (starts[middle] <= offset) line = middle + 1;
      else high = middle;
    }
    const column = offset - starts[line - 1] + 1;
    return this.file === undefined ? { line, column } : { file: this.file, line, column };
  }

  private findStarts(): number[] {
    const starts = [0];
    for (const match of this.text.matchAll(lineBreak)) starts.push(match.index + match[0].length);
    return starts;
  }
}

// `OpLine`, for the `lineInfo` option. One holds until the next, or until its block ends.
import type { Position } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import type { Writer } from '../writer.js';
import { Section, withString } from './section.js';

export class LineInfo {
  /** The names of files, which come before all other debug instructions. */
  readonly strings = new Section();
  private readonly fileIds = new Map<string, number>();
  private current: Position | undefined = undefined;

  constructor(private readonly writer: Writer) {}

  /** Says that what follows comes from an IR position. */
  moveTo(position: number): void {
    const { writer, current } = this;
    const place = writer.module.locate(position);
    if (!place?.line) {
      if (current) writer.code.add(Opcode.NoLine, []);
      this.current = undefined;
    } else if (place.line !== current?.line || place.column !== current.column || place.file !== current.file) {
      this.current = place;
      writer.code.add(Opcode.Line, [this.fileId(place.file ?? ''), place.line, place.column ?? 0]);
    }
  }

  beginBlock(): void {
    this.current = undefined;
  }

  private fileId(file: string): number {
    let id = this.fileIds.get(file);
    if (id === undefined) {
      this.fileIds.set(file, (id = this.writer.newId()));
      this.strings.add(Opcode.String, withString([id], file));
    }
    return id;
  }
}

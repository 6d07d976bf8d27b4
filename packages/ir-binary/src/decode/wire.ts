// Fields come in the order of their numbers, so a message is read by asking for each in turn. Whatever is left at its
// end was not understood, and is refused. Bounds are checked here, since pbf trusts its input.
import { PbfReader } from 'pbf';
import { malformed, newer } from '../errors.js';

declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

const varint = 0;
const delimited = 2;
/** Length-delimited fields from this number on never change what a shader means. */
const firstSkippableField = 1000;
/** A longer string would be too many arguments for one call. */
const longestPlainString = 1024;

export class WireReader extends PbfReader {
  /** Where the current message or packed field ends. */
  end: number;

  constructor(bytes: Uint8Array, start: number) {
    super(bytes);
    this.pos = start;
    this.end = bytes.length;
  }

  get hasMore(): boolean {
    return this.pos < this.end;
  }

  /** Takes a uint32 that has no tag. */
  next(): number {
    const byte = this.buf[this.pos];
    if (byte < 0x80 && this.pos < this.end) {
      this.pos++;
      return byte;
    }
    return this.nextUpTo(0xffff_ffff);
  }

  uint(field: number): number {
    return this.accept(field, varint) ? this.next() : 0;
  }

  optional(field: number): number | undefined {
    return this.accept(field, varint) ? this.next() : undefined;
  }

  uint64(field: number): number {
    return this.accept(field, varint) ? this.nextUpTo(Number.MAX_SAFE_INTEGER) : 0;
  }

  bool(field: number): boolean {
    return this.uint(field) !== 0;
  }

  packed(field: number): number[] {
    const values: number[] = [];
    if (!this.hasDelimited(field)) return values;
    const outerEnd = this.enter();
    while (this.hasMore) values.push(this.next());
    this.end = outerEnd;
    return values;
  }

  /** Takes the tag of a message, string or packed field, if it comes next. */
  hasDelimited(field: number): boolean {
    return this.accept(field, delimited);
  }

  /** Takes the tag of whichever message of a oneof comes next, and gives its field. */
  oneOf(lastField: number): number {
    const tag = this.next();
    if (tag < 8 || tag >>> 3 > lastField || (tag & 7) !== delimited) refuseField(tag, lastField);
    return tag >>> 3;
  }

  /** Takes a length, and stays within it. Gives the end to go back to. */
  enter(): number {
    const outerEnd = this.end;
    const length = this.nextLength();
    this.end = this.pos + length;
    return outerEnd;
  }

  /** Ends a message, whose fields are numbered from 1 to `lastField`. */
  leave(outerEnd: number, lastField: number): void {
    while (this.hasMore) {
      const tag = this.next();
      if (tag >>> 3 < firstSkippableField || (tag & 7) !== delimited) refuseField(tag, lastField);
      this.skipDelimited();
    }
    this.end = outerEnd;
  }

  /** Takes a length and that many bytes, and gives the offset of the first. */
  skipDelimited(): number {
    const length = this.nextLength();
    return (this.pos += length) - length;
  }

  string(): string {
    const start = this.skipDelimited();
    const { buf, pos } = this;
    if (pos - start > longestPlainString) return decodeUtf8(buf.subarray(start, pos));
    const codes = new Array<number>(pos - start);
    for (let index = start; index < pos; index++) {
      if (buf[index] >= 0x80) return decodeUtf8(buf.subarray(start, pos));
      codes[index - start] = buf[index];
    }
    return String.fromCharCode(...codes);
  }

  private accept(field: number, wireType: number): boolean {
    const start = this.pos;
    if (start < this.end && this.next() === ((field << 3) | wireType)) return true;
    this.pos = start;
    return false;
  }

  private nextLength(): number {
    const length = this.next();
    return length <= this.end - this.pos ? length : malformed('a field runs past the end of its message');
  }

  private nextUpTo(highest: number): number {
    const end = Math.min(this.end, this.pos + 10);
    let last = this.pos;
    while (last < end && this.buf[last] >= 0x80) last++;
    if (last >= end) malformed('a number is missing or has no end');
    const value = this.readVarint();
    return value <= highest ? value : malformed('a number is too large');
  }
}

function refuseField(tag: number, lastField: number): never {
  const field = tag >>> 3;
  if (field <= lastField) malformed(`field ${field} is out of order or has the wrong wire type`);
  return newer('field', field);
}

function decodeUtf8(bytes: Uint8Array): string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return malformed('a string is not UTF-8');
  }
}

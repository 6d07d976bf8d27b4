// Damages a .sir file as a tree of protobuf fields. Lengths and the checksum are mended, or the damage would never get
// past the header.
import type { Random } from '../edits/random.js';
import { edgeNumbers, hostileNames } from './hostile.js';
import { corrupted, rearranged, Vocabulary } from './pieces.js';

/** `path` is the numbers of the fields that lead to it, as in ir.proto. A string is held as its bytes. */
type Field = { readonly number: number; readonly path: string } & (
  | { readonly kind: 'message'; readonly fields: readonly Field[] }
  | { readonly kind: 'varint' | 'packed' | 'string'; readonly values: readonly number[] }
);

const headerSize = 15;
const messagePath = /^\.7(\.\d+|\.4\.3|\.7\.2)?$/;
const codePath = /^\.7\.(1\.1|4\.4)$/;
const stringPath = '.5';

export class SirMutator {
  private readonly seeds: (readonly Field[])[];
  private readonly header: Uint8Array;
  /** The fields that each kind of message has, and the operations that have each shape. */
  private readonly fields = new Vocabulary<Field>();
  private readonly operations = new Vocabulary<number>();

  constructor(files: readonly Uint8Array[]) {
    this.header = files[0]?.slice(0, headerSize);
    this.seeds = files.map((file) => parseFields(file.subarray(headerSize), ''));
    for (const fields of this.seeds) this.learn(fields, '');
  }

  mutate(seed: number, changeCount: number, random: Random): Uint8Array {
    let fields = this.seeds[seed];
    for (let count = 0; count < changeCount; count++) fields = this.change(fields, '', random);
    const content = Uint8Array.from(serialize(fields));
    const choice = random.below(40);
    const file = this.sealed(choice === 0 ? corrupted(content, random) : content);
    return choice === 1 ? corrupted(file, random) : file;
  }

  private learn(fields: readonly Field[], path: string): void {
    for (const field of fields) {
      if (field.kind === 'message') this.learn(field.fields, field.path);
      else if (!codePath.test(field.path)) this.fields.add(path, field);
      else for (const [op, shape] of instructionsOf(field.values)) this.operations.add(`${op >> 4} ${shape >> 4}`, op);
    }
  }

  private change(fields: readonly Field[], path: string, random: Random): readonly Field[] {
    const isWrapper = path === '.7';
    if (!isWrapper && random.below(12) === 0) return rearranged(fields, random.pick(this.seeds), random);
    const added = path && (fields.length === 0 || random.below(5) === 0) && this.fields.pick(path, random);
    if (added) return [...fields.filter(({ number }) => number !== added.number), added].sort(byNumber);
    if (fields.length === 0) return fields;
    // The later of two picks, since functions stand last and hold most of a module.
    const index = Math.max(random.below(fields.length), random.below(fields.length));
    return fields.with(index, this.changed(fields[index], random));
  }

  private changed(field: Field, random: Random): Field {
    if (field.kind === 'message') return { ...field, fields: this.change(field.fields, field.path, random) };
    if (field.kind === 'string') return { ...field, values: [...new TextEncoder().encode(random.pick(hostileNames))] };
    if (!codePath.test(field.path)) return { ...field, values: withOtherNumber(field.values, random) };
    const instructions = instructionsOf(field.values);
    const choice = random.below(4);
    if (choice === 0 || instructions.length === 0)
      return { ...field, values: rearranged(instructions, instructions, random).flat() };
    const row = random.below(instructions.length);
    const [op, shape, ...rest] = instructions[row];
    instructions[row] =
      choice === 1
        ? [this.operations.pick(`${op >> 4} ${shape >> 4}`, random) ?? op, shape, ...rest]
        : [op, shape, ...withOtherNumber(rest, random)];
    return { ...field, values: instructions.flat() };
  }

  private sealed(content: Uint8Array): Uint8Array {
    const file = new Uint8Array(headerSize + content.length);
    file.set(this.header);
    file.set(content, headerSize);
    const view = new DataView(file.buffer);
    view.setUint32(6, file.length, true);
    view.setUint32(11, adler32(content), true);
    return file;
  }
}

function byNumber(a: Field, b: Field): number {
  return a.number - b.number;
}

/** The lowest bit of a reference says which list it is into, so most steps are even. */
function withOtherNumber(values: readonly number[], random: Random): readonly number[] {
  if (values.length === 0) return values;
  const index = random.below(values.length);
  const stepped = Math.abs(values[index] + random.pick([-8, -4, -2, -2, -1, 1, 2, 2, 4, 8, 32]));
  return values.with(index, random.below(4) === 0 ? random.pick(edgeNumbers) : stepped);
}

/** Splits code by the shapes of its instructions. A marker has no shape, so a case's values may be split wrongly. */
function instructionsOf(code: readonly number[]): number[][] {
  const instructions: number[][] = [];
  for (let start = 0, end: number; start + 1 < code.length; start = end) {
    const shape = code[start] === 0 ? 0 : code[start + 1];
    end = start + 2 + (shape >>> 4) + (shape & 1);
    if (shape & 2) end += 1 + (code[end] ?? 0);
    end += (shape & 4 ? 1 : 0) + (shape & 8 ? 1 : 0);
    instructions.push(code.slice(start, end));
  }
  return instructions;
}

function parseFields(bytes: Uint8Array, outerPath: string): Field[] {
  const fields: Field[] = [];
  for (const cursor = { bytes, at: 0 }; cursor.at < bytes.length;) {
    const [tag, value] = [takeVarint(cursor), takeVarint(cursor)];
    const place = { number: tag >>> 3, path: `${outerPath}.${tag >>> 3}` };
    if ((tag & 7) === 0) fields.push({ ...place, kind: 'varint', values: [value] });
    else fields.push(parseDelimited(bytes.subarray(cursor.at, (cursor.at += value)), place));
  }
  return fields;
}

function parseDelimited(bytes: Uint8Array, place: { number: number; path: string }): Field {
  if (messagePath.test(place.path)) return { ...place, kind: 'message', fields: parseFields(bytes, place.path) };
  if (place.path === stringPath) return { ...place, kind: 'string', values: [...bytes] };
  const values: number[] = [];
  for (const cursor = { bytes, at: 0 }; cursor.at < bytes.length;) values.push(takeVarint(cursor));
  return { ...place, kind: 'packed', values };
}

function takeVarint(cursor: { bytes: Uint8Array; at: number }): number {
  for (let value = 0, scale = 1; ; scale *= 0x80) {
    const byte = cursor.bytes[cursor.at++];
    value += (byte & 0x7f) * scale;
    if (!(byte >= 0x80)) return value;
  }
}

function serialize(fields: readonly Field[]): number[] {
  const bytes: number[] = [];
  for (const field of fields) {
    const content = contentOf(field);
    putVarint(bytes, field.number * 8 + (field.kind === 'varint' ? 0 : 2));
    if (field.kind !== 'varint') putVarint(bytes, content.length);
    for (const byte of content) bytes.push(byte);
  }
  return bytes;
}

function contentOf(field: Field): readonly number[] {
  if (field.kind === 'message') return serialize(field.fields);
  if (field.kind === 'string') return field.values;
  const bytes: number[] = [];
  for (const value of field.values) putVarint(bytes, value);
  return bytes;
}

function putVarint(bytes: number[], value: number): void {
  for (; value >= 0x80; value = Math.floor(value / 0x80)) bytes.push((value % 0x80) | 0x80);
  bytes.push(value);
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 0x1_0000 + low;
}

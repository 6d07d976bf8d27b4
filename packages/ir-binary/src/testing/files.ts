import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { disassemble, ShaderError } from '@shader/ir';
import { PbfWriter } from 'pbf';
import { headerSize, writeHeader } from '../header.js';
import { decode } from '../index.js';

export const sampleFolder = path.join(__dirname, '../../fixtures/format-1');

export const samples = readdirSync(sampleFolder)
  .filter((file) => file.endsWith('.sir'))
  .map((file) => ({
    name: path.basename(file, '.sir'),
    bytes: new Uint8Array(readFileSync(path.join(sampleFolder, file))),
    text: readFileSync(path.join(sampleFolder, file.replace(/sir$/, 'ir')), 'utf8'),
  }));

/** The text of the module in some bytes, or the code and message with which they are refused. */
export function outcome(bytes: Uint8Array): string {
  try {
    return disassemble(decode(bytes));
  } catch (error) {
    if (error instanceof ShaderError) return `${error.code}: ${error.message}`;
    throw error;
  }
}

/** A file with a right header before any content. */
export function sealed(content: ArrayLike<number>): Uint8Array {
  const file = new Uint8Array(headerSize + content.length);
  file.set(content, headerSize);
  writeHeader(file);
  return file;
}

function written(write: (wire: PbfWriter) => void): number[] {
  const wire = new PbfWriter();
  write(wire);
  return Array.from(wire.finish());
}

export function uint(field: number, value: number): number[] {
  return written((wire) => wire.writeVarintField(field, value));
}

export function packed(field: number, values: number[]): number[] {
  return written((wire) => wire.writePackedVarint(field, values));
}

export function message(field: number, ...fields: number[][]): number[] {
  return written((wire) => wire.writeBytesField(field, Uint8Array.from(fields.flat())));
}

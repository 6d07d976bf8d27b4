// A file starts with three fixed32 fields: the magic number, the size and the checksum. No format changes them, so any
// release can tell a damaged file from a truncated or a newer one.
import { damaged, truncated } from './errors.js';

/** The format that `encode` writes, and the highest that `decode` reads. */
export const formatVersion = 1;

/** The tag of field 1, then "SIR" and the byte at which DOS stops printing a file. */
const magic = [0x0d, 0x53, 0x49, 0x52, 0x1a];
const sizeOffset = 5;
const sizeTag = 0x15;
const checksumOffset = 10;
const checksumTag = 0x1d;
export const headerSize = 15;

/** Whether bytes start with the magic number of a `.sir` file. */
export function isSir(input: Uint8Array | ArrayBuffer): boolean {
  const bytes = toBytes(input);
  return magic.every((byte, index) => bytes[index] === byte);
}

export function toBytes(input: Uint8Array | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(input) ? input : new Uint8Array(input);
}

/** Fills in the header of a file whose other bytes are final. */
export function writeHeader(file: Uint8Array): void {
  const view = new DataView(file.buffer, file.byteOffset, headerSize);
  file.set(magic);
  file[sizeOffset] = sizeTag;
  view.setUint32(sizeOffset + 1, file.length, true);
  file[checksumOffset] = checksumTag;
  view.setUint32(checksumOffset + 1, checksumOf(file), true);
}

export function checkHeader(file: Uint8Array): void {
  for (let index = 0; index < magic.length && index < file.length; index++) {
    if (file[index] !== magic[index]) damaged('it lacks the magic number, so it may not be a .sir file at all');
  }
  if (file.length < headerSize) truncated('it ends inside its header');
  if (file[sizeOffset] !== sizeTag || file[checksumOffset] !== checksumTag) damaged('its header is malformed');
  const size = fixed32At(file, sizeOffset + 1);
  // The checksum leaves the size out: if it holds, then it is the size that is wrong, and no byte is missing.
  const isIntact = fixed32At(file, checksumOffset + 1) === checksumOf(file);
  if (file.length < size && !isIntact) truncated(`it has ${file.length} of ${size} bytes`);
  if (file.length !== size) damaged(`it has ${file.length} bytes, and its header says ${size}`);
  if (!isIntact) damaged('its checksum is wrong');
}

function fixed32At(bytes: Uint8Array, offset: number): number {
  return (bytes[offset] | (bytes[offset + 1] << 8) | (bytes[offset + 2] << 16) | (bytes[offset + 3] << 24)) >>> 0;
}

/** The Adler-32 of what follows the header. Unlike a CRC, it needs no table. */
function checksumOf(file: Uint8Array): number {
  const modulus = 65521;
  // Over so many bytes, the sums stay below 2^31.
  const runLength = 3800;
  let low = 1;
  let high = 0;
  for (let index = headerSize; index < file.length; low %= modulus, high %= modulus) {
    for (const end = Math.min(index + runLength, file.length); index < end; index++) {
      low = (low + file[index]) | 0;
      high = (high + low) | 0;
    }
  }
  return ((high << 16) | low) >>> 0;
}

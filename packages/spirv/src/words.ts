import { ShaderError } from '@shader/ir';

/** The first word of every module. */
export const magicNumber = 0x07230203;

const swappedMagicNumber = 0x03022307;
const headerBytes = 20;

/**
 * The words of a module in this machine's byte order. The result shares the input's memory when the input is aligned
 * and already in that order, so the caller must not write to it.
 */
export function toWords(input: Uint8Array | Uint32Array | ArrayBuffer): Uint32Array {
  const words = viewAsWords(ArrayBuffer.isView(input) ? input : viewBuffer(input));
  if (words[0] === magicNumber) return words;
  if (words[0] === swappedMagicNumber) return words.map(swapBytes);
  const message = `not a SPIR-V module: it starts with ${hex(words[0])}, not the magic number ${hex(magicNumber)}`;
  throw new ShaderError('invalid', message, { wordOffset: 0 });
}

function viewBuffer(buffer: ArrayBuffer): Uint8Array {
  // Not `instanceof`, which fails for a buffer from another realm.
  if (typeof buffer?.byteLength === 'number') return new Uint8Array(buffer);
  throw new ShaderError('invalid', 'SPIR-V must be given as a Uint8Array, a Uint32Array or an ArrayBuffer');
}

function viewAsWords({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint32Array {
  if (byteLength < headerBytes) {
    const message = `not a SPIR-V module: it has ${byteLength} bytes, and the header alone takes ${headerBytes}`;
    throw new ShaderError('invalid', message, { wordOffset: 0 });
  }
  if (byteLength % 4 !== 0) {
    const message = `not a whole SPIR-V module: its length, ${byteLength} bytes, is not a multiple of 4`;
    throw new ShaderError('invalid', message, { wordOffset: byteLength >>> 2 });
  }
  if (byteOffset % 4 === 0) return new Uint32Array(buffer, byteOffset, byteLength / 4);
  return new Uint32Array(buffer.slice(byteOffset, byteOffset + byteLength));
}

function swapBytes(word: number): number {
  return (word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24);
}

function hex(word: number): string {
  return `0x${word.toString(16).padStart(8, '0')}`;
}

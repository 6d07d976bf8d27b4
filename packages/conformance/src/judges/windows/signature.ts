// Reads the signatures out of FXC's bytecode, which is a list of chunks with four-letter names.
import type { SignatureElement, Signatures } from '../verdict.js';

const chunkCountOffset = 28;
const chunkHeaderBytes = 8;
const elementBytes = 24;
/** A shader with minimum precision has a word for the stream before each element, and one for the precision after it. */
const longElementBytes = 32;

export function readSignatures(bytecode: Buffer): Signatures {
  return { inputs: readSignature(bytecode, 'ISG'), outputs: readSignature(bytecode, 'OSG') };
}

/** The register of each input, by its semantic and index, such as `TEXCOORD2`. */
export function inputRegisters(bytecode: Buffer): Record<string, number> {
  return Object.fromEntries(readSignature(bytecode, 'ISG').map(({ semantic, register }) => [semantic, register]));
}

function readSignature(bytecode: Buffer, prefix: string): SignatureElement[] {
  const word = (offset: number): number => bytecode.readUInt32LE(offset);
  const chunks = Array.from({ length: word(chunkCountOffset) }, (_, index) => word(chunkCountOffset + 4 + 4 * index));
  const chunk = chunks.find((offset) => bytecode.toString('latin1', offset, offset + 3) === prefix);
  if (chunk === undefined) return [];
  const isLong = bytecode.toString('latin1', chunk + 3, chunk + 4) === '1';
  const start = chunk + chunkHeaderBytes;
  return Array.from({ length: word(start) }, (_, index) => {
    const element = start + word(start + 4) + (isLong ? index * longElementBytes + 4 : index * elementBytes);
    const name = start + word(element);
    return {
      semantic: bytecode.toString('latin1', name, bytecode.indexOf(0, name)) + word(element + 4),
      componentType: word(element + 12),
      register: word(element + 16) | 0,
      mask: bytecode[element + 20],
    };
  });
}

// Reads the input signature out of FXC's bytecode, which is a list of chunks with four-letter names.

const chunkCountOffset = 28;
const chunkHeaderBytes = 8;
const elementBytes = 24;

/** The register of each input, by its semantic and index, such as `TEXCOORD2`. */
export function inputRegisters(bytecode: Buffer): Record<string, number> {
  const word = (offset: number): number => bytecode.readUInt32LE(offset);
  const chunks = Array.from({ length: word(chunkCountOffset) }, (_, index) => word(chunkCountOffset + 4 + 4 * index));
  const chunk = chunks.find((offset) => bytecode.toString('latin1', offset, offset + 4) === 'ISGN');
  if (chunk === undefined) return {};
  const start = chunk + chunkHeaderBytes;
  const registers: Record<string, number> = {};
  for (let index = 0; index < word(start); index++) {
    const element = start + word(start + 4) + index * elementBytes;
    const name = start + word(element);
    registers[bytecode.toString('latin1', name, bytecode.indexOf(0, name)) + word(element + 4)] = word(element + 16);
  }
  return registers;
}

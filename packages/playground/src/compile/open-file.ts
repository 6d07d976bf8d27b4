import { decodeSir, isSir } from '@shader/compiler';
import { disassemble as disassembleIr } from '@shader/ir';
import { magicNumber } from '@shader/spirv';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import { type Language, languages, maxSourceLength, type Source } from '../project.js';

/** A file as text that can be edited: a binary becomes its assembly. Throws if it holds no shader. */
export function openFile(fileName: string, bytes: Uint8Array): Source {
  const [, name = fileName, suffix = ''] = /^(.+)\.(wgsl|spv|spvasm|sir|ir)$/is.exec(fileName) ?? [];
  const [language, text] = toText(suffix.toLowerCase(), bytes);
  if (text.length > maxSourceLength) throw new Error('it is too large to edit');
  return { name, language, text };
}

function toText(extension: string, bytes: Uint8Array): [Language, string] {
  if (isSpirv(bytes)) return ['spvasm', disassembleSpirv(bytes)];
  if (isSir(bytes) || extension === 'sir') return ['ir', disassembleIr(decodeSir(bytes))];
  if (extension === 'spv') throw new Error('it does not start with the magic number of SPIR-V');
  return [languages.find((language) => language === extension) ?? 'wgsl', decodeText(bytes)];
}

function isSpirv(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return bytes.length >= 4 && [true, false].some((littleEndian) => view.getUint32(0, littleEndian) === magicNumber);
}

function decodeText(bytes: Uint8Array): string {
  try {
    if (!bytes.includes(0)) return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // It gets the message below.
  }
  throw new Error('it is not SPIR-V, a .sir file or UTF-8 text');
}

import { decodeSir, read } from '@shader/compiler';
import { type Module, parse } from '@shader/ir';
import { assemble } from '@shader/spirv/text';

/** What can be read, by file extension. */
export const formats = ['spv', 'sir', 'wgsl', 'spvasm', 'ir'] as const;
export type Format = (typeof formats)[number];

export type Input =
  | { readonly format: 'spv' | 'sir'; readonly content: Uint8Array }
  | { readonly format: 'wgsl' | 'spvasm' | 'ir'; readonly content: string };

export function readInput({ format, content }: Input): Module {
  switch (format) {
    case 'sir':
      return decodeSir(content);
    case 'spvasm':
      return read(assemble(content));
    case 'ir':
      return parse(content);
    default:
      return read(content);
  }
}

export function bytesOf({ buffer, byteOffset, byteLength }: Uint32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

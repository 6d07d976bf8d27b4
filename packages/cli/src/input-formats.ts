import path from 'node:path';
import { decodeSir, isSir, read, type ReadOptions } from '@shader/compiler';
import { type Module, parse, ShaderError } from '@shader/ir';
import { magicNumber } from '@shader/spirv/binary';
import { assemble } from '@shader/spirv/text';

/** What the compiler takes. SPIR-V stays as it is, so that even a module which cannot be read can be disassembled. */
export type Shader = Uint8Array | Uint32Array | Module;

type InputFormat =
  | { recognizes(bytes: Uint8Array): boolean; decode(bytes: Uint8Array): Shader }
  | {
      /** A line that only this format has. */
      readonly hallmark: RegExp;
      parse(text: string, options: ReadOptions): Shader;
    };

/** By the name that `--from` takes, which is also the extension. */
export const inputFormats = {
  spv: { recognizes: isSpirv, decode: (bytes) => bytes },
  sir: { recognizes: isSir, decode: decodeSir },
  spvasm: {
    hallmark: /^[ \t]*(%\S+[ \t]*=[ \t]*)?Op[A-Z]/m,
    parse: (text, { file }) => assemble(text, { file }),
  },
  wgsl: {
    hallmark:
      /^[ \t]*(@\w|(fn|alias|override|enable|requires)\s|var[\s<]|const_assert|diagnostic\s*\(|(const\s+|struct\s+\w+\s*\{\s*)\w+\s*[:=])/m,
    parse: read,
  },
  ir: {
    hallmark: /^[ \t]*(%|struct \$|function @)/m,
    parse: (text, { file }) => parse(text, { file }),
  },
} satisfies Record<string, InputFormat>;
export type InputFormatName = keyof typeof inputFormats;

export const inputFormatNames = Object.keys(inputFormats) as InputFormatName[];

export function formatOfExtension(file: string): InputFormatName | undefined {
  const extension = path.extname(file).slice(1).toLowerCase();
  return inputFormatNames.find((name) => name === extension);
}

function isSpirv(bytes: Uint8Array): boolean {
  const start = new DataView(Uint8Array.from({ length: 4 }, (_, index) => bytes[index]).buffer);
  return start.getUint32(0, true) === magicNumber || start.getUint32(0, false) === magicNumber;
}

/** The format of a file, unless the user has named one. */
export function formatOf(file: string, bytes: Uint8Array, named: InputFormatName | undefined): InputFormatName {
  const format = named ?? formatOfExtension(file);
  // An empty WGSL module is valid.
  if (bytes.length === 0 && format !== 'wgsl') throw new ShaderError('invalid', 'the input is empty');
  return format ?? formatOfContents(bytes);
}

function formatOfContents(bytes: Uint8Array): InputFormatName {
  const found = inputFormatNames.find((name) => {
    const format: InputFormat = inputFormats[name];
    return 'hallmark' in format ? format.hallmark.test(new TextDecoder().decode(bytes)) : format.recognizes(bytes);
  });
  if (found) return found;
  const expected = 'SPIR-V, a .sir file, or WGSL, SPIR-V assembly or IR text in UTF-8';
  throw new ShaderError('invalid', `the input is in no known format; expected ${expected}`);
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ShaderError('invalid', 'the input is not UTF-8 text; save it as UTF-8, or name its format with --from');
  }
}

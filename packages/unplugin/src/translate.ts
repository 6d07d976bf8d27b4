// A shader file as a JavaScript module of plain data.
import { compile, type CompileOptions, read, reflect, ShaderError, type Source } from '@shader/compiler';
import type { Diagnostic } from '@shader/ir';
import type { ImportTarget } from './types.js';

/** WGSL is text, and `read` tells the two binary formats apart by itself. */
export function decodeSource(path: string, bytes: Uint8Array): Source {
  if (!/\.wgsl$/i.test(path)) return bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new ShaderError('invalid', 'the file is not UTF-8 text');
  }
}

export function translate(
  source: Source,
  options: CompileOptions<ImportTarget>,
): { code: string; warnings: Diagnostic[] } {
  const module = read(source, options);
  const { warnings, ...output } = compile(module, options);
  const reflection = 'reflection' in output ? output.reflection : reflect(module, options);
  return { code: printModule({ ...output, reflection }), warnings };
}

/** Each field is a named export too, so that a bundler can drop those that are not imported. */
function printModule(fields: Record<string, unknown>): string {
  const names = Object.keys(fields).filter((name) => fields[name] !== undefined);
  const declarations = names.map((name) => `export const ${name} = ${printValue(fields[name])};\n`);
  return `${declarations.join('')}export default { ${names.join(', ')} };\n`;
}

function printValue(value: unknown): string {
  return value instanceof Uint8Array || value instanceof Uint32Array
    ? `/* @__PURE__ */ new ${value.constructor.name}([${value.join()}])`
    : JSON.stringify(value);
}

import { type Module, ShaderError } from '@shader/ir';
import { readSpirv } from '@shader/reader-spirv';
import { type HlslOptions, type HlslOutput, writeHlsl } from '@shader/writer-hlsl';

export { ShaderError } from '@shader/ir';
export { shaderModels } from '@shader/writer-hlsl';
export type { HlslOptions, HlslOutput, ShaderModel } from '@shader/writer-hlsl';

/** A SPIR-V module. */
export type Source = Uint8Array | Uint32Array | ArrayBuffer;

export interface ReadOptions {
  /** Reads only the entry points of this name. */
  entryPoint?: string;
}

export type CompileOptions = { to: 'hlsl' } & HlslOptions;

export function read(source: Source, options: ReadOptions = {}): Module {
  return readSpirv(source, options);
}

/** Translates a shader, or a module that has been read already. */
export function compile(input: Source | Module, options: CompileOptions): HlslOutput {
  if (options?.to !== 'hlsl')
    throw new ShaderError('option', `'to' must be 'hlsl', not ${JSON.stringify(options?.to)}`);
  return writeHlsl(isModule(input) ? input : read(input, options), options);
}

function isModule(input: Source | Module): input is Module {
  return typeof input === 'object' && input !== null && 'entryPoints' in input;
}

import { type Module, ShaderError } from '@shader/ir';
import { decode, isSir } from '@shader/ir-binary';
import { readSpirv } from '@shader/reader-spirv';
import { readWgsl, type WgslReaderOptions } from '@shader/reader-wgsl';
import type { ReflectOptions } from '@shader/reflect';
import { type HlslOptions, type HlslOutput, writeHlsl } from '@shader/writer-hlsl';
import { type SpirvOptions, type SpirvOutput, writeSpirv } from '@shader/writer-spirv';
import { type WgslOptions, type WgslOutput, writeWgsl } from '@shader/writer-wgsl';
import { type ReflectionOutput, type WebgpuOutput, writeJson, writeTypeScript, writeWebgpu } from './reflection.js';
import { type SirOptions, type SirOutput, withEntryPoint, writeSir } from './sir.js';

/** WGSL text, a SPIR-V module, or the bytes of a `.sir` file. */
export type Source = string | Uint8Array | Uint32Array | ArrayBuffer;

export interface ReadOptions extends WgslReaderOptions {
  /** Keeps only the entry points of this name. All of a WGSL source is still checked. */
  entryPoint?: string;
}

/** The options and the output of each target. */
interface Targets {
  hlsl: { options: HlslOptions; output: HlslOutput };
  spirv: { options: SpirvOptions; output: SpirvOutput };
  wgsl: { options: WgslOptions; output: WgslOutput };
  sir: { options: SirOptions; output: SirOutput };
  json: { options: ReflectOptions; output: ReflectionOutput };
  ts: { options: ReflectOptions; output: ReflectionOutput };
  webgpu: { options: WgslOptions; output: WebgpuOutput };
}

/** What `compile` can write. */
export type Target = keyof Targets;
/** The target, with the options of the reader and of that target's writer. */
export type CompileOptions<To extends Target = Target> = { to: To } & ReadOptions & Targets[To]['options'];
/** What the target's writer returns. */
export type CompileOutput<To extends Target = Target> = Targets[To]['output'];

const writers: { [To in Target]: (module: Module, options: Targets[To]['options']) => Targets[To]['output'] } = {
  hlsl: writeHlsl,
  spirv: writeSpirv,
  wgsl: writeWgsl,
  sir: writeSir,
  json: writeJson,
  ts: writeTypeScript,
  webgpu: writeWebgpu,
};

/** Every value of the option `to`. */
export const targets = /* @__PURE__ */ Object.keys(writers) as readonly Target[];

/** Reads and checks a shader, so that it can be compiled several times. A string is WGSL; bytes are SPIR-V or `.sir`. */
export function read(source: Source, options: ReadOptions = {}): Module {
  if (typeof source === 'string') return withEntryPoint(readWgsl(source, options), options.entryPoint);
  return isStored(source) ? withEntryPoint(decode(source), options.entryPoint) : readSpirv(source, options);
}

/** Translates a shader, or a module that has been read already. */
export function compile<To extends Target>(input: Source | Module, options: CompileOptions<To>): CompileOutput<To> {
  if (!Object.hasOwn(writers, options?.to)) {
    throw new ShaderError(
      'option',
      `'to' must be one of '${targets.join("', '")}', not ${JSON.stringify(options?.to)}`,
    );
  }
  const write: (module: Module, options: Targets[To]['options']) => Targets[To]['output'] = writers[options.to];
  return write(isModule(input) ? input : read(input, options), options);
}

function isStored(source: Source): source is Uint8Array | ArrayBuffer {
  return typeof source === 'object' && isSir(source as Uint8Array | ArrayBuffer);
}

export function isModule(input: Source | Module): input is Module {
  return typeof input === 'object' && input !== null && 'entryPoints' in input;
}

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

export { guardNames, ShaderError } from '@shader/ir';
export type { GuardName, GuardOptions } from '@shader/ir';
export { decode as decodeSir, isSir } from '@shader/ir-binary';
export { languageExtensions } from '@shader/reader-wgsl';
export type { LanguageExtension } from '@shader/reader-wgsl';
export { shaderModels } from '@shader/writer-hlsl';
export type { HlslOptions, HlslOutput, ShaderModel } from '@shader/writer-hlsl';

export { spirvVersions } from '@shader/writer-spirv';
export type { SpirvOptions, SpirvOutput, SpirvVersion } from '@shader/writer-spirv';

export type { ExceededLimit, WgslBinding, WgslOptions, WgslOutput, WgslOverride } from '@shader/writer-wgsl';

export { mergeLayouts, reflect } from '@shader/reflect';
export type { PipelineLayout, ReflectedData, Reflection, ReflectOptions, StageLayout } from '@shader/reflect';
export type { ReflectionOutput, WebgpuOutput } from './reflection.js';

export type { SirOptions, SirOutput } from './sir.js';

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

export type Target = keyof Targets;
export type CompileOptions<To extends Target = Target> = { to: To } & ReadOptions & Targets[To]['options'];

const writers: { [To in Target]: (module: Module, options: Targets[To]['options']) => Targets[To]['output'] } = {
  hlsl: writeHlsl,
  spirv: writeSpirv,
  wgsl: writeWgsl,
  sir: writeSir,
  json: writeJson,
  ts: writeTypeScript,
  webgpu: writeWebgpu,
};

export const targets = /* @__PURE__ */ Object.keys(writers) as readonly Target[];

export function read(source: Source, options: ReadOptions = {}): Module {
  if (typeof source === 'string') return withEntryPoint(readWgsl(source, options), options.entryPoint);
  return isStored(source) ? withEntryPoint(decode(source), options.entryPoint) : readSpirv(source, options);
}

/** Translates a shader, or a module that has been read already. */
export function compile<To extends Target>(input: Source | Module, options: CompileOptions<To>): Targets[To]['output'] {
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

function isModule(input: Source | Module): input is Module {
  return typeof input === 'object' && input !== null && 'entryPoints' in input;
}

import {
  compile,
  type HlslOptions,
  read,
  type SirOptions,
  type SpirvOptions,
  type WgslOptions,
  type WgslOutput,
} from '@shader/compiler';
import { type Diagnostic, disassemble, type Module, type Origin, type Output, ShaderError } from '@shader/ir';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import type { Shader } from './input-formats.js';

export type TranslationOptions = HlslOptions & SpirvOptions & WgslOptions & SirOptions;

/** What a writer gives, as far as the command shows it. */
export interface Translation extends Partial<Pick<Output<string>, 'bindings'>> {
  code: string | Uint8Array;
  warnings?: readonly Diagnostic[];
  origins?: readonly Origin[];
  compilerFlags?: readonly string[];
  exceededLimits?: WgslOutput['exceededLimits'];
}

export interface OutputFormat {
  readonly extension: string;
  readonly isBinary?: boolean;
  /** The options that have an effect on it. */
  readonly options: readonly (keyof TranslationOptions)[];
  translate(shader: Shader, options: TranslationOptions): Translation;
}

const wgslOptions: OutputFormat['options'] = [
  'entryPoint',
  'overrides',
  'bindings',
  'flipY',
  'zeroBases',
  'ignorePointSize',
  'ignorePointCoord',
  'pushConstants',
  'formats',
  'minify',
];

/** By the name that `--to` takes. */
export const outputFormats: Readonly<Record<string, OutputFormat>> = {
  hlsl: {
    extension: '.hlsl',
    options: [
      'entryPoint',
      'overrides',
      'bindings',
      'flipY',
      'guards',
      'origins',
      'lineInfo',
      'shaderModel',
      'zeroBases',
      'ignorePointSize',
    ],
    translate: (shader, options) => compile(shader, { ...options, to: 'hlsl' }),
  },
  spirv: {
    extension: '.spv',
    isBinary: true,
    options: [
      'entryPoint',
      'overrides',
      'bindings',
      'flipY',
      'guards',
      'lineInfo',
      'version',
      'names',
      'writePointSize',
    ],
    translate: toSpirv,
  },
  wgsl: {
    extension: '.wgsl',
    options: [...wgslOptions, 'origins'],
    translate: (shader, options) => compile(shader, { ...options, to: 'wgsl' }),
  },
  sir: {
    extension: '.sir',
    isBinary: true,
    options: ['entryPoint', 'names', 'positions'],
    translate: (shader, options) => compile(shader, { ...options, to: 'sir' }),
  },
  json: {
    extension: '.json',
    options: ['entryPoint', 'overrides'],
    translate: (shader, options) => compile(shader, { ...options, to: 'json' }),
  },
  ts: {
    extension: '.ts',
    options: ['overrides'],
    translate: (shader, options) => compile(shader, { ...options, to: 'ts' }),
  },
  webgpu: { extension: '.webgpu.json', options: wgslOptions, translate: toWebgpu },
  ir: { extension: '.ir', options: [], translate: toIr },
  spvasm: { extension: '.spvasm', options: [], translate: toSpirvAssembly },
};

/** What `--check` does with no `--to`. */
export const readingOnly: OutputFormat = {
  extension: '',
  options: [],
  translate: (shader) => ({ code: '', warnings: moduleOf(shader).warnings }),
};

export function moduleOf(shader: Shader): Module {
  return ArrayBuffer.isView(shader) ? read(shader) : shader;
}

function toSpirv(shader: Shader, options: TranslationOptions): Translation {
  const output = compile(shader, { ...options, to: 'spirv' });
  const { buffer, byteOffset, byteLength } = output.code;
  return { ...output, code: new Uint8Array(buffer, byteOffset, byteLength) };
}

/** All that it takes to create a pipeline, in one file. */
function toWebgpu(shader: Shader, options: TranslationOptions): Translation {
  const output = compile(shader, { ...options, to: 'webgpu' });
  const { code, layouts, bindings, overrides, enables, exceededLimits } = output;
  const file = { code, layouts, bindings, overrides, enables, exceededLimits };
  return { ...output, code: `${JSON.stringify(file, undefined, 2)}\n` };
}

function toIr(shader: Shader): Translation {
  const module = moduleOf(shader);
  return { code: disassemble(module), warnings: module.warnings };
}

function toSpirvAssembly(shader: Shader): Translation {
  if (!ArrayBuffer.isView(shader)) throw new ShaderError('option', '--to spvasm needs SPIR-V as its input');
  return { code: disassembleSpirv(shader) };
}

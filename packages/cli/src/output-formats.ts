import { compile, read, type HlslOptions } from '@shader/compiler';
import { type Diagnostic, disassemble, type Module, type Output, ShaderError } from '@shader/ir';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import type { Shader } from './input-formats.js';

export type TranslationOptions = HlslOptions;

/** What a writer gives, as far as the command shows it. */
export interface Translation extends Partial<Pick<Output<string>, 'bindings'>> {
  code: string;
  warnings?: readonly Diagnostic[];
  compilerFlags?: readonly string[];
}

interface OutputFormat {
  readonly extension: string;
  /** The options that have an effect on it. */
  readonly options: readonly (keyof TranslationOptions)[];
  translate(shader: Shader, options: TranslationOptions): Translation;
}

/** By the name that `--to` takes. */
export const outputFormats: Readonly<Record<string, OutputFormat>> = {
  hlsl: {
    extension: '.hlsl',
    options: ['entryPoint', 'overrides', 'flipY', 'shaderModel', 'zeroBases', 'ignorePointSize'],
    translate: (shader, options) => compile(shader, { ...options, to: 'hlsl' }),
  },
  ir: { extension: '.ir', options: [], translate: toIr },
  spvasm: { extension: '.spvasm', options: [], translate: toSpirvAssembly },
};

function toIr(shader: Shader): Translation {
  const module: Module = ArrayBuffer.isView(shader) ? read(shader) : shader;
  return { code: disassemble(module), warnings: module.warnings };
}

function toSpirvAssembly(shader: Shader): Translation {
  if (!ArrayBuffer.isView(shader)) throw new ShaderError('option', '--to spvasm needs SPIR-V as its input');
  return { code: disassembleSpirv(shader) };
}

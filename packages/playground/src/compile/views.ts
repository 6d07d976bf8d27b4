import { compile, reflect } from '@shader/compiler';
import { type Diagnostic, disassemble as disassembleIr, type Module } from '@shader/ir';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import { diagramsOf } from '../layout/diagram.js';
import type { View } from '../project.js';
import type { CompilerOptions } from './options.js';
import type { Rendering } from './result.js';

export interface Job {
  readonly module: Module;
  readonly options: CompilerOptions;
  /** Runs the work that counts as compiling. */
  timed<Value>(work: () => Value): Value;
}

/** `warnings` is absent where no writer adds to the reader's. */
type Written = Rendering & { readonly warnings?: readonly Diagnostic[] };

export const writeView: Record<View, (job: Job) => Written> = {
  hlsl({ module, options, timed }) {
    const { code, warnings, bindings, compilerFlags } = timed(() => compile(module, { ...options, to: 'hlsl' }));
    const needs = compilerFlags.length > 0 ? [`Compile this with ${compilerFlags.join(' ')}.`] : [];
    return { ...asText(code, 'hlsl'), warnings, bindings, needs };
  },

  wgsl({ module, options, timed }) {
    const { code, warnings, bindings, exceededLimits } = timed(() => compile(module, { ...options, to: 'wgsl' }));
    const needs = exceededLimits.map(({ limit, needed }) => `The device needs a ${limit} of ${needed}.`);
    return { ...asText(code, 'wgsl'), warnings, bindings, needs };
  },

  spirv({ module, options, timed }) {
    const { code, warnings, bindings } = timed(() => compile(module, { ...options, to: 'spirv' }));
    return { text: disassembleSpirv(code), files: [{ extension: 'spv', contents: code }], warnings, bindings };
  },

  ir({ module, timed }) {
    const { text, files } = asText(
      timed(() => disassembleIr(module)),
      'ir',
    );
    return { text, files: [...files, { extension: 'sir', contents: compile(module, { to: 'sir' }).code }] };
  },

  json({ module, options, timed }) {
    return asText(timed(() => compile(module, { ...options, to: 'json' })).code, 'json');
  },

  layouts({ module, options: { overrides }, timed }) {
    return { text: '', files: [], diagrams: diagramsOf(timed(() => reflect(module, { overrides }))) };
  },

  ts({ module, options: { overrides }, timed }) {
    return asText(timed(() => compile(module, { overrides, to: 'ts' })).code, 'ts');
  },
};

function asText(text: string, extension: string): Rendering {
  return { text, files: [{ extension, contents: text }] };
}

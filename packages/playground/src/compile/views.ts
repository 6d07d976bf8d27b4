import { compile, reflect } from '@shader/compiler';
import { type Diagnostic, disassemble as disassembleIr, type Module, type Origin } from '@shader/ir';
import { disassemble as disassembleSpirv } from '@shader/spirv/text';
import { diagramsOf } from '../layout/diagram.js';
import type { View } from '../project.js';
import type { CompilerOptions } from './options.js';
import { irOrigins, spirvOrigins } from './origins.js';
import type { Rendering } from './result.js';

export interface Job {
  readonly module: Module;
  readonly options: CompilerOptions;
  /** Runs the work that counts as compiling. */
  timed<Value>(work: () => Value): Value;
}

interface Written extends Rendering {
  /** Absent where no writer adds to the reader's. */
  readonly warnings?: readonly Diagnostic[];
  readonly origins?: readonly Origin[];
}

export const writeView: Record<View, (job: Job) => Written> = {
  hlsl({ module, options, timed }) {
    const output = timed(() => compile(module, { ...options, origins: true, to: 'hlsl' }));
    const { code, warnings, origins, bindings, compilerFlags } = output;
    const needs = compilerFlags.length > 0 ? [`Compile this with ${compilerFlags.join(' ')}.`] : [];
    return { ...asText(code, 'hlsl'), warnings, origins, bindings, needs };
  },

  wgsl({ module, options, timed }) {
    const output = timed(() => compile(module, { ...options, origins: true, to: 'wgsl' }));
    const { code, warnings, origins, bindings, exceededLimits } = output;
    const needs = exceededLimits.map(({ limit, needed }) => `The device needs a ${limit} of ${needed}.`);
    return { ...asText(code, 'wgsl'), warnings, origins, bindings, needs };
  },

  spirv({ module, options, timed }) {
    const { code, warnings, bindings } = timed(() => compile(module, { ...options, to: 'spirv' }));
    const text = disassembleSpirv(code);
    const origins = spirvOrigins(text, compile(module, { ...options, lineInfo: true, to: 'spirv' }).code);
    return { text, files: [{ extension: 'spv', contents: code }], warnings, origins, bindings };
  },

  ir({ module, timed }) {
    const text = timed(() => disassembleIr(module));
    const stored = { extension: 'sir', contents: compile(module, { to: 'sir' }).code };
    return { text, files: [{ extension: 'ir', contents: text }, stored], origins: irOrigins(text, module) };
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

// What the host needs beside the code, as targets with the same shape as the writers.
import type { Module, Output } from '@shader/ir';
import {
  generateTypeScript,
  reflect,
  type Reflection,
  type ReflectOptions,
  type StageLayout,
  webgpuLayouts,
} from '@shader/reflect';
import { type WgslOptions, type WgslOutput, writeWgsl } from '@shader/writer-wgsl';
import { withEntryPoint } from './sir.js';
import { unchangedOutput } from './unchanged.js';

export interface ReflectionOutput extends Output<string> {
  reflection: Reflection;
}

export interface WebgpuOutput extends WgslOutput {
  /** One for each entry point. */
  layouts: StageLayout[];
  reflection: Reflection;
}

export function writeJson(module: Module, options: ReflectOptions): ReflectionOutput {
  return writeReflection(module, options, (reflection) => `${JSON.stringify(reflection, undefined, 2)}\n`);
}

export function writeTypeScript(module: Module, options: ReflectOptions): ReflectionOutput {
  return writeReflection(module, options, generateTypeScript);
}

export function writeWebgpu(module: Module, options: WgslOptions): WebgpuOutput {
  const output = writeWgsl(module, options);
  const reflection = reflect(module, options);
  return { ...output, layouts: webgpuLayouts(reflection, output), reflection };
}

function writeReflection(
  whole: Module,
  options: ReflectOptions,
  print: (given: Reflection) => string,
): ReflectionOutput {
  const module = withEntryPoint(whole, options.entryPoint);
  const reflection = reflect(module, options);
  return { ...unchangedOutput(module, print(reflection), options), reflection };
}

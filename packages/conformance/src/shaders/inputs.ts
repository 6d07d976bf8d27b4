import type { Language } from './shader.js';

export type InputKind = 'binary' | 'assembly' | 'glsl';

export const inputPattern = '**/*.{spv,spvasm,vert,frag,comp,wgsl}';

/** The language in which a file reaches our compiler. */
export function languageOf(file: string): Language {
  return file.endsWith('.wgsl') ? 'wgsl' : 'spirv';
}

/** SPIRV-Cross's tests name their assembly `*.asm.frag` and the like. */
export function inputKind(file: string): InputKind {
  if (file.endsWith('.spv')) return 'binary';
  return /\.spvasm$|\.asm\.[^/]*$/.test(file) ? 'assembly' : 'glsl';
}

export function plainName(file: string): string {
  return `${file.replace(/\.spv(asm)?$/, '')}.spv`;
}

export function optimizedName(file: string): string {
  return plainName(file).replace(/\.spv$/, '.opt.spv');
}

/** Drops what would count one shader twice: a source beside its binary, and an optimised form beside its original. */
export function distinctInputs(files: readonly string[]): string[] {
  const present = new Set(files);
  const optimized = new Set(files.map(optimizedName));
  const isRepeated = (file: string): boolean =>
    inputKind(file) === 'binary' ? optimized.has(file) : present.has(plainName(file));
  return files.filter((file) => languageOf(file) === 'wgsl' || !isRepeated(file));
}

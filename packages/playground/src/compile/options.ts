// Which options a shader offers, and what the page's options mean to the compiler.
import { type HlslOptions, reflect, type Reflection, type SpirvOptions, type WgslOptions } from '@shader/compiler';
import { type Module, ShaderError } from '@shader/ir';
import { type TexelFormat, texelFormats } from '@shader/types';
import { isTexelFormat } from '@shader/wgsl';
import type { Options } from '../project.js';
import type { Outline, Setting } from './result.js';

export type CompilerOptions = HlslOptions & SpirvOptions & WgslOptions;

export function outlineOf(module: Module): Outline {
  const entryPoints = module.entryPoints.map(({ name, stage }) => ({ name, stage }));
  try {
    const reflection = reflect(module);
    return { entryPoints, overrides: overridesOf(reflection), formats: formatsOf(reflection) };
  } catch (error) {
    // A shader that is too large to reflect may still be translated.
    if (error instanceof ShaderError) return { entryPoints, overrides: [], formats: [] };
    throw error;
  }
}

function overridesOf({ overrides }: Reflection): Setting[] {
  return overrides.map(({ name, id, type, required, default: value }) => ({
    key: String(id ?? name),
    label: name || `id ${id}`,
    fallback: String(value ?? (required ? 'required' : 'default')),
    choices: type.name === 'bool' ? ['true', 'false'] : undefined,
  }));
}

function formatsOf({ resources }: Reflection): Setting[] {
  return resources
    .filter(({ type }) => type.kind === 'texture' && type.format === 'unknown')
    .map(({ name, group, binding }) => ({
      key: `${group}:${binding}`,
      label: name || `${group}:${binding}`,
      fallback: 'no format',
      choices: texelFormats.filter(isTexelFormat),
    }));
}

/** Leaves out what names something that the shader no longer has, since the page has no control to clear it with. */
export function toCompilerOptions(options: Options, outline: Outline): CompilerOptions {
  const overrides = valuesOf(outline.overrides, options.overrides, parseOverride);
  const formats = valuesOf(outline.formats, options.formats, (text) => text as TexelFormat);
  const entryPoint = outline.entryPoints.find(({ name }) => name === options.entryPoint)?.name;
  return { ...options, entryPoint, overrides, formats };
}

function valuesOf<Value>(
  settings: readonly Setting[],
  typed: Options['overrides'],
  parse: (text: string, setting: Setting) => Value,
): Record<string, Value> {
  const texts = new Map(typed);
  const pairs = settings.flatMap((setting): [string, Value][] => {
    const text = texts.get(setting.key)?.trim();
    return text && (setting.choices?.includes(text) ?? true) ? [[setting.key, parse(text, setting)]] : [];
  });
  return Object.fromEntries(pairs);
}

function parseOverride(text: string, { label, choices }: Setting): number | bigint | boolean {
  if (choices) return text === 'true';
  const number = Number(text);
  if (!Number.isFinite(number)) throw new ShaderError('option', `the value of '${label}' must be a number`);
  // A 64-bit integer would lose its last digits as a number.
  return !Number.isSafeInteger(number) && /^(-?\d+|0x[\da-f]+)$/i.test(text) ? BigInt(text) : number;
}

// The names that WGSL declares itself. Each is looked up once in a module, when it is first used.
import {
  bool,
  comparisonSampler,
  f16,
  f32,
  i32,
  matrixType,
  sampler,
  type TextureShape,
  texelFormats,
  type Type,
  u32,
  vectorType,
} from '@shader/types';
import { builtinFunctionNames, isBuiltinFunction } from '../builtins/index.js';
import type { Span } from '../source.js';
import { Meaning } from './meaning.js';
import type { Resolver } from './resolver.js';

type Shape = Pick<TextureShape, 'dimension'> & Partial<TextureShape>;

/** A storage texture's shape has the format `unknown` here. */
export const textureShapes: Readonly<Record<string, Shape>> = {
  texture_1d: { dimension: '1d' },
  texture_2d: { dimension: '2d' },
  texture_2d_array: { dimension: '2d', arrayed: true },
  texture_3d: { dimension: '3d' },
  texture_cube: { dimension: 'cube' },
  texture_cube_array: { dimension: 'cube', arrayed: true },
  texture_multisampled_2d: { dimension: '2d', multisampled: true },
  texture_depth_2d: { dimension: '2d', depth: true },
  texture_depth_2d_array: { dimension: '2d', arrayed: true, depth: true },
  texture_depth_cube: { dimension: 'cube', depth: true },
  texture_depth_cube_array: { dimension: 'cube', arrayed: true, depth: true },
  texture_depth_multisampled_2d: { dimension: '2d', multisampled: true, depth: true },
  texture_storage_1d: { dimension: '1d', format: 'unknown' },
  texture_storage_2d: { dimension: '2d', format: 'unknown' },
  texture_storage_2d_array: { dimension: '2d', arrayed: true, format: 'unknown' },
  texture_storage_3d: { dimension: '3d', format: 'unknown' },
};

export const addressSpaces = ['function', 'private', 'workgroup', 'uniform', 'storage', 'immediate'] as const;
export const accessModes = ['read', 'write', 'read_write'] as const;

export function isTexelFormat(name: string): boolean {
  return name !== 'unknown' && !name.startsWith('r64') && (texelFormats as readonly string[]).includes(name);
}

/** The meanings that all modules can share. */
let shared: Map<string, Meaning> | undefined;

function sharedMeanings(): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  const addType = (name: string, type: Type): unknown => meanings.set(name, Meaning.ofType(type));
  const generator = new Meaning('generator');
  const enumerant = new Meaning('enumerant');
  for (const [name, type] of Object.entries({
    bool,
    i32,
    u32,
    f32,
    f16,
    sampler,
    sampler_comparison: comparisonSampler,
  }))
    addType(name, type);
  for (const count of [2, 3, 4]) {
    meanings.set(`vec${count}`, generator);
    for (const [suffix, scalar] of Object.entries({ i: i32, u: u32, f: f32, h: f16 }))
      addType(`vec${count}${suffix}`, vectorType(scalar, count));
    for (const rows of [2, 3, 4]) {
      meanings.set(`mat${count}x${rows}`, generator);
      addType(`mat${count}x${rows}f`, matrixType(f32, count, rows));
      addType(`mat${count}x${rows}h`, matrixType(f16, count, rows));
    }
  }
  for (const name of ['array', 'atomic', 'buffer', 'ptr', 'texture_external', ...Object.keys(textureShapes)])
    meanings.set(name, generator);
  for (const name of [...addressSpaces, ...accessModes, ...texelFormats.filter(isTexelFormat)])
    meanings.set(name, enumerant);
  return meanings;
}

export function predeclaredMeaning(resolver: Resolver, name: string, span: Span): Meaning | undefined {
  const meaning = (shared ??= sharedMeanings()).get(name);
  if (meaning?.type?.bits === 16) resolver.requireEnabled('f16', span, `'${name}'`);
  return meaning ?? (isBuiltinFunction(name) ? new Meaning('builtin') : undefined);
}

export function predeclaredNames(): string[] {
  return [...(shared ??= sharedMeanings()).keys(), ...builtinFunctionNames()];
}

// The names that WGSL declares itself. Each is looked up once in a module, when it is first used.
import { enumerants, predeclaredTypes, typeGenerators } from '@shader/wgsl';
import { builtinFunctionNames } from '../builtins/index.js';
import type { Span } from '../source.js';
import { Meaning } from './meaning.js';
import type { Resolver } from './resolver.js';

/** The meanings that all modules can share. */
let shared: Map<string, Meaning> | undefined;

function sharedMeanings(): Map<string, Meaning> {
  const meanings = new Map<string, Meaning>();
  const generator = new Meaning('generator');
  const builtin = new Meaning('builtin');
  const enumerant = new Meaning('enumerant');
  for (const [name, type] of Object.entries(predeclaredTypes())) meanings.set(name, Meaning.ofType(type));
  for (const name of typeGenerators()) meanings.set(name, generator);
  for (const name of enumerants()) meanings.set(name, enumerant);
  for (const name of builtinFunctionNames()) meanings.set(name, builtin);
  return meanings;
}

export function predeclaredMeaning(resolver: Resolver, name: string, span: Span): Meaning | undefined {
  const meaning = (shared ??= sharedMeanings()).get(name);
  if (meaning?.type?.bits === 16) resolver.requireEnabled('f16', span, `'${name}'`);
  return meaning;
}

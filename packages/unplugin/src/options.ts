// Turns the query of an import into the options of `compile`, which then checks their values.
import { type CompileOptions, ShaderError } from '@shader/compiler';
import type { ImportTarget, PluginOptions, TargetOptions } from './types.js';

/** How a query spells an option: `name`, `name=text`, `name=a,b`, or `name.key=value` for each of its entries. */
type Spelling = 'flag' | 'text' | 'list' | 'table';

const reading = { entryPoint: 'text', languageExtensions: 'list' } as const;
const writing = { ...reading, overrides: 'table', bindings: 'table', guards: 'table', flipY: 'flag' } as const;
const printing = { ...writing, origins: 'flag', zeroBases: 'flag', ignorePointSize: 'flag' } as const;
const wgsl = {
  ...printing,
  pushConstants: 'table',
  formats: 'table',
  ignorePointCoord: 'flag',
  minify: 'flag',
} as const;

const spellings: { [To in ImportTarget]: Record<keyof TargetOptions<To>, Spelling> } = {
  wgsl,
  webgpu: wgsl,
  hlsl: { ...printing, shaderModel: 'text', lineInfo: 'flag' },
  spirv: { ...writing, version: 'text', names: 'flag', writePointSize: 'flag', lineInfo: 'flag' },
  sir: { ...reading, names: 'flag', positions: 'flag' },
  json: { ...reading, overrides: 'table' },
};

/** Vite's development server adds these to imports. */
const cacheKeys = ['import', 't', 'v'];

export function optionsOf(query: URLSearchParams, defaults: PluginOptions): CompileOptions<ImportTarget> {
  const to = query.get('to') ?? defaults.to ?? 'wgsl';
  if (!Object.hasOwn(spellings, to)) fail(`'to' must be one of ${list(spellings)}, not '${to}'`);
  const known: Record<string, Spelling> = spellings[to as ImportTarget];
  const options = Object.fromEntries(Object.entries(defaults).filter(([name]) => Object.hasOwn(known, name)));
  for (const [key, text] of query) {
    if (key === 'to' || cacheKeys.includes(key)) continue;
    const [name, ...path] = key.split('.');
    if (!Object.hasOwn(known, name)) fail(`the target '${to}' has no option '${name}'; it has ${list(known)}`);
    if (path.length > 0 && known[name] !== 'table') fail(`'${name}' has no entries, so '${key}' means nothing`);
    options[name] = withEntry(options[name], path, parseValue(key, text, known[name]), name);
  }
  return { ...options, to } as CompileOptions<ImportTarget>;
}

/** A misspelt default would otherwise be dropped as one for another target. */
export function checkDefaults(defaults: PluginOptions): void {
  const known = Object.assign({ to: 'text', exclude: 'text' }, ...Object.values(spellings));
  for (const name of Object.keys(defaults))
    if (!Object.hasOwn(known, name)) fail(`the shader plugin has no option '${name}'; it has ${list(known)}`);
  if (defaults.exclude !== undefined && !(defaults.exclude instanceof RegExp))
    fail("the shader plugin's 'exclude' must be a regular expression");
}

function parseValue(key: string, text: string, spelling: Spelling): unknown {
  if (spelling === 'text') return text;
  if (spelling === 'list') return text.split(',').filter(Boolean);
  if (['', 'true', 'false'].includes(text)) return text !== 'false';
  if (spelling === 'flag') fail(`'${key}' must be true or false, not '${text}'`);
  if (/^-?\d+$/.test(text) && !Number.isSafeInteger(Number(text))) return BigInt(text);
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text);
}

/** Copies the tables on the way, since they may be the plugin's defaults. */
function withEntry(table: unknown, [key, ...rest]: string[], value: unknown, name: string): unknown {
  if (key === undefined) return value;
  if (table !== undefined && typeof table !== 'object') fail(`'${name}' is given both as a whole and entry by entry`);
  const entries = new Map(Object.entries(table ?? {}));
  return Object.fromEntries(entries.set(key, withEntry(entries.get(key), rest, value, name)));
}

function list(table: object): string {
  return `'${Object.keys(table).join("', '")}'`;
}

function fail(message: string): never {
  throw new ShaderError('option', message);
}

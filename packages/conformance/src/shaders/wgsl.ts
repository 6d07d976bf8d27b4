// What the routes must know of a WGSL file, whether or not our reader accepts it.
import type { Shader, WgslFacts } from './shader.js';
import { tokenize } from './wgsl-tokens.js';

const stages = ['vertex', 'fragment', 'compute'];

export function wgslShader(name: string, text: string): Shader {
  const words = tokenize(text).map((token) => token.text);
  const placesOf = (wanted: string): number[] => words.flatMap((word, index) => (word === wanted ? [index] : []));
  const statementAt = (index: number): string[] => words.slice(index + 1, words.indexOf(';', index));
  const entryPoints = placesOf('@')
    .filter((index) => stages.includes(words[index + 1]))
    .map((index) => words[words.indexOf('fn', index) + 1]);
  const extensions = placesOf('enable')
    .flatMap(statementAt)
    .filter((word) => word !== ',');
  const overrides = flaggedOverrides(text);
  const hasNoValue = (index: number): boolean =>
    !statementAt(index).includes('=') && !(words[index + 1] in overrides) && !(idBefore(words, index) in overrides);
  const openOverrides = placesOf('override')
    .filter(hasNoValue)
    .map((index) => words[index + 1]);
  return { name, bytes: Buffer.from(text), entryPoints, wgsl: { text, extensions, overrides, openOverrides } };
}

/** The same file once for each entry point, so that each is counted. */
export function byEntryPoint(shaders: readonly Shader[]): Shader[] {
  return shaders.flatMap((shader) =>
    shader.entryPoints.map((entry) => ({ ...shader, name: `${shader.name}#${entry}`, entryPoints: [entry] })),
  );
}

/** Tint's tests say `// flags: --overrides a=1,7=2`, some with a target in brackets before `flags`. */
function flaggedOverrides(text: string): WgslFacts['overrides'] {
  const lists = [...text.matchAll(/^\/\/ *(?:\[.*\] *)?flags:.*--overrides +(\S+)/gm)].map(([, list]) => list);
  const pairs = lists.flatMap((list) => list.split(',')).map((pair) => pair.split('='));
  return Object.fromEntries(pairs.map(([key, value]) => [key, Number(value)]));
}

/** The N of an `@id(N)` before the word at `index`, or the empty string. */
function idBefore(words: readonly string[], index: number): string {
  return /^@id\((\d+)[iu]?\)$/.exec(words.slice(Math.max(index - 5, 0), index).join(''))?.[1] ?? '';
}

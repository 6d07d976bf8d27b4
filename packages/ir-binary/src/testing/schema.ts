import { readFileSync } from 'node:fs';
import path from 'node:path';

const text = readFileSync(path.join(__dirname, '../../ir.proto'), 'utf8').replace(/\/\/.*/g, '');

export function upperSnakeCase(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, '_$&').toUpperCase();
}

/** For each message and enum of ir.proto, its lines as `[type and name, number]`. */
export const definitions = new Map(
  Array.from(text.matchAll(/^(?:message|enum) (\w+) \{([^]*?)^\}/gm), ([, name, body]) => [
    name,
    Array.from(body.matchAll(/^ +(\w[\w ]*) = (\d+);/gm), ([, left, number]) => [left, Number(number)] as const),
  ]),
);

/** The numbers of a message or enum, by upper-case names without the enum's prefix. */
export function numbersOf(name: string): Record<string, number> {
  const bare = (left: string) =>
    left.includes(' ') ? left.replace(/.* /, '').toUpperCase() : left.replace(`${upperSnakeCase(name)}_`, '');
  return Object.fromEntries((definitions.get(name) ?? []).map(([left, number]) => [bare(left), number]));
}

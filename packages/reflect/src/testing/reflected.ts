import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from '@shader/ir';
import { readWgsl } from '@shader/reader-wgsl';
import { Ajv } from 'ajv';
import { reflect, type ReflectOptions } from '../index.js';

export const schema = JSON.parse(readFileSync(path.join(__dirname, '../../schema.json'), 'utf8'));
export const fitsSchema = new Ajv({ strict: true }).compile(schema);

/** Reads the IR's text form, which starts its labels with `%`, or WGSL. */
export const moduleOf = (source: string) => (source.includes('%') ? parse(source) : readWgsl(source));

/** Every result that a test sees is also checked to be plain JSON that fits the schema. */
export function reflected(source: string, options?: ReflectOptions) {
  const reflection = reflect(moduleOf(source), options);
  expect(JSON.parse(JSON.stringify(reflection))).toStrictEqual(reflection);
  expect(fitsSchema(reflection) ? [] : fitsSchema.errors).toEqual([]);
  return reflection;
}

/** A buffer of structs, each of which holds two of the one before. */
export function doubling(levels: number) {
  const structs = Array.from({ length: levels }, (_, level) => `struct S${level + 1} { a: S${level}, b: S${level} }`);
  return `struct S0 { x: f32 } ${structs.join(' ')} @group(0) @binding(0) var<storage> data: S${levels};`;
}

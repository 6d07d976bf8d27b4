import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type BindingPoint, checkBindingPoint, ShaderError } from '@shader/ir';
import { fileError } from './files.js';

/** The table in a JSON file. All of it is checked, so that a mistake does not wait for a shader that meets it. */
export function readBindings(name: string, directory: string): Record<string, BindingPoint> {
  const file = { name, path: path.resolve(directory, name) };
  let table: unknown;
  try {
    // The decoder drops a byte-order mark.
    table = JSON.parse(new TextDecoder().decode(readFileSync(file.path)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw fileError('read', file, error);
    throw new ShaderError('option', `'${name}' is not JSON in UTF-8: ${error.message}`);
  }
  if (typeof table !== 'object' || table === null || Array.isArray(table))
    throw new ShaderError('option', `'${name}' must hold a table such as { "albedo": { "group": 0, "binding": 1 } }`);
  for (const [key, point] of Object.entries(table)) checkBindingPoint(point, `'${key}' in '${name}'`);
  return table as Record<string, BindingPoint>;
}

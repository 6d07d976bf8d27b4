import path from 'node:path';
import type { Origin } from '@shader/ir';
import type { File } from './plan.js';
import type { Subject } from './reporter.js';

/** Where the map of an output goes. */
export function mapFileOf({ name, path: absolute }: File): File {
  return { name: `${name}.map`, path: absolute && `${absolute}.map` };
}

/** The code with a comment that names its map, and that map. For standard output, the comment holds the map. */
export async function attachSourceMap(
  translation: { code: string; origins: readonly Origin[] },
  input: Subject,
  output: File,
  directory: string,
): Promise<{ code: string; map?: string }> {
  // Loaded only here, so that no other call waits for it.
  const { createSourceMap } = await import('@shader/source-map');
  const folder = output.path ? path.dirname(output.path) : directory;
  const map = JSON.stringify(
    createSourceMap(translation, {
      file: output.path && path.basename(output.path),
      // The names in debug information are taken to start where the command runs, like that of the input.
      urlOf: (file) => asUrl(path.relative(folder, path.resolve(directory, file || (input.file as string)))),
      contentOf: (file) => (file === input.file ? input.source : undefined),
    }),
  );
  const url = output.path
    ? asUrl(path.basename(mapFileOf(output).path as string))
    : `data:application/json;base64,${Buffer.from(map).toString('base64')}`;
  const code = `${translation.code.trimEnd()}\n//# sourceMappingURL=${url}\n`;
  return output.path ? { code, map } : { code };
}

function asUrl(relative: string): string {
  // A round trip through UTF-8 replaces lone surrogates, which have no encoding.
  return Buffer.from(relative).toString().split(path.sep).map(encodeURIComponent).join('/');
}

import { addSegment, GenMapping, setSourceContent, toEncodedMap } from '@jridgewell/gen-mapping';
import { type Origin, reportingBugs, ShaderError } from '@shader/ir';

/** A source map of version 3, as plain JSON data. */
export interface SourceMap {
  version: 3;
  file?: string;
  sources: string[];
  sourcesContent?: (string | null)[];
  names: string[];
  mappings: string;
}

export interface SourceMapOptions {
  /** The name of the generated file. */
  file?: string;
  /** The URL to list for a source. `file` is undefined if the source has no name. By default, the name or `source`. */
  urlOf?: (file: string | undefined) => string;
  /** The text of a source, if it is to go in the map. */
  contentOf?: (file: string | undefined) => string | undefined;
}

/** The format counts in 32 bits. */
const maxNumber = 0x3fff_ffff;

/** Maps HLSL or WGSL that was written with the option `origins` back to its source. */
export function createSourceMap(output: { origins?: readonly Origin[] }, options: SourceMapOptions = {}): SourceMap {
  return reportingBugs(() => {
    const { file, urlOf = (name) => name || 'source', contentOf } = options;
    if (!output?.origins) throw new ShaderError('option', "a source map needs output written with 'origins: true'");
    const map = new GenMapping();
    const urls = new Map<string | undefined, string>();
    for (const { line, column, source } of output.origins) {
      if (!source || source.line > maxNumber || source.column > maxNumber) {
        addSegment(map, line - 1, column - 1);
        continue;
      }
      if (!urls.has(source.file)) urls.set(source.file, urlOf(source.file));
      addSegment(map, line - 1, column - 1, urls.get(source.file) as string, source.line - 1, source.column - 1);
    }
    for (const [name, url] of urls) setSourceContent(map, url, contentOf?.(name) ?? null);
    const { sources, sourcesContent, mappings } = toEncodedMap(map);
    return {
      version: 3,
      ...(file !== undefined && { file }),
      sources: [...sources] as string[],
      ...(sourcesContent?.some((content) => content !== null) && { sourcesContent: [...sourcesContent] }),
      names: [],
      mappings,
    };
  });
}

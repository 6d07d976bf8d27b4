import type { Origin } from '@shader/ir';

/** The greatest line that C's preprocessor takes. */
const maxLine = 0x7fff_ffff;

/** Gives a `#line` for each origin, in order, that a compiler would otherwise count as another line. */
export function lineDirectives(): (origin: Origin) => string | undefined {
  let file: string | undefined;
  /** What a compiler adds to a line of the output to get that of the source. */
  let shift = NaN;
  return ({ line, source }) => {
    if (!source || source.line > maxLine) return undefined;
    const isSameFile = source.file === undefined || source.file === file;
    if (isSameFile && source.line === line + shift) return undefined;
    shift = source.line - (line + 1);
    if (isSameFile) return `#line ${source.line}`;
    return `#line ${source.line} "${asLiteral((file = source.file as string))}"`;
  };
}

/** Needs no escapes, which preprocessors read in different ways, and holds no trigraph. */
function asLiteral(file: string): string {
  return file.replaceAll('\\', '/').replace(/["?\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu, '_');
}

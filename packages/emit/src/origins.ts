// Where each statement of the output comes from. Text is put together from pieces, and may then be minified, so no
// place in it is known until the end. Until then, a statement's position in the source travels in the text as a mark.
import type { Locator, Origin } from '@shader/ir';

/** For a statement that belongs to the one before it. */
const inherited = -1;
/** Ends a function. What follows comes from nowhere. */
const nowhere = -2;

/** No output holds these characters, and to a minifier they are punctuation. */
const opening = '\uE000';
const closing = '\uE001';

export function markOf(position: number): string {
  return opening + position + closing;
}

/** A function with no position is a helper. It serves many lines, and so comes from none of them. */
export function markFunction(header: string, block: string, position: number): string {
  if (position < 0) return `${header} ${block.replace(new RegExp(`${opening}-?\\d+${closing}`, 'g'), '')}`;
  return `${markOf(position)}${header} ${block}${markOf(nowhere)}`;
}

/** Takes the marks out. `directiveFor` may give a line to put before the one that an origin is on. */
export function takeOrigins(
  marked: string,
  locate: Locator,
  directiveFor?: (origin: Origin) => string | undefined,
): { code: string; origins: Origin[] } {
  const lines: string[] = [];
  const origins: Origin[] = [];
  let source: Origin['source'];
  for (const line of marked.split('\n')) {
    const [start, ...pieces] = line.split(opening);
    const first = origins.length;
    let text = start;
    for (const piece of pieces) {
      const [position, rest] = piece.split(closing);
      if (Number(position) !== inherited) source = sourceOf(locate, Number(position));
      origins.push({ line: lines.length + 1, column: text.length + 1, ...(source && { source }) });
      text += rest;
    }
    const directive = pieces.length > 0 && directiveFor?.(origins[first]);
    if (directive) {
      lines.push(directive);
      for (const origin of origins.slice(first)) origin.line++;
    }
    lines.push(text);
  }
  return { code: lines.join('\n'), origins };
}

function sourceOf(locate: Locator, position: number): Origin['source'] {
  const { file, line, column = 1 } = (position >= 0 && locate(position)) || {};
  // Debug information has line 0 for code that comes from no line.
  return line ? { ...(file !== undefined && { file }), line, column } : undefined;
}

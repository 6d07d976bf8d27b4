// Decides what became of each picture on a route.
import { isRefusal, traceOf } from '../routes/run-route.js';
import { differences, looseTolerance } from './compare.js';
import type { Original } from './originals.js';
import type { Drawn, PictureRoute, Translation } from './picture.js';

const passes = ['right', 'close', 'caught', 'refused', 'misjudged'] as const;
/** These say nothing against the compiler. But the project's own cases were written to be drawn. */
export const gaps = ['blank', 'not run'] as const;
export const failures = ['wrong', 'missed', 'invalid', 'crashed'] as const;
export const outcomes = [...passes, ...gaps, ...failures];
export type PictureOutcome = (typeof outcomes)[number];

export interface PictureResult {
  readonly name: string;
  readonly outcome: PictureOutcome;
  readonly message: string;
  /** The stages and what was made of them, by file extension. */
  readonly files: Readonly<Record<string, string | Uint8Array | Uint32Array>>;
}

/** Of the project's own pictures, a route may refuse only those that say so. */
export async function drawTranslated(route: PictureRoute, originals: readonly Original[]): Promise<PictureResult[]> {
  const results: PictureResult[] = [];
  const pending: { original: Original; translation: Translation }[] = [];
  for (const original of originals) {
    const { name, isOwn, header, fragment } = original.picture;
    try {
      pending.push({ original, translation: route.translate(original.picture) });
    } catch (error) {
      const files = { fragment: fragment.input };
      if (!isRefusal(error)) results.push({ name, outcome: 'crashed', message: traceOf(error), files });
      else if (isOwn && !names(header.refusedBy, route))
        results.push({ name, outcome: 'not run', message: `refused: ${error.message}`, files });
      else results.push({ name, outcome: 'refused', message: error.message, files });
    }
  }
  const renderings = await route.draw(pending.map(({ translation }) => translation));
  for (const [index, { original, translation }] of pending.entries()) {
    const { name, header, vertex, fragment } = original.picture;
    const { outcome, message } = assess(original, renderings[index]);
    const isMisjudged = (outcome === 'wrong' || outcome === 'not run') && names(header.misjudgedBy, route);
    const files = {
      vertex: vertex.input,
      fragment: fragment.input,
      [`vertex.${route.extension}`]: translation.code.vertex,
      [`fragment.${route.extension}`]: translation.code.fragment,
      ...renderings[index].products,
    };
    results.push({ name, outcome: isMisjudged ? 'misjudged' : outcome, message, files });
  }
  return results;
}

/** `hlsl` stands for every `hlsl-…`. */
function names(list: readonly string[], { name }: PictureRoute): boolean {
  return list.some((each) => name === each || name.startsWith(`${each}-`));
}

function assess({ picture, rendering, isPlanted }: Original, drawn: Drawn): Pick<PictureResult, 'outcome' | 'message'> {
  if ('rejection' in drawn) return { outcome: 'invalid', message: drawn.rejection };
  if ('error' in drawn) return { outcome: 'not run', message: drawn.error };
  const lines = differences(picture, rendering, drawn);
  const message = lines.join('\n');
  if (isPlanted) return message ? { outcome: 'caught', message } : { outcome: 'missed', message: 'no pixel differs' };
  if (!message) return { outcome: 'right', message };
  const isClose = !picture.isOwn && differences(picture, rendering, drawn, looseTolerance).length === 0;
  return { outcome: isClose ? 'close' : 'wrong', message };
}

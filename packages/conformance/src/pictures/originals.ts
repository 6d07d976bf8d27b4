// Draws subjects as they are written: SPIR-V on lavapipe, and WGSL on Dawn.
import { toWords } from '@shader/spirv';
import type { Rendering } from '../judges/draw.js';
import { drawOnLavapipe } from '../judges/lavapipe.js';
import { drawOnDawn } from '../judges/webgpu.js';
import { isRefusal, traceOf } from '../routes/run-route.js';
import { varieties } from './compare.js';
import { type Drawn, isWgsl, mapStages, type Picture, type Subject } from './picture.js';
import type { PictureResult } from './results.js';
import { toDraw } from './routes/lavapipe.js';
import { originalDraw } from './routes/wgsl.js';
import { compose } from './scene/index.js';
import { SceneError } from './scene/seeder.js';

export interface Original {
  readonly picture: Picture;
  readonly rendering: Rendering;
  /** Whether the picture has been given a fault since it was drawn. */
  readonly isPlanted?: boolean;
}

export interface Originals {
  /** Those that are fit to compare with. */
  readonly drawn: Original[];
  readonly results: PictureResult[];
}

/** How many seeds a subject is given to draw something with. */
const attempts = 3;

export async function drawOriginals(subjects: readonly Subject[], seed: number): Promise<Originals> {
  const originals: Originals = { drawn: [], results: [] };
  let open = subjects;
  for (let attempt = 1; open.length > 0; attempt++) {
    const composed = open.flatMap((subject) => tryToCompose(subject, seed * attempts + attempt, originals.results));
    const renderings = await draw(composed.map(({ picture }) => picture));
    open = composed.flatMap(({ subject, picture }, index) => {
      const rendering = renderings[index];
      const result = assess(picture, rendering);
      if (result.outcome === 'blank' && attempt < attempts) return subject;
      originals.results.push({ name: subject.name, ...result, files: {} });
      if (result.outcome === 'right') originals.drawn.push({ picture, rendering: rendering as Rendering });
      return [];
    });
  }
  return originals;
}

function tryToCompose(
  subject: Subject,
  seed: number,
  results: PictureResult[],
): { subject: Subject; picture: Picture }[] {
  try {
    return [{ subject, picture: compose(subject, seed) }];
  } catch (error) {
    const isForeseen = error instanceof SceneError || isRefusal(error);
    const [outcome, message] = isForeseen
      ? (['not run', error.message] as const)
      : (['crashed', traceOf(error)] as const);
    results.push({ name: subject.name, outcome, message, files: {} });
    return [];
  }
}

function assess(picture: Picture, drawn: Drawn): Pick<PictureResult, 'outcome' | 'message'> {
  if (!('targets' in drawn)) return { outcome: 'not run', message: 'error' in drawn ? drawn.error : drawn.rejection };
  const planes = varieties(picture, drawn);
  const plain = planes.filter(({ isVaried }) => !isVaried).map(({ name }) => name);
  const { observed } = picture.frame;
  const hasWritten = observed.some(
    (memory, index) => String(picture.setup.memories[memory].words) !== String(drawn.observed[index]),
  );
  const isBlank = (plain.length === planes.length && !hasWritten) || (picture.isOwn && plain.length > 0);
  return isBlank
    ? { outcome: 'blank', message: `too few different pixels in: ${plain.join(', ')}` }
    : { outcome: 'right', message: '' };
}

async function draw(pictures: readonly Picture[]): Promise<Drawn[]> {
  const onDawn = await drawOnDawn(pictures.filter(isWgsl).map(originalDraw));
  const onLavapipe = await drawOnLavapipe(
    pictures
      .filter((picture) => !isWgsl(picture))
      .map((picture) => {
        const stages = mapStages(picture, ({ input, entryPoint }) => ({
          spirv: [...toWords(input as Uint8Array)],
          entryPoint,
        }));
        return toDraw(stages, picture.frame, picture.setup);
      }),
  );
  return pictures.map((picture) => (isWgsl(picture) ? onDawn : onLavapipe).shift() as Drawn);
}

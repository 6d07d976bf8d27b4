import { compile } from '@shader/compiler';
import type { Setup } from '../../judges/dispatch.js';
import { type Draw, type Frame, painterSource, type SpirvStage, type Stages } from '../../judges/draw.js';
import { drawOnLavapipe } from '../../judges/lavapipe.js';
import { type Drawn, mapStages } from '../picture.js';

export function toDraw(stages: Stages<SpirvStage>, frame: Frame, setup: Setup): Draw {
  if (!setup.memories.some(({ image }) => image?.samples)) return { ...stages, frame, setup };
  const painter = mapStages({ vertex: 'cover', fragment: 'paint' }, (entryPoint) => ({
    spirv: [...compile(painterSource, { to: 'spirv', entryPoint }).code],
    entryPoint,
  }));
  return { ...stages, frame, setup, painter };
}

/** Runs the draws of a list, and keeps the failures that stand in place of the others. */
export async function drawRemaining(list: readonly (Draw | Drawn)[]): Promise<Drawn[]> {
  const results = await drawOnLavapipe(list.filter((each) => 'frame' in each));
  let next = 0;
  return list.map((each) => ('frame' in each ? results[next++] : each));
}

/** Asks a judge about both stages of each job at once. */
export async function judgeStages<Job, Answer>(
  jobs: readonly Stages<Job>[],
  judge: (jobs: readonly Job[]) => Promise<Answer[]>,
): Promise<Stages<Answer>[]> {
  // Most pictures share their vertex shader with others.
  const keys = jobs.map((stages) => mapStages(stages, (job) => JSON.stringify(job)));
  const distinct = new Map<string, Job>();
  for (const [index, { vertex, fragment }] of jobs.entries())
    distinct.set(keys[index].vertex, vertex).set(keys[index].fragment, fragment);
  const answers = await judge([...distinct.values()]);
  const byKey = new Map([...distinct.keys()].map((key, index) => [key, answers[index]]));
  return keys.map((stages) => mapStages(stages, (key) => byKey.get(key) as Answer));
}

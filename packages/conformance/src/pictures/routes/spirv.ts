import { compile, type Source, type SpirvVersion } from '@shader/compiler';
import type { Module } from '@shader/ir';
import type { Draw, Stages } from '../../judges/draw.js';
import { judgeSpirv, type SpirvJob } from '../../judges/spirv.js';
import {
  type Drawn,
  mapStages,
  type Picture,
  type PictureRoute,
  translatedFrame,
  type Translation,
} from '../picture.js';
import { drawRemaining, judgeStages, toDraw } from './lavapipe.js';

interface SpirvTranslation extends Translation {
  readonly jobs: Stages<SpirvJob>;
  readonly draw: Draw;
}

/** Our SPIR-V goes to spirv-val, and then to lavapipe with the original's descriptors. */
export const spirvRoute: PictureRoute<SpirvTranslation> = {
  name: 'spirv',
  extension: 'out.spv',
  translate: (picture) => translate(picture, (source) => source),
  draw,
};

/** The same from the stored form, and for the latest version, which kills and demotes with other instructions. */
export const storedRoute: PictureRoute<SpirvTranslation> = {
  ...spirvRoute,
  name: 'sir-spirv',
  translate: (picture) => translate(picture, (source) => compile(source, { to: 'sir' }).code, '1.6'),
};

function translate(
  picture: Picture,
  prepare: (source: Source | Module) => Source | Module,
  fixed?: SpirvVersion,
): SpirvTranslation {
  const { flipY } = picture.header;
  const jobs = mapStages(picture, ({ input, entryPoint, altered }) => {
    const { code, version } = compile(prepare(altered ?? input), { to: 'spirv', entryPoint, flipY, version: fixed });
    return { code, version, entryPoint, original: typeof input === 'string' ? undefined : input };
  });
  const stages = mapStages(jobs, ({ code, entryPoint }) => ({ spirv: [...code], entryPoint }));
  const draw = toDraw(stages, translatedFrame(picture), picture.setup);
  return { code: mapStages(jobs, ({ code }) => code), jobs, draw };
}

async function draw(translations: readonly SpirvTranslation[]): Promise<Drawn[]> {
  const jobs = translations.map(({ jobs }) => jobs);
  const verdicts = await judgeStages(jobs, judgeSpirv);
  return drawRemaining(
    verdicts.map(({ vertex, fragment }, index) => {
      const rejected = [vertex, fragment].find(({ accepted }) => !accepted);
      return rejected ? { rejection: rejected.log } : translations[index].draw;
    }),
  );
}

import { compile } from '@shader/compiler';
import type { Draw, Stages } from '../../judges/draw.js';
import { judgeSpirv, type SpirvJob } from '../../judges/spirv.js';
import { mapStages, type PictureRoute, translatedFrame, type Translation } from '../picture.js';
import { drawRemaining, judgeStages, toDraw } from './lavapipe.js';

interface SpirvTranslation extends Translation {
  readonly jobs: Stages<SpirvJob>;
  readonly draw: Draw;
}

/** Our SPIR-V goes to spirv-val, and then to lavapipe with the original's descriptors. */
export const spirvRoute: PictureRoute<SpirvTranslation> = {
  name: 'spirv',
  extension: 'out.spv',

  translate(picture) {
    const jobs = mapStages(picture, ({ input, entryPoint }) => {
      const { code, version } = compile(input, { to: 'spirv', entryPoint, flipY: picture.header.flipY });
      return { code, version, entryPoint, original: typeof input === 'string' ? undefined : input };
    });
    const stages = mapStages(jobs, ({ code, entryPoint }) => ({ spirv: [...code], entryPoint }));
    const draw = toDraw(stages, translatedFrame(picture), picture.setup);
    return { code: mapStages(jobs, ({ code }) => code), jobs, draw };
  },

  async draw(translations) {
    const jobs = translations.map(({ jobs }) => jobs);
    const verdicts = await judgeStages(jobs, judgeSpirv);
    return drawRemaining(
      verdicts.map(({ vertex, fragment }, index) => {
        const rejected = [vertex, fragment].find(({ accepted }) => !accepted);
        return rejected ? { rejection: rejected.log } : translations[index].draw;
      }),
    );
  },
};

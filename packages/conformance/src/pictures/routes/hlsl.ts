import { compile } from '@shader/compiler';
import { bindRegisters } from '../../execution/routes/hlsl-bindings.js';
import type { Setup } from '../../judges/dispatch.js';
import type { Draw, Frame, Stages } from '../../judges/draw.js';
import { compileHlsl } from '../../judges/hlsl.js';
import type { HlslJob, Verdict } from '../../judges/verdict.js';
import { hlslJobs } from '../../routes/hlsl.js';
import {
  type Drawn,
  mapStages,
  type Picture,
  type PictureRoute,
  translatedFrame,
  type Translation,
} from '../picture.js';
import { drawRemaining, judgeStages, toDraw } from './lavapipe.js';

interface HlslTranslation extends Translation {
  readonly jobs: Stages<HlslJob>;
  readonly frame: Frame;
  readonly setup: Setup;
}

/** Our HLSL goes through FXC, its bytecode through vkd3d, and that SPIR-V to lavapipe. */
export function fxcRoute(model: '5.0' | '5.1'): PictureRoute<HlslTranslation> {
  return {
    name: `hlsl-${model}`,
    extension: 'hlsl',
    translate: (picture) => translate(picture, model),
    async draw(translations) {
      const jobs = translations.map(({ jobs }) => jobs);
      const verdicts = await judgeStages(jobs, compileHlsl);
      return drawRemaining(verdicts.map((stages, index) => link(stages, translations[index])));
    },
  };
}

/** Each stage has registers of its own, as in Direct3D 11, so each gets a descriptor set. */
function translate(picture: Picture, shaderModel: '5.0' | '5.1'): HlslTranslation {
  let setup: Setup = { ...picture.setup, descriptors: [], pushConstants: [] };
  const jobs = mapStages(picture, (stage): HlslJob => {
    const { input, entryPoint } = stage;
    const output = compile(input, { to: 'hlsl', shaderModel, entryPoint, flipY: picture.header.flipY });
    const { registers, setup: own } = bindRegisters(output.bindings, { ...picture.setup, memories: setup.memories });
    const group = stage === picture.vertex ? 0 : 1;
    const descriptors = [...setup.descriptors, ...own.descriptors.map((descriptor) => ({ ...descriptor, group }))];
    setup = { ...own, descriptors };
    return { ...hlslJobs(output, shaderModel)[0], registers, descriptorSet: group };
  });
  return { code: mapStages(jobs, ({ code }) => code), jobs, frame: translatedFrame(picture), setup };
}

/** Attributes are found by semantic. vkd3d gives each input and output its register as a location. */
function link(verdicts: Stages<Verdict>, { frame, setup }: HlslTranslation): Draw | Drawn {
  const failed = [verdicts.vertex, verdicts.fragment].find(({ spirv }) => !spirv);
  if (failed) return failed.accepted ? { error: failed.log } : { rejection: failed.log };
  const { inputRegisters = {} } = verdicts.vertex;
  const attributes = frame.mesh.attributes.map(({ location, format }) => ({
    location: inputRegisters[`TEXCOORD${location}`],
    format,
  }));
  if (attributes.some(({ location }) => location === undefined)) return { rejection: 'an attribute has no semantic' };
  const stages = mapStages(verdicts, ({ spirv = [] }) => ({ spirv, entryPoint: 'main' }));
  return toDraw(stages, { ...frame, mesh: { ...frame.mesh, attributes } }, setup);
}

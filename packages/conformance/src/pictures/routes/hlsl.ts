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
      const drawn = await drawRemaining(verdicts.map((stages, index) => link(stages, translations[index])));
      return drawn.map((each, index) => ({ ...each, products: productsOf(verdicts[index]) }));
    },
  };
}

/** Each stage has registers of its own, as in Direct3D 11, so each gets a descriptor set. */
function translate(picture: Picture, shaderModel: '5.0' | '5.1'): HlslTranslation {
  let setup: Setup = { ...picture.setup, descriptors: [], pushConstants: [] };
  const jobs = mapStages(picture, (stage): HlslJob => {
    const { input, entryPoint, altered } = stage;
    const output = compile(altered ?? input, { to: 'hlsl', shaderModel, entryPoint, flipY: picture.header.flipY });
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
  // vkd3d runs in FXC's process, and takes it down when an assertion fails.
  if (failed)
    return failed.accepted || /Assertion failed.*vkd3d/.test(failed.log)
      ? { error: failed.log }
      : { rejection: failed.log };
  const { inputRegisters = {} } = verdicts.vertex;
  const attributes = frame.mesh.attributes.map(({ location, format }) => ({
    location: inputRegisters[`TEXCOORD${location}`],
    format,
  }));
  if (attributes.some(({ location }) => location === undefined)) return { rejection: 'an attribute has no semantic' };
  const stages = mapStages(verdicts, ({ spirv = [] }) => ({ spirv, entryPoint: 'main' }));
  // vkd3d asks for the number of samples through its one specialisation constant.
  const specializations = [{ id: 0, words: [frame.samples] }];
  return toDraw(stages, { ...frame, mesh: { ...frame.mesh, attributes } }, { ...setup, specializations });
}

function productsOf({ vertex, fragment }: Stages<Verdict>): Drawn['products'] {
  if (!vertex.spirv || !fragment.spirv) return undefined;
  return { 'vertex.vkd3d.spv': Uint32Array.from(vertex.spirv), 'fragment.vkd3d.spv': Uint32Array.from(fragment.spirv) };
}

import { compile, type WgslBinding, type WgslOutput } from '@shader/compiler';
import { bindForWebGpu, formatsOf } from '../../execution/routes/wgsl-bindings.js';
import type { Stages } from '../../judges/draw.js';
import { drawOnDawn, type WgslDraw } from '../../judges/webgpu.js';
import { mapStages, type Picture, type PictureRoute, translatedFrame, type Translation } from '../picture.js';

/** `GPUShaderStage`, which only Dawn's process has. */
const visibilities = { vertex: 1, fragment: 2 };

/** Our WGSL goes to Dawn, which draws it on lavapipe. */
export const wgslRoute: PictureRoute<Translation & { draw: WgslDraw }> = {
  name: 'wgsl',
  extension: 'out.wgsl',

  translate(picture) {
    const { flipY } = picture.header;
    const formats = formatsOf(picture.setup);
    const outputs = mapStages(picture, ({ input, entryPoint, altered }) => {
      const output = compile(altered ?? input, { to: 'wgsl', entryPoint, flipY, formats });
      // WebGPU's clip y cannot point down, so a second flip stands for that.
      return translatedFrame(picture).isYDown ? compile(output.code, { to: 'wgsl', flipY }) : output;
    });
    const stages = mapStages(outputs, ({ code, entryPoints }) => ({ code, entryPoint: entryPoints[0].emittedName }));
    return { code: mapStages(outputs, ({ code }) => code), draw: { ...stages, ...bind(picture, outputs) } };
  },

  draw: (translations) => drawOnDawn(translations.map(({ draw }) => draw)),
};

/** The draw of a WGSL picture as it is written. Dawn checks its layout, which is made from our report, against it. */
export function originalDraw(picture: Picture): WgslDraw {
  const reports = mapStages(picture, ({ input, entryPoint }) => compile(input, { to: 'wgsl', entryPoint }));
  return {
    ...mapStages(picture, ({ input, entryPoint }) => ({ code: String(input), entryPoint })),
    ...bind(picture, reports),
  };
}

/** The stages are translated apart, and share one layout, so they must agree on what is where. */
function bind({ frame, setup: original }: Picture, outputs: Stages<WgslOutput>): Omit<WgslDraw, keyof Stages<never>> {
  const points = new Map<string, { binding: WgslBinding; visibility: number }>();
  for (const stage of ['vertex', 'fragment'] as const) {
    for (const binding of outputs[stage].bindings) {
      const key = `${binding.group}:${binding.binding}`;
      const known = points.get(key);
      if (known && roleOf(known.binding) !== roleOf(binding))
        throw new Error(`the stages disagree on what is at ${key}`);
      points.set(key, { binding, visibility: (known?.visibility ?? 0) | visibilities[stage] });
    }
  }
  const shared = [...points.values()];
  const immediateSize = Math.max(outputs.vertex.immediateSize, outputs.fragment.immediateSize);
  const { layout, ...setup } = bindForWebGpu(
    { bindings: shared.map(({ binding }) => binding), immediateSize },
    original,
  );
  return { frame, setup, layout: layout.map((entry, index) => ({ ...entry, visibility: shared[index].visibility })) };
}

function roleOf({ kind, type, access, source, element }: WgslBinding): string {
  return JSON.stringify([kind, type, access, source, element]);
}

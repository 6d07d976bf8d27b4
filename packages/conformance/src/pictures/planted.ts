// Wrong translations made on purpose, which every route must catch. Each is an edit of the IR between our reader and
// our writer, so all that follows the writer is as for any other picture.
import { read } from '@shader/compiler';
import { disassemble, parse } from '@shader/ir';
import type { Original } from './originals.js';
import { mapStages, type Picture, type Stage, translatedFrame } from './picture.js';

interface Fault {
  readonly name: string;
  /** The name of the picture that it is planted in. */
  readonly picture: string;
  readonly plant: (picture: Picture) => Picture;
}

/** Replaces the first match in the IR text of each stage, so that the stages still fit together. */
function edit(name: string, picture: string, pattern: string | RegExp, replacement: string): Fault {
  const alter = (stage: Stage): Stage => {
    const text = disassemble(read(stage.input, { entryPoint: stage.entryPoint }));
    return { ...stage, altered: parse(text.replace(pattern, replacement)) };
  };
  return { name, picture, plant: (right) => ({ ...right, ...mapStages(right, alter) }) };
}

/** The frame stays the one that a flipped shader needs. */
function ignoreFlip(right: Picture): Picture {
  return { ...right, frame: translatedFrame(right), header: { ...right.header, flipY: false } };
}

export const faults: readonly Fault[] = [
  edit('another bias', 'textures/projective.frag.spv', 'bias = 0.5', 'bias = 0.75'),
  edit(
    'one gradient for both',
    'textures/projective.frag.spv',
    /X = (%\d+), gradientY = (%\d+)/,
    'X = $2, gradientY = $2',
  ),
  edit('offset off by one', 'textures/gathered-channels.frag.spv', '(-8, 7)', '(-8, 6)'),
  edit('another channel', 'textures/gathered-channels.frag.spv', 'component = 1u', 'component = 2u'),
  edit('another level', 'textures/shadows.frag.spv', /level = 1$/m, 'level = 0'),
  edit(
    'layer for reference',
    'textures/shadows.frag.spv',
    /layer = (%\d+), reference = %\d+/,
    'layer = $1, reference = $1',
  ),
  edit('y for x', 'control/derivatives.wgsl', 'dpdx_fine', 'dpdy_fine'),
  edit('no kill', 'control/kill.frag.spv', /^ *kill$/m, ''),
  edit(
    'no count after discard',
    'control/discard.wgsl',
    /atomic_add (%\S+), 1u(?![^]*atomic_add)/,
    'atomic_add $1, 0u',
  ),
  edit('z for w', 'interface/fragment-position.frag.spv', '%gl_FragCoord, 3u', '%gl_FragCoord, 2u'),
  edit('perspective for linear', 'interface/interpolation.frag.spv', ', interpolation = linear', ''),
  edit('another element', 'interface/varyings.frag.spv', 'load %block_screen_1', 'load %block_screen_0'),
  edit(
    'depth not written again',
    'interface/depth.frag.spv',
    /store %gl_FragDepth, %\d+(?![^]*store %gl_FragDepth)/,
    '',
  ),
  { name: 'no flip', picture: 'interface/flip-y.frag.spv', plant: ignoreFlip },
];

/** The faults for these of the project's cases, each with the rendering that it must differ from. */
export function plantFaults(originals: readonly Original[]): Original[] {
  return faults.flatMap(({ name, picture: wanted, plant }) => {
    const original = originals.find(({ picture }) => picture.name === wanted);
    if (!original) return [];
    return { ...original, picture: { ...plant(original.picture), name: `${wanted} with ${name}` }, isPlanted: true };
  });
}

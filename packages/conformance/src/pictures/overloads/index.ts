// Makes subjects of the table of texture overloads. To compile takes far longer than to draw, so one shader holds as
// many overloads as there are render targets.
import { compile, type CompileOptions } from '@shader/compiler';
import { parse } from '@shader/ir';
import { toWords } from '@shader/spirv';
import { assemble } from '@shader/spirv/text';
import { judgeSpirv } from '../../judges/spirv.js';
import { groupBy } from '../../report/tally.js';
import { isRefusal } from '../../routes/run-route.js';
import { type TextureOverload, textureOverloads } from '../../textures/index.js';
import { defaultHeader, type Header } from '../header.js';
import type { Subject } from '../picture.js';
import { inputRanges } from './inputs.js';
import { existsInSpirv, spirvOverloads } from './spirv.js';
import { existsInWgsl, wgslOverloads } from './wgsl.js';

const maxTargets = 8;
const version = '1.0';
const targets: Record<string, CompileOptions> = {
  hlsl: { to: 'hlsl', shaderModel: '5.1' },
  wgsl: { to: 'wgsl' },
};

export async function overloadSubjects(): Promise<Subject[]> {
  const overloads = textureOverloads().filter(isDrawable);
  const toSpirv = (batch: readonly TextureOverload[]): Uint8Array =>
    new Uint8Array(assemble(spirvOverloads(batch), { version }).slice().buffer);
  const inSpirv = subjectsOf(overloads.filter(existsInSpirv), 'spv', toSpirv);
  await checkValid(inSpirv);
  return [...inSpirv, ...subjectsOf(overloads.filter(existsInWgsl), 'wgsl', wgslOverloads)];
}

/** Lavapipe would draw something for an invalid module too. */
async function checkValid(subjects: readonly Subject[]): Promise<void> {
  const verdicts = await judgeSpirv(
    subjects.map(({ fragment }) => ({ code: toWords(fragment.input as Uint8Array), version })),
  );
  const index = verdicts.findIndex(({ accepted }) => !accepted);
  if (index >= 0) throw new Error(`${subjects[index].name} is not valid: ${verdicts[index].log}`);
}

/** Writes leave no pixel. No judge here makes a sparse texture, or one of two bytes to a texel. */
function isDrawable({ operation, texture, choices }: TextureOverload): boolean {
  if (operation === 'store' || operation === 'atomic') return false;
  return !choices.includes('sparse') && texture.format !== 'rg8unorm';
}

/** Overloads share a shader only if the same routes can draw them, so that none takes another out of a route. */
function subjectsOf(
  overloads: readonly TextureOverload[],
  extension: string,
  write: (batch: readonly TextureOverload[]) => Uint8Array | string,
): Subject[] {
  const subjects: Subject[] = [];
  for (const [texture, onTexture] of groupBy(overloads, textureName)) {
    const alike = groupBy(onTexture, (overload) => JSON.stringify(headerOf(overload)));
    const batches = [...alike.values()].flatMap(deal);
    for (const [index, batch] of batches.entries()) {
      const fragment = { input: write(batch), entryPoint: 'main' };
      subjects.push({
        name: `overloads/${texture}/${index}.${extension}`,
        fragment,
        isOwn: true,
        header: headerOf(batch[0]),
      });
    }
  }
  return subjects;
}

/** Dealt like cards, so that each shader uses its texture in several ways. */
function deal(overloads: readonly TextureOverload[]): TextureOverload[][] {
  const count = Math.ceil(overloads.length / maxTargets);
  return Array.from({ length: count }, (_, hand) => overloads.filter((_, index) => index % count === hand));
}

function textureName({ texture: { dimension, texel, format, ...traits } }: TextureOverload): string {
  const held = Object.entries(traits).flatMap(([trait, isSet]) => (isSet ? trait : []));
  return [dimension, ...held, format ?? texel].join('-');
}

function headerOf(overload: TextureOverload): Header {
  const { dimension, multisampled } = overload.texture;
  return {
    ...defaultHeader(),
    // An input attachment has as many samples as the target.
    samples: dimension === 'subpass' && multisampled ? 4 : 1,
    ranges: inputRanges(overload),
    refusedBy: Object.keys(targets).filter((route) => isRefused(overload, targets[route])),
    misjudgedBy: defeatsVkd3d(overload) ? ['hlsl'] : [],
  };
}

/** vkd3d gets three things wrong: an integer texture's level of detail, a least level, and a cube's gradients. */
function defeatsVkd3d({ operation, texture, choices }: TextureOverload): boolean {
  if (operation === 'lod') return texture.texel !== 'f32';
  return choices.includes('min_level') || (texture.dimension === 'cube' && choices.includes('gradients'));
}

/** The writers' own tests say which overloads they may refuse. */
function isRefused({ source }: TextureOverload, options: CompileOptions): boolean {
  try {
    compile(parse(source), options);
    return false;
  } catch (error) {
    if (isRefusal(error)) return true;
    throw error;
  }
}

// Spells texture overloads in WGSL, from its specification and with no help from our writer.
import type { TextureForm, TextureOverload } from '../../textures/index.js';
import { constantOffset, gatheredChannel, inputList, outputName } from './inputs.js';

const wgslChoices = ['reference', 'bias', 'level', 'level_zero', 'gradients', 'offset', 'integer_layer'];

export function existsInWgsl({ operation, texture, choices }: TextureOverload): boolean {
  const { dimension, arrayed, depth, multisampled, format } = texture;
  const has = (choice: string): boolean => choices.some((each) => each === choice);
  if (dimension === 'buffer' || dimension === 'subpass' || operation === 'lod') return false;
  if ((multisampled && (arrayed || format)) || (dimension === 'cube' && format)) return false;
  if (dimension === '1d' && (arrayed || depth || (operation === 'sample' && choices.length > 0))) return false;
  if (!choices.every((choice) => wgslChoices.includes(choice)) || (operation === 'load' && has('offset'))) return false;
  if (operation !== 'sample') return true;
  return texture.texel === 'f32' && !(depth && (has('bias') || has('gradients') || has('level')));
}

/** A fragment shader with one output for each overload. All are on the same texture. */
export function wgslOverloads(overloads: readonly TextureOverload[]): string {
  const parameters = inputList(overloads[0]).map(({ name, scalar, count }, location) => {
    const type = count === 1 ? scalar : `vec${count}<${scalar}>`;
    return `  @location(${location}) ${scalar === 'i32' ? '@interpolate(flat) ' : ''}${name}: ${type},`;
  });
  return [
    `@group(0) @binding(0) var image: ${typeOf(overloads[0].texture)};`,
    '@group(0) @binding(1) var plain: sampler;',
    '@group(0) @binding(2) var comparing: sampler_comparison;',
    'struct Results {',
    ...overloads.map((overload, location) => `  @location(${location}) ${outputName(overload)}: vec4f,`),
    '}',
    '@fragment fn main(',
    ...parameters,
    ') -> Results {',
    '  return Results(',
    ...overloads.map((overload) => `    ${resultOf(overload)},`),
    '  );',
    '}',
  ].join('\n');
}

function typeOf({ dimension, texel, arrayed, depth, multisampled, format }: TextureForm): string {
  const shape = `${multisampled ? 'multisampled_' : ''}${dimension}${arrayed ? '_array' : ''}`;
  if (format) return `texture_storage_${shape}<${format}, read>`;
  return depth ? `texture_depth_${shape}` : `texture_${shape}<${texel}>`;
}

/** A query gives the same everywhere, so it is weighted. */
function resultOf(overload: TextureOverload): string {
  const { operation, texture, choices, coordinateCount } = overload;
  if (operation === 'sample' || operation === 'gather') return `vec4f(${sampleOf(overload)})`;
  // A 1D texture has one level.
  const level = choices.includes('level') ? [texture.dimension === '1d' ? '0' : 'integer_level'] : [];
  if (operation === 'load') {
    const rest = [...(texture.arrayed ? ['integer_layer'] : []), ...(texture.multisampled ? ['index'] : level)];
    return `vec4f(textureLoad(${['image', 'texel', ...rest].join(', ')}))`;
  }
  if (operation !== 'size') return `vec4f(vec4(textureNum${capitalized(operation)}(image))) * weight`;
  const padding = Array<string>(texture.dimension === 'cube' ? 2 : 4 - coordinateCount).fill('1');
  return `vec4f(vec4u(textureDimensions(${['image', ...level].join(', ')}), ${padding.join(', ')})) * weight`;
}

function sampleOf(overload: TextureOverload): string {
  const { operation, texture, choices } = overload;
  const compares = choices.includes('reference');
  const args = ['image', compares ? 'comparing' : 'plain', 'position'];
  if (operation === 'gather' && !texture.depth) args.unshift(String(gatheredChannel(overload)));
  if (texture.arrayed) args.push('integer_layer');
  if (compares) args.push('reference');
  let name = `texture${capitalized(operation)}${compares ? 'Compare' : ''}`;
  const add = (suffix: string, ...more: string[]): void => {
    name += suffix;
    args.push(...more);
  };
  if (choices.includes('bias')) add('Bias', 'bias');
  if (choices.includes('level')) add('Level', 'level');
  if (choices.includes('level_zero')) add('Level', ...(compares ? [] : ['0']));
  if (choices.includes('gradients')) add('Grad', 'gradient_x', 'gradient_y');
  if (choices.includes('offset')) add('', `vec${overload.coordinateCount}(${constantOffset(overload).join(', ')})`);
  return `${name}(${args.join(', ')})`;
}

function capitalized(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

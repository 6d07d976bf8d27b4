import { type TextureChoice, type TextureOverload, textureOverloads } from '@shader/conformance/textures';
import { expectCode, refusal, write } from '../testing/cases.js';

/** What the refusal of an overload names, if WGSL cannot say it. */
function lack({ operation, texture, choices }: TextureOverload): string | undefined {
  const has = (choice: TextureChoice) => choices.includes(choice);
  if (texture.multisampled && (texture.arrayed || texture.format)) return 'multisampled';
  if (operation === 'atomic') return 'atomics on textures';
  if (operation === 'lod') return 'texture_lod';
  if (has('sparse')) return 'sparse textures';
  if (has('min_level')) return 'minimum level';
  if (operation === 'sample' && texture.texel !== 'f32') return 'texture of integers';
  const hasLevel = has('bias') || has('level') || has('gradients');
  return has('reference') && hasLevel ? 'depth comparison with' : undefined;
}

/** The whole call, since WGSL tells its optional arguments apart by position alone. */
function spelling({ operation, texture, choices, coordinateCount: count }: TextureOverload): string {
  const has = (choice: TextureChoice) => choices.includes(choice);
  const call = (name: string, ...args: (string | false | undefined)[]) => `${name}(${args.filter(Boolean).join(', ')})`;
  const is1d = texture.dimension === '1d';
  const isPlain = !has('offset') && !has('level') && !has('bias') && !has('gradients');
  const isWidened = is1d && (texture.arrayed || texture.depth || !isPlain);
  const widen = (value: string, second: string) => (isWidened ? `vec2(${value}, ${second})` : value);
  const vector = (suffix: string, parts: string[]) =>
    count === 1 ? parts[0] : `vec${count}${suffix}(${parts.slice(0, count).join(', ')})`;
  const layer = has('float_layer') ? 'i32(round(layer))' : has('integer_layer') && 'layer';
  const image = texture.depth && operation === 'gather' && !has('reference') ? 'image_as_color' : 'image';
  const shift = has('dynamic_offset') ? ` + vec2f(offset) / vec2f(textureDimensions(${image}))` : '';
  const sampled = [image, 'state', widen(vector('f', [...'uvw']), '0.5') + shift, layer];
  const steps = vector('i', ['1', '-2', '3']);
  const offset = has('offset') && widen(steps, '0');
  const position = widen(vector('i', [...'uvw']) + (has('offset') ? ` + ${steps}` : ''), '0');
  const inRows = ['texel_position_u32(u32(u), textureDimensions(image).x)', !texture.format && '0'];
  const texel =
    texture.dimension === 'cube' ? ['_.xy', '_.z'] : texture.dimension === 'buffer' ? inRows : [position, layer];
  switch (operation) {
    case 'sample':
      if (has('reference'))
        return call(`textureSampleCompare${has('level_zero') ? 'Level' : ''}`, ...sampled, 'reference', offset);
      if (has('gradients'))
        return call('textureSampleGrad', ...sampled, widen('dpdx_1', '0.0'), widen('dpdy_1', '0.0'), offset);
      if (has('bias')) return call('textureSampleBias', ...sampled, 'bias', offset);
      if (has('level') || has('level_zero'))
        return call('textureSampleLevel', ...sampled, has('level') ? 'level' : '0.0', offset);
      return call('textureSample', ...sampled, offset);
    case 'gather':
      if (has('offsets')) return 'vec2i(3, 0)).w, textureGather';
      if (has('reference')) return call('textureGatherCompare', ...sampled, 'reference', offset);
      return call('textureGather', '1', ...sampled, offset);
    case 'load':
      if (texture.dimension === 'subpass')
        return call('textureLoad', 'image', 'vec2i(own_position.xy)', texture.multisampled ? 'index' : '0');
      return call('textureLoad', 'image', ...texel, has('level') && 'level', texture.multisampled && 'index');
    case 'store':
      return call('textureStore', 'image', ...texel, 'texel');
    case 'size':
      return call('textureDimensions', 'image', has('level') && 'level');
    default:
      return `textureNum${operation[0].toUpperCase()}${operation.slice(1)}(image)`;
  }
}

describe('the table of overloads', () => {
  const all = textureOverloads();
  it.each(all.filter((each) => !lack(each)))('writes $title', (overload) =>
    expectCode(overload.source, spelling(overload)),
  );
  it('refuses the rest by name', () => {
    for (const overload of all.filter(lack))
      expect(() => write(overload.source)).toThrow(refusal(lack(overload) as string));
  });
});

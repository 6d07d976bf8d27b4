import { Flag, type GlobalVariable, isBufferArray, resourceName } from '@shader/ir';
import { describeType, textureIn, type TextureType, type Type } from '@shader/types';
import type { Access, ReflectedResource, ReflectedTexture, ReflectedType, ResourceKind } from '../reflection.js';
import { type Describer, scalarNameOf } from './describer.js';

export function describeResource(describer: Describer, variable: GlobalVariable): ReflectedResource {
  const { group, binding, attachment } = variable.data;
  const isHandle = variable.type.space === 'handle';
  const counts: (number | null)[] = [];
  let held = variable.type.element;
  for (; held.kind === 'array' && (isHandle || isBufferArray(held)); held = held.element)
    counts.push(describer.countOf(held));
  describer.spend(counts.length);
  const kind = kindOf(variable, held);
  return {
    name: describer.name(resourceName(variable)),
    group,
    binding,
    kind,
    access: accessOf(variable, kind),
    ...(counts.length > 0 && { counts }),
    ...(attachment >= 0 && { attachment }),
    type: isHandle ? describeHandle(held) : describer.data(held),
  };
}

function kindOf({ type, flags }: GlobalVariable, held: Type): ResourceKind {
  if (type.space !== 'handle') return type.space === 'uniform' ? 'uniform' : 'storage';
  if (held.kind === 'sampler') return 'sampler';
  const { dimension, format } = (textureIn(held) as TextureType).shape;
  if (dimension === 'subpass') return 'input_attachment';
  if (dimension === 'buffer') return format ? 'storage_texel_buffer' : 'texel_buffer';
  if (held.kind === 'combined') return 'combined';
  if (format) return 'storage_texture';
  return flags & Flag.External ? 'external_texture' : 'texture';
}

function accessOf({ flags }: GlobalVariable, kind: ResourceKind): Access {
  if (!kind.startsWith('storage') || flags & Flag.ReadOnly) return 'read';
  return flags & Flag.WriteOnly ? 'write' : 'read_write';
}

function describeHandle(held: Type): ReflectedType {
  if (held.kind === 'sampler') return { kind: 'sampler', name: describeType(held), comparison: held.comparison };
  return describeTexture(textureIn(held) as TextureType);
}

function describeTexture(type: TextureType): ReflectedTexture {
  const { dimension, arrayed, multisampled, depth, format } = type.shape;
  return {
    kind: 'texture',
    name: describeType(type),
    scalar: scalarNameOf(type.element),
    dimension,
    arrayed,
    multisampled,
    depth,
    ...(format && dimension !== 'subpass' && { format }),
  };
}

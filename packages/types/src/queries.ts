import { f32, i32, u32 } from './builtin.js';
import type { ScalarType, TexelFormat, TextureShape, TextureType, Type } from './type.js';

export function isInteger(type: Type): boolean {
  return type.numeric === 'int' || type.numeric === 'uint';
}

export function isScalarOrVector(type: Type): boolean {
  return type.kind === 'scalar' || type.kind === 'vector';
}

/** Whether a type is a runtime-sized array, or a struct that ends in one. */
export function isRuntimeSized(type: Type): boolean {
  if (type.kind === 'struct') return type.count > 0 && isRuntimeSized(type.members[type.count - 1].type);
  return type.kind === 'array' && type.count === 0 && !type.length;
}

/** The 32-bit scalar of the kind that a known format's channels are read as. */
export function channelOf(format: TexelFormat): ScalarType {
  return format.endsWith('uint') ? u32 : format.endsWith('sint') ? i32 : f32;
}

/** Whether a type is an array or a struct. */
export function isAggregate(type: Type): boolean {
  return type.kind === 'array' || type.kind === 'struct';
}

/** What is left of a type once every level of array is taken off. */
export function withoutArrays(type: Type): Type {
  while (type.kind === 'array') type = type.element;
  return type;
}

/** Whether a type is a texture, a sampler, both combined, or an array of these. */
export function isHandle(type: Type): boolean {
  const { kind } = withoutArrays(type);
  return kind === 'texture' || kind === 'sampler' || kind === 'combined';
}

/** The component, column, element or member at an index, or undefined if the type has no parts. */
export function partOf(type: Type, index: number): Type | undefined {
  if (type.kind === 'struct') return type.members[index]?.type;
  return type.kind === 'vector' || type.kind === 'matrix' || type.kind === 'array' ? type.element : undefined;
}

/** The texture in a texture or combined type. */
export function textureIn(type: Type): TextureType | undefined {
  if (type.kind === 'combined') return type.element;
  return type.kind === 'texture' ? type : undefined;
}

/** The components of a position in a texture, without the layer. */
export function coordinateCount({ dimension }: TextureShape): number {
  if (dimension === '1d' || dimension === 'buffer') return 1;
  return dimension === '3d' || dimension === 'cube' ? 3 : 2;
}

/** The components of a texture's size, without the layers. */
export function extentCount(shape: TextureShape): number {
  return shape.dimension === 'cube' ? 2 : coordinateCount(shape);
}

/** Whether a texture can have more than one level of detail. */
export function hasLevels({ dimension, multisampled, format }: TextureShape): boolean {
  return !multisampled && format === undefined && dimension !== 'buffer' && dimension !== 'subpass';
}

/** A type as messages show it. */
export function describeType(type: Type): string {
  switch (type.kind) {
    case 'void':
      return 'void';
    case 'scalar':
      return type.numeric === 'bool' ? 'bool' : `${type.numeric[0]}${type.bits}`;
    case 'vector':
      return `vec${type.count}<${describeType(type.element)}>`;
    case 'matrix':
      return `mat${type.count}x${type.element.count}<${describeType(type.element.element)}>`;
    case 'array':
      return `array<${describeType(type.element)}${type.count > 0 ? `, ${type.count}` : ''}>`;
    case 'struct':
      return type.name || 'struct';
    case 'pointer':
      return `ptr<${type.space}, ${describeType(type.element)}>`;
    case 'atomic':
    case 'combined':
      return `${type.kind}<${describeType(type.element)}>`;
    case 'texture':
      return describeTexture(type);
    case 'sampler':
      return type.comparison ? 'sampler_comparison' : 'sampler';
  }
}

function describeTexture({ shape, element }: TextureType): string {
  const words = [shape.dimension, describeType(element)];
  if (shape.arrayed) words.push('arrayed');
  if (shape.multisampled) words.push('multisampled');
  if (shape.depth) words.push('depth');
  if (shape.format) words.push(shape.format);
  return `texture<${words.join(', ')}>`;
}

import type { ReflectedLocation, ReflectedScalar, ReflectedVector } from '../reflection.js';
import type { VertexAttribute, VertexBufferLayout, VertexFormat } from './descriptors.js';

const formatNames: Readonly<Record<string, string>> = { f: 'float32', i: 'sint32', u: 'uint32' };

/** The inputs must be in order. Those that share a location are one vector in the WGSL, and so one attribute. */
export function vertexBuffersOf(inputs: readonly ReflectedLocation[]): VertexBufferLayout[] {
  const attributes: VertexAttribute[] = [];
  let arrayStride = 0;
  for (const [index, { name, location, component = 0, type }] of inputs.entries()) {
    if (inputs[index + 1]?.location === location) continue;
    const { scalar } = type as ReflectedScalar | ReflectedVector;
    const [format, size] = formatOf(scalar, component + (type.kind === 'vector' ? type.count : 1));
    attributes.push({ name, shaderLocation: location, format, offset: arrayStride });
    arrayStride += size;
  }
  return attributes.length > 0 ? [{ arrayStride, attributes }] : [];
}

/** A format and its bytes. Halves come in twos, which keeps each offset a multiple of 4. */
function formatOf(scalar: string, count: number): [VertexFormat, number] {
  if (scalar === 'f16') return count > 2 ? ['float16x4', 8] : ['float16x2', 4];
  return [`${formatNames[scalar[0]]}${count > 1 ? `x${count}` : ''}` as VertexFormat, count * 4];
}

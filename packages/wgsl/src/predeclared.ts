// The names that WGSL declares itself.
import {
  bool,
  comparisonSampler,
  f16,
  f32,
  i32,
  matrixType,
  sampler,
  type TextureShape,
  texelFormats,
  type Type,
  u32,
  vectorType,
} from '@shader/types';
import { isTexelFormat } from './formats.js';

type Shape = Pick<TextureShape, 'dimension'> & Partial<TextureShape>;

/** A storage texture's shape has the format `unknown` here. */
export const textureShapes: Readonly<Record<string, Shape>> = {
  texture_1d: { dimension: '1d' },
  texture_2d: { dimension: '2d' },
  texture_2d_array: { dimension: '2d', arrayed: true },
  texture_3d: { dimension: '3d' },
  texture_cube: { dimension: 'cube' },
  texture_cube_array: { dimension: 'cube', arrayed: true },
  texture_multisampled_2d: { dimension: '2d', multisampled: true },
  texture_depth_2d: { dimension: '2d', depth: true },
  texture_depth_2d_array: { dimension: '2d', arrayed: true, depth: true },
  texture_depth_cube: { dimension: 'cube', depth: true },
  texture_depth_cube_array: { dimension: 'cube', arrayed: true, depth: true },
  texture_depth_multisampled_2d: { dimension: '2d', multisampled: true, depth: true },
  texture_storage_1d: { dimension: '1d', format: 'unknown' },
  texture_storage_2d: { dimension: '2d', format: 'unknown' },
  texture_storage_2d_array: { dimension: '2d', arrayed: true, format: 'unknown' },
  texture_storage_3d: { dimension: '3d', format: 'unknown' },
};

export const addressSpaces = ['function', 'private', 'workgroup', 'uniform', 'storage', 'immediate'] as const;
export const accessModes = ['read', 'write', 'read_write'] as const;

const builtinFunctions = `\
abs acos acosh all any arrayLength asin asinh atan atan2 atanh atomicAdd atomicAnd atomicCompareExchangeWeak \
atomicExchange atomicLoad atomicMax atomicMin atomicOr atomicStore atomicSub atomicXor bitcast bufferArrayView \
bufferLength bufferView ceil clamp cos cosh countLeadingZeros countOneBits countTrailingZeros cross degrees \
determinant distance dot dot4I8Packed dot4U8Packed dpdx dpdxCoarse dpdxFine dpdy dpdyCoarse dpdyFine exp exp2 \
extractBits faceForward firstLeadingBit firstTrailingBit floor fma fract frexp fwidth fwidthCoarse fwidthFine \
insertBits inverseSqrt ldexp length log log2 max min mix modf normalize pack2x16float pack2x16snorm pack2x16unorm \
pack4x8snorm pack4x8unorm pack4xI8 pack4xI8Clamp pack4xU8 pack4xU8Clamp pow quadBroadcast quadSwapDiagonal quadSwapX \
quadSwapY quantizeToF16 radians reflect refract reverseBits round saturate select sign sin sinh smoothstep sqrt step \
storageBarrier subgroupAdd subgroupAll subgroupAnd subgroupAny subgroupBallot subgroupBroadcast \
subgroupBroadcastFirst subgroupElect subgroupExclusiveAdd subgroupExclusiveMul subgroupInclusiveAdd \
subgroupInclusiveMul subgroupMax subgroupMin subgroupMul subgroupOr subgroupShuffle subgroupShuffleDown \
subgroupShuffleUp subgroupShuffleXor subgroupXor tan tanh textureBarrier textureDimensions textureGather \
textureGatherCompare textureLoad textureNumLayers textureNumLevels textureNumSamples textureSample \
textureSampleBaseClampToEdge textureSampleBias textureSampleCompare textureSampleCompareLevel textureSampleGrad \
textureSampleLevel textureStore transpose trunc unpack2x16float unpack2x16snorm unpack2x16unorm unpack4x8snorm \
unpack4x8unorm unpack4xI8 unpack4xU8 workgroupBarrier workgroupUniformLoad`;

const counts = [2, 3, 4];

/** The types that take no template arguments, but for depth and external textures. */
export function predeclaredTypes(): Record<string, Type> {
  const types: Record<string, Type> = { bool, i32, u32, f32, f16, sampler, sampler_comparison: comparisonSampler };
  for (const count of counts) {
    for (const [suffix, scalar] of Object.entries({ i: i32, u: u32, f: f32, h: f16 }))
      types[`vec${count}${suffix}`] = vectorType(scalar, count);
    for (const rows of counts) {
      types[`mat${count}x${rows}f`] = matrixType(f32, count, rows);
      types[`mat${count}x${rows}h`] = matrixType(f16, count, rows);
    }
  }
  return types;
}

/** The names that make a type of their template arguments, and those of all textures. */
export function typeGenerators(): string[] {
  const shaped = counts.flatMap((count) => [`vec${count}`, ...counts.map((rows) => `mat${count}x${rows}`)]);
  return [...shaped, 'array', 'atomic', 'buffer', 'ptr', 'texture_external', ...Object.keys(textureShapes)];
}

export function enumerants(): string[] {
  return [...addressSpaces, ...accessModes, ...texelFormats.filter(isTexelFormat)];
}

/** Every predeclared type, type generator, enumerant and built-in function. */
export function predeclaredNames(): string[] {
  return [...Object.keys(predeclaredTypes()), ...typeGenerators(), ...enumerants(), ...builtinFunctions.split(' ')];
}

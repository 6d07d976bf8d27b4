// How HLSL spells each operation. The table is exhaustive, so a new operation fails the type check until it is here.
import { type BinaryOperator, call, type Expression, not } from '@shader/emit';
import { type ComputedOp, type Instruction, Op } from '@shader/ir';
import type { Writer } from '../writer.js';
import {
  lowerBinary,
  lowerBitIntrinsic,
  lowerClamp,
  lowerDivision,
  lowerIntrinsic,
  lowerLogical,
  lowerNegate,
  lowerOrdering,
  lowerProduct,
  lowerRound,
  lowerSelect,
  lowerShift,
  lowerSign,
  lowerUnary,
  lowerWrapping,
  operandsOf,
  refuseDoubles,
} from './arithmetic.js';
import { lowerAtomic, lowerBarrier } from './atomics.js';
import { lowerCall } from './calls.js';
import { lowerConstruct, lowerExtract, lowerInsert, lowerSwizzle } from './composites.js';
import { lowerBitcast, lowerConvert } from './conversions.js';
import { type Helper, lowerToHelper } from './helpers.js';
import * as math from './math-helpers.js';
import { lowerLoad, lowerStore } from './memory.js';
import { lowerArrayLength } from './storage-buffers.js';
import { lowerSubgroup } from './subgroups.js';
import { isHelperLane, lowerInterpolate } from './system-values.js';
import { lowerTexture } from './textures.js';

type Lowering<Taken = Instruction> = (writer: Writer, instruction: Taken) => Expression | undefined;

const nothing: Lowering = () => undefined;

function infix(operator: BinaryOperator): Lowering {
  return (writer, instruction) => lowerBinary(writer, instruction, operator);
}

function ordering(operator: Parameters<typeof lowerOrdering>[2]): Lowering {
  return (writer, instruction) => lowerOrdering(writer, instruction, operator);
}

function intrinsic(name: string): Lowering {
  return (writer, instruction) => lowerIntrinsic(writer, instruction, name);
}

/** An intrinsic that takes doubles too. */
function anyWidth(name: string): Lowering {
  return (writer, instruction) => call(name, ...operandsOf(writer, instruction));
}

function bits(name: string): Lowering {
  return (writer, instruction) => lowerBitIntrinsic(writer, instruction, name);
}

function anyHelper(helper: Helper): Lowering {
  return (writer, instruction) => lowerToHelper(writer, instruction, helper);
}

/** A helper built on intrinsics that take no doubles. */
function floatHelper(helper: Helper): Lowering {
  return (writer, instruction) => lowerToHelper(writer, refuseDoubles(writer, instruction), helper);
}

function byShape(forScalars: Lowering, forVectors: Lowering): Lowering {
  return (writer, instruction) => (instruction.args[0].type.count === 1 ? forScalars : forVectors)(writer, instruction);
}

const lowerings: { [Each in ComputedOp]: Lowering<Instruction & { op: Each }> } = {
  [Op.Load]: lowerLoad,
  [Op.Store]: lowerStore,
  [Op.ArrayLength]: lowerArrayLength,
  [Op.Call]: lowerCall,
  [Op.Return]: (writer, { args }) => writer.addReturn(args[0]),
  [Op.Kill]: (writer) => writer.addKill(),
  [Op.Unreachable]: nothing,
  [Op.BeginInterlock]: nothing,
  [Op.EndInterlock]: nothing,
  [Op.Demote]: (writer) => writer.addDiscard(),
  [Op.IsHelperInvocation]: isHelperLane,

  [Op.Construct]: lowerConstruct,
  [Op.Extract]: lowerExtract,
  [Op.Insert]: lowerInsert,
  [Op.Swizzle]: lowerSwizzle,
  [Op.Select]: lowerSelect,
  [Op.Convert]: lowerConvert,
  [Op.Bitcast]: lowerBitcast,

  [Op.Negate]: lowerNegate,
  [Op.Add]: (writer, instruction) => lowerWrapping(writer, instruction, '+'),
  [Op.Subtract]: (writer, instruction) => lowerWrapping(writer, instruction, '-'),
  [Op.Multiply]: (writer, instruction) => lowerWrapping(writer, instruction, '*'),
  [Op.Scale]: infix('*'),
  [Op.Equal]: infix('=='),
  [Op.NotEqual]: infix('!='),
  [Op.Less]: ordering('<'),
  [Op.LessEqual]: ordering('<='),
  [Op.Greater]: ordering('>'),
  [Op.GreaterEqual]: ordering('>='),
  [Op.BitAnd]: infix('&'),
  [Op.BitOr]: infix('|'),
  [Op.BitXor]: infix('^'),
  [Op.Divide]: lowerDivision,
  [Op.Remainder]: lowerDivision,
  [Op.Modulo]: lowerDivision,
  [Op.MatrixMultiply]: lowerProduct,
  [Op.Not]: (writer, { args }) => not(writer.emitter.value(args[0])),
  [Op.BitNot]: (writer, instruction) => lowerUnary(writer, instruction, '~'),
  [Op.And]: (writer, instruction) => lowerLogical(writer, instruction, '&&'),
  [Op.Or]: (writer, instruction) => lowerLogical(writer, instruction, '||'),
  [Op.ShiftLeft]: (writer, instruction) => lowerShift(writer, instruction, '<<'),
  [Op.ShiftRight]: (writer, instruction) => lowerShift(writer, instruction, '>>'),

  [Op.CountOneBits]: bits('countbits'),
  [Op.ReverseBits]: bits('reversebits'),
  [Op.FirstLeadingBit]: bits('firstbithigh'),
  [Op.FirstTrailingBit]: bits('firstbitlow'),
  [Op.Any]: anyWidth('any'),
  [Op.All]: anyWidth('all'),
  [Op.Abs]: anyWidth('abs'),
  [Op.Min]: anyWidth('min'),
  [Op.Max]: anyWidth('max'),
  [Op.NumberMin]: anyWidth('min'),
  [Op.NumberMax]: anyWidth('max'),
  [Op.Transpose]: anyWidth('transpose'),
  [Op.Clamp]: lowerClamp,
  [Op.NumberClamp]: lowerClamp,
  [Op.Sign]: lowerSign,
  [Op.Dot]: (writer, dot) =>
    dot.type.bits === 64 || (writer.isFxc && dot.type.numeric !== 'float')
      ? lowerToHelper(writer, dot, math.spelledDot)
      : lowerIntrinsic(writer, dot, 'dot'),
  [Op.Fma]: (writer, fma) => call(fma.type.bits === 64 ? 'fma' : 'mad', ...operandsOf(writer, fma)),
  [Op.Normalize]: byShape(lowerSign, intrinsic('normalize')),
  [Op.Reflect]: byShape(floatHelper(math.scalarReflect), intrinsic('reflect')),
  [Op.Refract]: byShape(floatHelper(math.scalarRefract), intrinsic('refract')),
  [Op.Length]: byShape(anyWidth('abs'), intrinsic('length')),
  [Op.Determinant]: intrinsic('determinant'),
  [Op.Floor]: intrinsic('floor'),
  [Op.Ceil]: intrinsic('ceil'),
  [Op.Round]: lowerRound,
  [Op.Fract]: intrinsic('frac'),
  [Op.Radians]: intrinsic('radians'),
  [Op.Degrees]: intrinsic('degrees'),
  [Op.Sin]: intrinsic('sin'),
  [Op.Cos]: intrinsic('cos'),
  [Op.Tan]: intrinsic('tan'),
  [Op.Asin]: intrinsic('asin'),
  [Op.Acos]: intrinsic('acos'),
  [Op.Atan]: intrinsic('atan'),
  [Op.Sinh]: intrinsic('sinh'),
  [Op.Cosh]: intrinsic('cosh'),
  [Op.Tanh]: intrinsic('tanh'),
  [Op.Exp]: intrinsic('exp'),
  [Op.Log]: intrinsic('log'),
  [Op.Exp2]: intrinsic('exp2'),
  [Op.Log2]: intrinsic('log2'),
  [Op.Sqrt]: intrinsic('sqrt'),
  [Op.InverseSqrt]: intrinsic('rsqrt'),
  [Op.Atan2]: intrinsic('atan2'),
  [Op.Pow]: intrinsic('pow'),
  [Op.Step]: intrinsic('step'),
  [Op.Mix]: intrinsic('lerp'),
  [Op.SmoothStep]: intrinsic('smoothstep'),
  [Op.Distance]: intrinsic('distance'),
  [Op.Cross]: intrinsic('cross'),
  [Op.Dpdx]: intrinsic('ddx'),
  [Op.DpdxCoarse]: intrinsic('ddx_coarse'),
  [Op.DpdxFine]: intrinsic('ddx_fine'),
  [Op.Dpdy]: intrinsic('ddy'),
  [Op.DpdyCoarse]: intrinsic('ddy_coarse'),
  [Op.DpdyFine]: intrinsic('ddy_fine'),
  [Op.Fwidth]: intrinsic('fwidth'),
  [Op.IsResident]: intrinsic('CheckAccessFullyMapped'),

  [Op.MultiplyHigh]: anyHelper(math.multiplyHigh),
  [Op.OrderedNotEqual]: anyHelper(math.orderedNotEqual),
  [Op.IsNan]: anyHelper(math.isNan),
  [Op.IsInfinite]: anyHelper(math.isInfinite),
  [Op.ExtractBits]: anyHelper(math.extractBits),
  [Op.InsertBits]: anyHelper(math.insertBits),
  [Op.Inverse]: floatHelper(math.inverse),
  [Op.Trunc]: floatHelper(math.truncate),
  [Op.ModfFraction]: floatHelper(math.modfFraction),
  [Op.FrexpFraction]: floatHelper(math.frexpFraction),
  [Op.FrexpExponent]: floatHelper(math.frexpExponent),
  [Op.Ldexp]: floatHelper(math.ldexp),
  [Op.Asinh]: floatHelper(math.asinh),
  [Op.Acosh]: floatHelper(math.acosh),
  [Op.Atanh]: floatHelper(math.atanh),
  [Op.QuantizeToF16]: floatHelper(math.quantize),
  [Op.FaceForward]: floatHelper(math.faceForward),
  [Op.FwidthCoarse]: floatHelper(math.fwidthCoarse),
  [Op.FwidthFine]: floatHelper(math.fwidthFine),
  [Op.Pack4x8Snorm]: floatHelper(math.pack4x8Snorm),
  [Op.Pack4x8Unorm]: floatHelper(math.pack4x8Unorm),
  [Op.Pack2x16Snorm]: floatHelper(math.pack2x16Snorm),
  [Op.Pack2x16Unorm]: floatHelper(math.pack2x16Unorm),
  [Op.Pack2x16Float]: floatHelper(math.pack2x16Float),
  [Op.Unpack4x8Snorm]: floatHelper(math.unpack4x8Snorm),
  [Op.Unpack4x8Unorm]: floatHelper(math.unpack4x8Unorm),
  [Op.Unpack2x16Snorm]: floatHelper(math.unpack2x16Snorm),
  [Op.Unpack2x16Unorm]: floatHelper(math.unpack2x16Unorm),
  [Op.Unpack2x16Float]: floatHelper(math.unpack2x16Float),

  [Op.InterpolateAtCentroid]: lowerInterpolate,
  [Op.InterpolateAtSample]: lowerInterpolate,
  [Op.InterpolateAtOffset]: lowerInterpolate,
  [Op.TextureSample]: lowerTexture,
  [Op.TextureGather]: lowerTexture,
  [Op.TextureLoad]: lowerTexture,
  [Op.TextureStore]: lowerTexture,
  [Op.TextureSize]: lowerTexture,
  [Op.TextureLayers]: lowerTexture,
  [Op.TextureLevels]: lowerTexture,
  [Op.TextureSamples]: lowerTexture,
  [Op.TextureLod]: lowerTexture,
  [Op.AtomicLoad]: lowerAtomic,
  [Op.AtomicStore]: lowerAtomic,
  [Op.AtomicExchange]: lowerAtomic,
  [Op.AtomicCompareExchange]: lowerAtomic,
  [Op.AtomicAdd]: lowerAtomic,
  [Op.AtomicSubtract]: lowerAtomic,
  [Op.AtomicMin]: lowerAtomic,
  [Op.AtomicMax]: lowerAtomic,
  [Op.AtomicAnd]: lowerAtomic,
  [Op.AtomicOr]: lowerAtomic,
  [Op.AtomicXor]: lowerAtomic,
  [Op.Barrier]: lowerBarrier,
  [Op.SubgroupElect]: lowerSubgroup,
  [Op.SubgroupAll]: lowerSubgroup,
  [Op.SubgroupAny]: lowerSubgroup,
  [Op.SubgroupAllEqual]: lowerSubgroup,
  [Op.SubgroupBallot]: lowerSubgroup,
  [Op.SubgroupInverseBallot]: lowerSubgroup,
  [Op.SubgroupBallotBit]: lowerSubgroup,
  [Op.SubgroupBallotCount]: lowerSubgroup,
  [Op.SubgroupBallotFirst]: lowerSubgroup,
  [Op.SubgroupBallotLast]: lowerSubgroup,
  [Op.SubgroupBroadcast]: lowerSubgroup,
  [Op.SubgroupBroadcastFirst]: lowerSubgroup,
  [Op.SubgroupShuffle]: lowerSubgroup,
  [Op.SubgroupShuffleXor]: lowerSubgroup,
  [Op.SubgroupShuffleUp]: lowerSubgroup,
  [Op.SubgroupShuffleDown]: lowerSubgroup,
  [Op.SubgroupAdd]: lowerSubgroup,
  [Op.SubgroupMultiply]: lowerSubgroup,
  [Op.SubgroupMin]: lowerSubgroup,
  [Op.SubgroupMax]: lowerSubgroup,
  [Op.SubgroupAnd]: lowerSubgroup,
  [Op.SubgroupOr]: lowerSubgroup,
  [Op.SubgroupXor]: lowerSubgroup,
  [Op.QuadBroadcast]: lowerSubgroup,
  [Op.QuadSwapX]: lowerSubgroup,
  [Op.QuadSwapY]: lowerSubgroup,
  [Op.QuadSwapDiagonal]: lowerSubgroup,
};

export function lowerInstruction(writer: Writer, instruction: Instruction): Expression | undefined {
  return (lowerings[instruction.op as ComputedOp] as Lowering)(writer, instruction);
}

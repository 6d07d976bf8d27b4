// Which lowering each operation gets.
import { binary, type BinaryOperator, call, type Expression, member, not, unary } from '@shader/emit';
import { type ComputedOp, Flag, type Instruction, Op, operations } from '@shader/ir';
import type { Writer } from '../writer.js';
import {
  lowerArithmetic,
  lowerBitField,
  lowerBounded,
  lowerComparison,
  lowerConversion,
  lowerDerivative,
  lowerDivision,
  lowerEquality,
  lowerGeometry,
  lowerLdexp,
  lowerLogical,
  lowerMix,
  lowerModulo,
  lowerNegate,
  lowerOrderedNotEqual,
  lowerProduct,
  lowerShift,
  lowerSpecialTest,
} from './arithmetic.js';
import { lowerAtomic } from './atomics.js';
import { lowerBallotBit, lowerBallotQuery } from './ballots.js';
import { lowerBarrier } from './barriers.js';
import { lowerCall } from './calls.js';
import { lowerConstruct, lowerExtract, lowerInsert, lowerSelect, lowerSwizzle } from './composites.js';
import { type Helper, lowerToHelper } from './helpers.js';
import { inverse, multiplyHigh } from './math-helpers.js';
import { lowerArrayLength, lowerLoad, lowerStore } from './memory.js';
import { areEarly, callOperands, firstOperand, late, type Lowering, operand } from './operands.js';
import { withChosenResources } from './resource-arrays.js';
import { lowerSubgroup } from './subgroups.js';
import { lowerTexture } from './textures.js';

const operator =
  (spelling: BinaryOperator): Lowering =>
  (writer, { args }) =>
    binary(firstOperand(writer, args), spelling, writer.emitter.value(args[1]));
const builtin =
  (name: string): Lowering =>
  (writer, { args }) =>
    call(name, ...callOperands(writer, args));
const field =
  (name: string, part: string): Lowering =>
  (writer, { args }) =>
    member(call(name, late(writer, args[0])), part);
const helper =
  (called: Helper): Lowering =>
  (writer, instruction) =>
    lowerToHelper(writer, instruction, called);
const refuse: Lowering = (writer, { op }) => writer.unsupported(`operation '${operations[op].name}'`);
const inMemory =
  (lowering: Lowering): Lowering =>
  (writer, instruction) =>
    withChosenResources(writer, instruction, lowering);

const texture = inMemory(lowerTexture);
const atomic = inMemory(lowerAtomic);

const lowerings: Record<ComputedOp, Lowering> = {
  [Op.Load]: inMemory(lowerLoad),
  [Op.Store]: inMemory(lowerStore),
  [Op.ArrayLength]: inMemory(lowerArrayLength),
  [Op.Call]: lowerCall,
  [Op.Return]: (writer, { args }) => writer.addReturn(args[0]),
  [Op.Unreachable]: () => undefined,
  [Op.Kill]: (writer) => writer.addKill(),
  [Op.Demote]: (writer) => void writer.emitter.addKeyword('discard'),
  [Op.IsHelperInvocation]: refuse,

  [Op.Construct]: lowerConstruct,
  [Op.Extract]: lowerExtract,
  [Op.Insert]: lowerInsert,
  [Op.Swizzle]: lowerSwizzle,
  [Op.Select]: lowerSelect,
  [Op.Convert]: lowerConversion,
  [Op.Bitcast]: lowerConversion,

  [Op.Negate]: lowerNegate,
  [Op.Add]: lowerArithmetic('+'),
  [Op.Subtract]: lowerArithmetic('-'),
  [Op.Multiply]: lowerArithmetic('*'),
  [Op.Divide]: lowerDivision,
  [Op.Remainder]: lowerDivision,
  [Op.Modulo]: lowerModulo,
  [Op.MultiplyHigh]: helper(multiplyHigh),
  [Op.Scale]: operator('*'),
  [Op.MatrixMultiply]: lowerProduct,
  [Op.Transpose]: builtin('transpose'),
  [Op.Determinant]: builtin('determinant'),
  [Op.Inverse]: helper(inverse),
  [Op.Dot]: builtin('dot'),

  [Op.Not]: (writer, { args }) => not(writer.emitter.value(args[0])),
  [Op.And]: lowerLogical,
  [Op.Or]: lowerLogical,
  [Op.Any]: (writer, { args }) => call('any', operand(writer, args[0])),
  [Op.All]: (writer, { args }) => call('all', operand(writer, args[0])),
  [Op.Equal]: lowerEquality,
  [Op.NotEqual]: lowerEquality,
  [Op.OrderedNotEqual]: lowerOrderedNotEqual,
  [Op.Less]: lowerComparison('<'),
  [Op.LessEqual]: lowerComparison('<='),
  [Op.Greater]: lowerComparison('>'),
  [Op.GreaterEqual]: lowerComparison('>='),
  [Op.IsNan]: lowerSpecialTest,
  [Op.IsInfinite]: lowerSpecialTest,

  [Op.BitNot]: (writer, { args }) => unary('~', firstOperand(writer, args)),
  [Op.BitAnd]: operator('&'),
  [Op.BitOr]: operator('|'),
  [Op.BitXor]: operator('^'),
  [Op.ShiftLeft]: lowerShift,
  [Op.ShiftRight]: lowerShift,
  [Op.CountOneBits]: builtin('countOneBits'),
  [Op.ReverseBits]: builtin('reverseBits'),
  [Op.FirstLeadingBit]: builtin('firstLeadingBit'),
  [Op.FirstTrailingBit]: builtin('firstTrailingBit'),
  [Op.ExtractBits]: lowerBitField,
  [Op.InsertBits]: lowerBitField,

  [Op.Abs]: builtin('abs'),
  [Op.Sign]: builtin('sign'),
  [Op.Min]: builtin('min'),
  [Op.Max]: builtin('max'),
  [Op.Clamp]: lowerBounded,
  [Op.NumberMin]: builtin('min'),
  [Op.NumberMax]: builtin('max'),
  [Op.NumberClamp]: lowerBounded,
  [Op.Floor]: builtin('floor'),
  [Op.Ceil]: builtin('ceil'),
  [Op.Round]: builtin('round'),
  [Op.Trunc]: builtin('trunc'),
  [Op.Fract]: builtin('fract'),
  [Op.ModfFraction]: field('modf', 'fract'),
  [Op.FrexpFraction]: field('frexp', 'fract'),
  [Op.FrexpExponent]: field('frexp', 'exp'),
  [Op.Ldexp]: lowerLdexp,
  [Op.Radians]: builtin('radians'),
  [Op.Degrees]: builtin('degrees'),
  [Op.Sin]: builtin('sin'),
  [Op.Cos]: builtin('cos'),
  [Op.Tan]: builtin('tan'),
  [Op.Asin]: builtin('asin'),
  [Op.Acos]: builtin('acos'),
  [Op.Atan]: builtin('atan'),
  [Op.Sinh]: builtin('sinh'),
  [Op.Cosh]: builtin('cosh'),
  [Op.Tanh]: builtin('tanh'),
  [Op.Asinh]: builtin('asinh'),
  [Op.Acosh]: builtin('acosh'),
  [Op.Atanh]: builtin('atanh'),
  [Op.Exp]: builtin('exp'),
  [Op.Log]: builtin('log'),
  [Op.Exp2]: builtin('exp2'),
  [Op.Log2]: builtin('log2'),
  [Op.Sqrt]: builtin('sqrt'),
  [Op.InverseSqrt]: builtin('inverseSqrt'),
  [Op.QuantizeToF16]: builtin('quantizeToF16'),
  [Op.Atan2]: builtin('atan2'),
  [Op.Pow]: builtin('pow'),
  [Op.Step]: builtin('step'),
  [Op.Mix]: lowerMix,
  [Op.SmoothStep]: lowerBounded,
  [Op.Fma]: builtin('fma'),
  [Op.Length]: builtin('length'),
  [Op.Distance]: builtin('distance'),
  [Op.Normalize]: lowerGeometry('normalize'),
  [Op.Cross]: builtin('cross'),
  [Op.FaceForward]: lowerGeometry('faceForward'),
  [Op.Reflect]: lowerGeometry('reflect'),
  [Op.Refract]: lowerGeometry('refract'),

  [Op.Pack4x8Snorm]: builtin('pack4x8snorm'),
  [Op.Pack4x8Unorm]: builtin('pack4x8unorm'),
  [Op.Pack2x16Snorm]: builtin('pack2x16snorm'),
  [Op.Pack2x16Unorm]: builtin('pack2x16unorm'),
  [Op.Pack2x16Float]: builtin('pack2x16float'),
  [Op.Unpack4x8Snorm]: builtin('unpack4x8snorm'),
  [Op.Unpack4x8Unorm]: builtin('unpack4x8unorm'),
  [Op.Unpack2x16Snorm]: builtin('unpack2x16snorm'),
  [Op.Unpack2x16Unorm]: builtin('unpack2x16unorm'),
  [Op.Unpack2x16Float]: builtin('unpack2x16float'),

  [Op.Dpdx]: lowerDerivative('dpdx'),
  [Op.DpdxCoarse]: lowerDerivative('dpdxCoarse'),
  [Op.DpdxFine]: lowerDerivative('dpdxFine'),
  [Op.Dpdy]: lowerDerivative('dpdy'),
  [Op.DpdyCoarse]: lowerDerivative('dpdyCoarse'),
  [Op.DpdyFine]: lowerDerivative('dpdyFine'),
  [Op.Fwidth]: lowerDerivative('fwidth'),
  [Op.FwidthCoarse]: lowerDerivative('fwidthCoarse'),
  [Op.FwidthFine]: lowerDerivative('fwidthFine'),
  [Op.InterpolateAtCentroid]: refuse,
  [Op.InterpolateAtSample]: refuse,
  [Op.InterpolateAtOffset]: refuse,

  [Op.TextureSample]: texture,
  [Op.TextureGather]: texture,
  [Op.TextureLoad]: texture,
  [Op.TextureStore]: texture,
  [Op.TextureSize]: texture,
  [Op.TextureLayers]: texture,
  [Op.TextureLevels]: texture,
  [Op.TextureSamples]: texture,
  [Op.TextureLod]: refuse,
  [Op.IsResident]: refuse,

  [Op.AtomicLoad]: atomic,
  [Op.AtomicStore]: atomic,
  [Op.AtomicExchange]: atomic,
  [Op.AtomicCompareExchange]: atomic,
  [Op.AtomicAdd]: atomic,
  [Op.AtomicSubtract]: atomic,
  [Op.AtomicMin]: atomic,
  [Op.AtomicMax]: atomic,
  [Op.AtomicAnd]: atomic,
  [Op.AtomicOr]: atomic,
  [Op.AtomicXor]: atomic,
  [Op.Barrier]: lowerBarrier,
  [Op.BeginInterlock]: refuse,
  [Op.EndInterlock]: refuse,

  [Op.SubgroupElect]: lowerSubgroup('subgroupElect'),
  [Op.SubgroupAll]: lowerSubgroup('subgroupAll'),
  [Op.SubgroupAny]: lowerSubgroup('subgroupAny'),
  [Op.SubgroupAllEqual]: lowerSubgroup('subgroupBroadcastFirst'),
  [Op.SubgroupBallot]: lowerSubgroup('subgroupBallot'),
  [Op.SubgroupInverseBallot]: lowerBallotBit,
  [Op.SubgroupBallotBit]: lowerBallotBit,
  [Op.SubgroupBallotCount]: lowerBallotQuery,
  [Op.SubgroupBallotFirst]: lowerBallotQuery,
  [Op.SubgroupBallotLast]: lowerBallotQuery,
  [Op.SubgroupBroadcast]: lowerSubgroup('subgroupBroadcast'),
  [Op.SubgroupBroadcastFirst]: lowerSubgroup('subgroupBroadcastFirst'),
  [Op.SubgroupShuffle]: lowerSubgroup('subgroupShuffle'),
  [Op.SubgroupShuffleXor]: lowerSubgroup('subgroupShuffleXor'),
  [Op.SubgroupShuffleUp]: lowerSubgroup('subgroupShuffleUp'),
  [Op.SubgroupShuffleDown]: lowerSubgroup('subgroupShuffleDown'),
  [Op.SubgroupAdd]: lowerSubgroup('subgroupAdd'),
  [Op.SubgroupMultiply]: lowerSubgroup('subgroupMul'),
  [Op.SubgroupMin]: lowerSubgroup('subgroupMin'),
  [Op.SubgroupMax]: lowerSubgroup('subgroupMax'),
  [Op.SubgroupAnd]: lowerSubgroup('subgroupAnd'),
  [Op.SubgroupOr]: lowerSubgroup('subgroupOr'),
  [Op.SubgroupXor]: lowerSubgroup('subgroupXor'),
  [Op.QuadBroadcast]: lowerSubgroup('quadBroadcast'),
  [Op.QuadSwapX]: lowerSubgroup('quadSwapX'),
  [Op.QuadSwapY]: lowerSubgroup('quadSwapY'),
  [Op.QuadSwapDiagonal]: lowerSubgroup('quadSwapDiagonal'),
};

export function lowerInstruction(writer: Writer, instruction: Instruction): Expression | undefined {
  const { op, args, type, flags, id } = instruction;
  // Naming a type refuses it if WGSL lacks it.
  if (type.bits === 16 || type.bits === 64) writer.types.name(type);
  if (flags & Flag.Precise && type.numeric === 'float')
    writer.warn('WGSL cannot keep arithmetic from being fused or reordered');
  // These cannot fail, and so name no operand, as nothing does outside a function.
  const staysEarly =
    op === Op.Load ||
    (op >= Op.Construct && op <= Op.Select) ||
    (op >= Op.Not && op <= Op.GreaterEqual && op !== Op.OrderedNotEqual) ||
    !writer.hasStatements;
  if (staysEarly && areEarly(writer, args)) writer.isEarly[id] = true;
  return lowerings[op as ComputedOp](writer, instruction);
}

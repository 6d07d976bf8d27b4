// How SPIR-V spells each operation. The table is exhaustive, so a new operation fails the type check until it is here.
import { type Atomic, type Call, type ComputedOp, type Instruction, Op, operations } from '@shader/ir';
import { Capability, GlslStd450 as Glsl, Opcode } from '@shader/spirv';
import { describeType, type Type } from '@shader/types';
import type { Writer } from '../writer.js';
import {
  bitcast,
  convert,
  lowerAbsOrSign,
  lowerDot,
  lowerMultiplyHigh,
  lowerProduct,
  lowerSplit,
  operandIds,
} from './arithmetic.js';
import { lowerConstruct, lowerExtract, lowerInsert, lowerSelect, lowerSwizzle } from './composites.js';
import { lowerIsHelper, missesDemotion } from './demotion.js';
import { lowerArrayLength, lowerLoad, lowerStore } from './memory.js';
import { lowerAtomic, lowerBarrier, lowerSubgroup } from './synchronization.js';
import { lowerQuery, lowerTexels } from './textures.js';

/** Adds instructions, and gives the id of the result, or 0. */
type Lowering<Taken = Instruction> = (writer: Writer, instruction: Taken) => number;

/** The choices for floats, signed integers, unsigned integers and booleans. The last one given holds for the rest. */
type ByKind<Choice> = [Choice, Choice?, Choice?, Choice?];

function choose<Choice>(choices: ByKind<Choice>, type: Type | undefined): Choice {
  const kind = type?.numeric;
  const index = kind === 'float' ? 0 : kind === 'int' ? 1 : kind === 'uint' ? 2 : 3;
  return choices[Math.min(index, choices.length - 1)] as Choice;
}

function core(...opcodes: ByKind<Opcode>): Lowering {
  return (writer, instruction) =>
    writer.emit(choose(opcodes, instruction.args[0]?.type), instruction.type, operandIds(writer, instruction));
}

function glsl(...instructions: ByKind<Glsl>): Lowering {
  return (writer, instruction) =>
    writer.emitGlsl(
      choose(instructions, instruction.args[0].type),
      writer.types.id(instruction.type),
      operandIds(writer, instruction),
    );
}

function statement(opcode: Opcode): Lowering {
  return (writer) => {
    writer.code.add(opcode, []);
    return 0;
  };
}

function needing(capability: Capability, lowering: Lowering): Lowering {
  return (writer, instruction) => {
    writer.require(capability);
    return lowering(writer, instruction);
  };
}

function onWidths(widths: readonly number[], lowering: Lowering): Lowering {
  return (writer, instruction) => {
    const { type } = instruction.args[0];
    if (!widths.includes(type.bits))
      writer.unsupported(`'${operations[instruction.op].name}' on ${describeType(type)}`);
    return lowering(writer, instruction);
  };
}

function transcendental(instruction: Glsl): Lowering {
  return onWidths([32, 16], glsl(instruction));
}

function controlledDerivative(opcode: Opcode): Lowering {
  return needing(Capability.DerivativeControl, onWidths([32], core(opcode)));
}

function acrossVector(opcode: Opcode): Lowering {
  return (writer, { type, args }) =>
    args[0].type === type ? writer.id(args[0]) : writer.emit(opcode, type, [writer.id(args[0])]);
}

function atomic(...opcodes: ByKind<Opcode>): Lowering<Atomic> {
  return (writer, instruction) => lowerAtomic(writer, instruction, choose(opcodes, instruction.args[1]?.type));
}

function subgroup(capability: Capability, ...opcodes: ByKind<Opcode>): Lowering {
  return (writer, instruction) => lowerSubgroup(writer, instruction, choose(opcodes, instruction.type), capability);
}

function quadSwap(direction: number): Lowering {
  return (writer, instruction) =>
    lowerSubgroup(writer, instruction, Opcode.GroupNonUniformQuadSwap, Capability.GroupNonUniformQuad, direction);
}

function lowerCall(writer: Writer, call: Call): number {
  return writer.emit(Opcode.FunctionCall, call.type, [writer.functionIds[call.data.id], ...operandIds(writer, call)]);
}

type LoweredOp = Exclude<ComputedOp, Op.Return | Op.Kill | Op.Unreachable>;

const lowerings: { [Each in LoweredOp]: Lowering<Instruction & { op: Each }> } = {
  [Op.Load]: (writer, load) => (missesDemotion(writer, load) ? lowerIsHelper(writer) : lowerLoad(writer, load)),
  [Op.Store]: lowerStore,
  [Op.ArrayLength]: lowerArrayLength,
  [Op.Call]: lowerCall,
  [Op.Construct]: lowerConstruct,
  [Op.Extract]: lowerExtract,
  [Op.Insert]: lowerInsert,
  [Op.Swizzle]: lowerSwizzle,
  [Op.Select]: lowerSelect,
  [Op.Convert]: (writer, { type, args }) => convert(writer, writer.id(args[0]), args[0].type, type),
  [Op.Bitcast]: (writer, { type, args }) => bitcast(writer, writer.id(args[0]), args[0].type, type),
  [Op.Demote]: needing(Capability.DemoteToHelperInvocation, statement(Opcode.DemoteToHelperInvocation)),
  [Op.IsHelperInvocation]: lowerIsHelper,
  [Op.BeginInterlock]: statement(Opcode.BeginInvocationInterlockEXT),
  [Op.EndInterlock]: statement(Opcode.EndInvocationInterlockEXT),

  [Op.Negate]: core(Opcode.FNegate, Opcode.SNegate),
  [Op.Add]: core(Opcode.FAdd, Opcode.IAdd),
  [Op.Subtract]: core(Opcode.FSub, Opcode.ISub),
  [Op.Multiply]: core(Opcode.FMul, Opcode.IMul),
  [Op.Divide]: core(Opcode.FDiv, Opcode.SDiv, Opcode.UDiv),
  [Op.Remainder]: core(Opcode.FRem, Opcode.SRem, Opcode.UMod),
  [Op.Modulo]: core(Opcode.FMod, Opcode.SMod, Opcode.UMod),
  [Op.Transpose]: core(Opcode.Transpose),
  [Op.Not]: core(Opcode.LogicalNot),
  [Op.And]: core(Opcode.LogicalAnd),
  [Op.Or]: core(Opcode.LogicalOr),
  [Op.Equal]: core(Opcode.FOrdEqual, Opcode.IEqual, Opcode.IEqual, Opcode.LogicalEqual),
  [Op.NotEqual]: core(Opcode.FUnordNotEqual, Opcode.INotEqual, Opcode.INotEqual, Opcode.LogicalNotEqual),
  [Op.OrderedNotEqual]: core(Opcode.FOrdNotEqual),
  [Op.Less]: core(Opcode.FOrdLessThan, Opcode.SLessThan, Opcode.ULessThan),
  [Op.LessEqual]: core(Opcode.FOrdLessThanEqual, Opcode.SLessThanEqual, Opcode.ULessThanEqual),
  [Op.Greater]: core(Opcode.FOrdGreaterThan, Opcode.SGreaterThan, Opcode.UGreaterThan),
  [Op.GreaterEqual]: core(Opcode.FOrdGreaterThanEqual, Opcode.SGreaterThanEqual, Opcode.UGreaterThanEqual),
  [Op.IsNan]: core(Opcode.IsNan),
  [Op.IsInfinite]: core(Opcode.IsInf),
  [Op.BitNot]: core(Opcode.Not),
  [Op.BitAnd]: core(Opcode.BitwiseAnd),
  [Op.BitOr]: core(Opcode.BitwiseOr),
  [Op.BitXor]: core(Opcode.BitwiseXor),
  [Op.ShiftLeft]: core(Opcode.ShiftLeftLogical),
  [Op.ShiftRight]: core(Opcode.Nop, Opcode.ShiftRightArithmetic, Opcode.ShiftRightLogical),
  [Op.CountOneBits]: onWidths([32], core(Opcode.BitCount)),
  [Op.ReverseBits]: onWidths([32], core(Opcode.BitReverse)),
  [Op.ExtractBits]: onWidths([32], core(Opcode.Nop, Opcode.BitFieldSExtract, Opcode.BitFieldUExtract)),
  [Op.InsertBits]: onWidths([32], core(Opcode.BitFieldInsert)),
  [Op.QuantizeToF16]: onWidths([32], core(Opcode.QuantizeToF16)),
  [Op.Dpdx]: onWidths([32], core(Opcode.DPdx)),
  [Op.Dpdy]: onWidths([32], core(Opcode.DPdy)),
  [Op.Fwidth]: onWidths([32], core(Opcode.Fwidth)),
  [Op.DpdxCoarse]: controlledDerivative(Opcode.DPdxCoarse),
  [Op.DpdxFine]: controlledDerivative(Opcode.DPdxFine),
  [Op.DpdyCoarse]: controlledDerivative(Opcode.DPdyCoarse),
  [Op.DpdyFine]: controlledDerivative(Opcode.DPdyFine),
  [Op.FwidthCoarse]: controlledDerivative(Opcode.FwidthCoarse),
  [Op.FwidthFine]: controlledDerivative(Opcode.FwidthFine),
  [Op.Any]: acrossVector(Opcode.Any),
  [Op.All]: acrossVector(Opcode.All),
  [Op.Scale]: lowerProduct,
  [Op.MatrixMultiply]: lowerProduct,
  [Op.Dot]: lowerDot,
  [Op.MultiplyHigh]: lowerMultiplyHigh,
  [Op.ModfFraction]: lowerSplit,
  [Op.FrexpFraction]: lowerSplit,
  [Op.FrexpExponent]: lowerSplit,
  [Op.Abs]: lowerAbsOrSign,
  [Op.Sign]: lowerAbsOrSign,

  [Op.Determinant]: glsl(Glsl.Determinant),
  [Op.Inverse]: glsl(Glsl.MatrixInverse),
  [Op.FirstLeadingBit]: onWidths([32], glsl(Glsl.FindSMsb, Glsl.FindSMsb, Glsl.FindUMsb)),
  [Op.FirstTrailingBit]: onWidths([32], glsl(Glsl.FindILsb)),
  [Op.Min]: glsl(Glsl.FMin, Glsl.SMin, Glsl.UMin),
  [Op.Max]: glsl(Glsl.FMax, Glsl.SMax, Glsl.UMax),
  [Op.Clamp]: glsl(Glsl.FClamp, Glsl.SClamp, Glsl.UClamp),
  [Op.NumberMin]: glsl(Glsl.NMin),
  [Op.NumberMax]: glsl(Glsl.NMax),
  [Op.NumberClamp]: glsl(Glsl.NClamp),
  [Op.Floor]: glsl(Glsl.Floor),
  [Op.Ceil]: glsl(Glsl.Ceil),
  [Op.Round]: glsl(Glsl.RoundEven),
  [Op.Trunc]: glsl(Glsl.Trunc),
  [Op.Fract]: glsl(Glsl.Fract),
  [Op.Ldexp]: glsl(Glsl.Ldexp),
  [Op.Radians]: transcendental(Glsl.Radians),
  [Op.Degrees]: transcendental(Glsl.Degrees),
  [Op.Sin]: transcendental(Glsl.Sin),
  [Op.Cos]: transcendental(Glsl.Cos),
  [Op.Tan]: transcendental(Glsl.Tan),
  [Op.Asin]: transcendental(Glsl.Asin),
  [Op.Acos]: transcendental(Glsl.Acos),
  [Op.Atan]: transcendental(Glsl.Atan),
  [Op.Sinh]: transcendental(Glsl.Sinh),
  [Op.Cosh]: transcendental(Glsl.Cosh),
  [Op.Tanh]: transcendental(Glsl.Tanh),
  [Op.Asinh]: transcendental(Glsl.Asinh),
  [Op.Acosh]: transcendental(Glsl.Acosh),
  [Op.Atanh]: transcendental(Glsl.Atanh),
  [Op.Exp]: transcendental(Glsl.Exp),
  [Op.Log]: transcendental(Glsl.Log),
  [Op.Exp2]: transcendental(Glsl.Exp2),
  [Op.Log2]: transcendental(Glsl.Log2),
  [Op.Sqrt]: glsl(Glsl.Sqrt),
  [Op.InverseSqrt]: glsl(Glsl.InverseSqrt),
  [Op.Atan2]: transcendental(Glsl.Atan2),
  [Op.Pow]: transcendental(Glsl.Pow),
  [Op.Step]: glsl(Glsl.Step),
  [Op.Mix]: glsl(Glsl.FMix),
  [Op.SmoothStep]: glsl(Glsl.SmoothStep),
  [Op.Fma]: glsl(Glsl.Fma),
  [Op.Length]: glsl(Glsl.Length),
  [Op.Distance]: glsl(Glsl.Distance),
  [Op.Normalize]: glsl(Glsl.Normalize),
  [Op.Cross]: glsl(Glsl.Cross),
  [Op.FaceForward]: glsl(Glsl.FaceForward),
  [Op.Reflect]: glsl(Glsl.Reflect),
  [Op.Refract]: glsl(Glsl.Refract),
  [Op.Pack4x8Snorm]: glsl(Glsl.PackSnorm4x8),
  [Op.Pack4x8Unorm]: glsl(Glsl.PackUnorm4x8),
  [Op.Pack2x16Snorm]: glsl(Glsl.PackSnorm2x16),
  [Op.Pack2x16Unorm]: glsl(Glsl.PackUnorm2x16),
  [Op.Pack2x16Float]: glsl(Glsl.PackHalf2x16),
  [Op.Unpack4x8Snorm]: glsl(Glsl.UnpackSnorm4x8),
  [Op.Unpack4x8Unorm]: glsl(Glsl.UnpackUnorm4x8),
  [Op.Unpack2x16Snorm]: glsl(Glsl.UnpackSnorm2x16),
  [Op.Unpack2x16Unorm]: glsl(Glsl.UnpackUnorm2x16),
  [Op.Unpack2x16Float]: glsl(Glsl.UnpackHalf2x16),
  [Op.InterpolateAtCentroid]: needing(Capability.InterpolationFunction, glsl(Glsl.InterpolateAtCentroid)),
  [Op.InterpolateAtSample]: needing(Capability.InterpolationFunction, glsl(Glsl.InterpolateAtSample)),
  [Op.InterpolateAtOffset]: needing(Capability.InterpolationFunction, glsl(Glsl.InterpolateAtOffset)),

  [Op.TextureSample]: lowerTexels,
  [Op.TextureGather]: lowerTexels,
  [Op.TextureLoad]: lowerTexels,
  [Op.TextureStore]: lowerTexels,
  [Op.TextureSize]: lowerQuery,
  [Op.TextureLayers]: lowerQuery,
  [Op.TextureLevels]: lowerQuery,
  [Op.TextureSamples]: lowerQuery,
  [Op.TextureLod]: lowerQuery,
  [Op.IsResident]: needing(Capability.SparseResidency, core(Opcode.ImageSparseTexelsResident)),
  [Op.AtomicLoad]: atomic(Opcode.AtomicLoad),
  [Op.AtomicStore]: atomic(Opcode.AtomicStore),
  [Op.AtomicExchange]: atomic(Opcode.AtomicExchange),
  [Op.AtomicCompareExchange]: atomic(Opcode.AtomicCompareExchange),
  [Op.AtomicAdd]: atomic(Opcode.AtomicFAddEXT, Opcode.AtomicIAdd),
  [Op.AtomicSubtract]: atomic(Opcode.AtomicISub),
  [Op.AtomicMin]: atomic(Opcode.Nop, Opcode.AtomicSMin, Opcode.AtomicUMin),
  [Op.AtomicMax]: atomic(Opcode.Nop, Opcode.AtomicSMax, Opcode.AtomicUMax),
  [Op.AtomicAnd]: atomic(Opcode.AtomicAnd),
  [Op.AtomicOr]: atomic(Opcode.AtomicOr),
  [Op.AtomicXor]: atomic(Opcode.AtomicXor),
  [Op.Barrier]: lowerBarrier,

  [Op.SubgroupElect]: subgroup(Capability.GroupNonUniform, Opcode.GroupNonUniformElect),
  [Op.SubgroupAll]: subgroup(Capability.GroupNonUniformVote, Opcode.GroupNonUniformAll),
  [Op.SubgroupAny]: subgroup(Capability.GroupNonUniformVote, Opcode.GroupNonUniformAny),
  [Op.SubgroupAllEqual]: subgroup(Capability.GroupNonUniformVote, Opcode.GroupNonUniformAllEqual),
  [Op.SubgroupBallot]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBallot),
  [Op.SubgroupInverseBallot]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformInverseBallot),
  [Op.SubgroupBallotBit]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBallotBitExtract),
  [Op.SubgroupBallotCount]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBallotBitCount),
  [Op.SubgroupBallotFirst]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBallotFindLSB),
  [Op.SubgroupBallotLast]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBallotFindMSB),
  [Op.SubgroupBroadcast]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBroadcast),
  [Op.SubgroupBroadcastFirst]: subgroup(Capability.GroupNonUniformBallot, Opcode.GroupNonUniformBroadcastFirst),
  [Op.SubgroupShuffle]: subgroup(Capability.GroupNonUniformShuffle, Opcode.GroupNonUniformShuffle),
  [Op.SubgroupShuffleXor]: subgroup(Capability.GroupNonUniformShuffle, Opcode.GroupNonUniformShuffleXor),
  [Op.SubgroupShuffleUp]: subgroup(Capability.GroupNonUniformShuffleRelative, Opcode.GroupNonUniformShuffleUp),
  [Op.SubgroupShuffleDown]: subgroup(Capability.GroupNonUniformShuffleRelative, Opcode.GroupNonUniformShuffleDown),
  [Op.SubgroupAdd]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.GroupNonUniformFAdd,
    Opcode.GroupNonUniformIAdd,
  ),
  [Op.SubgroupMultiply]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.GroupNonUniformFMul,
    Opcode.GroupNonUniformIMul,
  ),
  [Op.SubgroupMin]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.GroupNonUniformFMin,
    Opcode.GroupNonUniformSMin,
    Opcode.GroupNonUniformUMin,
  ),
  [Op.SubgroupMax]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.GroupNonUniformFMax,
    Opcode.GroupNonUniformSMax,
    Opcode.GroupNonUniformUMax,
  ),
  [Op.SubgroupAnd]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.Nop,
    Opcode.GroupNonUniformBitwiseAnd,
    Opcode.GroupNonUniformBitwiseAnd,
    Opcode.GroupNonUniformLogicalAnd,
  ),
  [Op.SubgroupOr]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.Nop,
    Opcode.GroupNonUniformBitwiseOr,
    Opcode.GroupNonUniformBitwiseOr,
    Opcode.GroupNonUniformLogicalOr,
  ),
  [Op.SubgroupXor]: subgroup(
    Capability.GroupNonUniformArithmetic,
    Opcode.Nop,
    Opcode.GroupNonUniformBitwiseXor,
    Opcode.GroupNonUniformBitwiseXor,
    Opcode.GroupNonUniformLogicalXor,
  ),
  [Op.QuadBroadcast]: subgroup(Capability.GroupNonUniformQuad, Opcode.GroupNonUniformQuadBroadcast),
  [Op.QuadSwapX]: quadSwap(0),
  [Op.QuadSwapY]: quadSwap(1),
  [Op.QuadSwapDiagonal]: quadSwap(2),
};

export function lowerInstruction(writer: Writer, instruction: Instruction): number {
  const { op, type, args } = instruction;
  if (op !== Op.Load && op !== Op.Store && op !== Op.Convert) {
    writer.types.noteArithmetic(type);
    for (const arg of args) writer.types.noteArithmetic(arg.type);
  }
  return (lowerings[op as LoweredOp] as Lowering)(writer, instruction);
}

// Instructions that are one operation of the IR. In SPIR-V, signedness belongs to the opcode, and in the IR to the
// operands, so these are cast where the two differ.
import { type Instruction, isConstant, Op, operations } from '@shader/ir';
import { GlslStd450, Opcode } from '@shader/spirv';
import { describeType, isInteger, type NumericKind, type Type, withNumeric } from '@shader/types';
import type { Reader } from '../reader.js';

/** How an opcode reads its operands. `integer` is for those where signedness makes no difference. */
export type Reading = NumericKind | 'integer';
export type Mapping = readonly [Op, Reading];

/** Only low opcodes belong here: one in the thousands would turn the table from an array into a hash map. */
export const coreOperations: Partial<Record<Opcode, Mapping>> = {
  [Opcode.FNegate]: [Op.Negate, 'float'],
  [Opcode.FAdd]: [Op.Add, 'float'],
  [Opcode.FSub]: [Op.Subtract, 'float'],
  [Opcode.FMul]: [Op.Multiply, 'float'],
  [Opcode.FDiv]: [Op.Divide, 'float'],
  [Opcode.FRem]: [Op.Remainder, 'float'],
  [Opcode.FMod]: [Op.Modulo, 'float'],
  [Opcode.VectorTimesScalar]: [Op.Scale, 'float'],
  [Opcode.MatrixTimesScalar]: [Op.Scale, 'float'],
  [Opcode.VectorTimesMatrix]: [Op.MatrixMultiply, 'float'],
  [Opcode.MatrixTimesVector]: [Op.MatrixMultiply, 'float'],
  [Opcode.MatrixTimesMatrix]: [Op.MatrixMultiply, 'float'],
  [Opcode.Transpose]: [Op.Transpose, 'float'],
  [Opcode.Dot]: [Op.Dot, 'float'],
  [Opcode.QuantizeToF16]: [Op.QuantizeToF16, 'float'],
  [Opcode.IsNan]: [Op.IsNan, 'float'],
  [Opcode.IsInf]: [Op.IsInfinite, 'float'],
  [Opcode.FOrdEqual]: [Op.Equal, 'float'],
  [Opcode.FUnordNotEqual]: [Op.NotEqual, 'float'],
  [Opcode.FOrdNotEqual]: [Op.OrderedNotEqual, 'float'],
  [Opcode.FOrdLessThan]: [Op.Less, 'float'],
  [Opcode.FOrdLessThanEqual]: [Op.LessEqual, 'float'],
  [Opcode.FOrdGreaterThan]: [Op.Greater, 'float'],
  [Opcode.FOrdGreaterThanEqual]: [Op.GreaterEqual, 'float'],
  [Opcode.DPdx]: [Op.Dpdx, 'float'],
  [Opcode.DPdy]: [Op.Dpdy, 'float'],
  [Opcode.Fwidth]: [Op.Fwidth, 'float'],
  [Opcode.DPdxCoarse]: [Op.DpdxCoarse, 'float'],
  [Opcode.DPdyCoarse]: [Op.DpdyCoarse, 'float'],
  [Opcode.FwidthCoarse]: [Op.FwidthCoarse, 'float'],
  [Opcode.DPdxFine]: [Op.DpdxFine, 'float'],
  [Opcode.DPdyFine]: [Op.DpdyFine, 'float'],
  [Opcode.FwidthFine]: [Op.FwidthFine, 'float'],
  [Opcode.FConvert]: [Op.Convert, 'float'],
  [Opcode.LogicalNot]: [Op.Not, 'bool'],
  [Opcode.LogicalAnd]: [Op.And, 'bool'],
  [Opcode.LogicalOr]: [Op.Or, 'bool'],
  [Opcode.LogicalEqual]: [Op.Equal, 'bool'],
  [Opcode.LogicalNotEqual]: [Op.NotEqual, 'bool'],
  [Opcode.Any]: [Op.Any, 'bool'],
  [Opcode.All]: [Op.All, 'bool'],
  [Opcode.SNegate]: [Op.Negate, 'integer'],
  [Opcode.IAdd]: [Op.Add, 'integer'],
  [Opcode.ISub]: [Op.Subtract, 'integer'],
  [Opcode.IMul]: [Op.Multiply, 'integer'],
  [Opcode.Not]: [Op.BitNot, 'integer'],
  [Opcode.BitwiseAnd]: [Op.BitAnd, 'integer'],
  [Opcode.BitwiseOr]: [Op.BitOr, 'integer'],
  [Opcode.BitwiseXor]: [Op.BitXor, 'integer'],
  [Opcode.ShiftLeftLogical]: [Op.ShiftLeft, 'integer'],
  [Opcode.BitCount]: [Op.CountOneBits, 'integer'],
  [Opcode.BitReverse]: [Op.ReverseBits, 'integer'],
  [Opcode.BitFieldInsert]: [Op.InsertBits, 'integer'],
  [Opcode.IEqual]: [Op.Equal, 'integer'],
  [Opcode.INotEqual]: [Op.NotEqual, 'integer'],
  [Opcode.SDiv]: [Op.Divide, 'int'],
  [Opcode.SRem]: [Op.Remainder, 'int'],
  [Opcode.SMod]: [Op.Modulo, 'int'],
  [Opcode.ShiftRightArithmetic]: [Op.ShiftRight, 'int'],
  [Opcode.BitFieldSExtract]: [Op.ExtractBits, 'int'],
  [Opcode.SLessThan]: [Op.Less, 'int'],
  [Opcode.SLessThanEqual]: [Op.LessEqual, 'int'],
  [Opcode.SGreaterThan]: [Op.Greater, 'int'],
  [Opcode.SGreaterThanEqual]: [Op.GreaterEqual, 'int'],
  [Opcode.SConvert]: [Op.Convert, 'int'],
  [Opcode.ConvertSToF]: [Op.Convert, 'int'],
  [Opcode.UDiv]: [Op.Divide, 'uint'],
  [Opcode.UMod]: [Op.Remainder, 'uint'],
  [Opcode.ShiftRightLogical]: [Op.ShiftRight, 'uint'],
  [Opcode.BitFieldUExtract]: [Op.ExtractBits, 'uint'],
  [Opcode.ULessThan]: [Op.Less, 'uint'],
  [Opcode.ULessThanEqual]: [Op.LessEqual, 'uint'],
  [Opcode.UGreaterThan]: [Op.Greater, 'uint'],
  [Opcode.UGreaterThanEqual]: [Op.GreaterEqual, 'uint'],
  [Opcode.UConvert]: [Op.Convert, 'uint'],
  [Opcode.ConvertUToF]: [Op.Convert, 'uint'],
  [Opcode.ImageSparseTexelsResident]: [Op.IsResident, 'uint'],
};

export const glslOperations: Partial<Record<GlslStd450, Mapping>> = {
  [GlslStd450.Round]: [Op.Round, 'float'],
  [GlslStd450.RoundEven]: [Op.Round, 'float'],
  [GlslStd450.Trunc]: [Op.Trunc, 'float'],
  [GlslStd450.FAbs]: [Op.Abs, 'float'],
  [GlslStd450.FSign]: [Op.Sign, 'float'],
  [GlslStd450.Floor]: [Op.Floor, 'float'],
  [GlslStd450.Ceil]: [Op.Ceil, 'float'],
  [GlslStd450.Fract]: [Op.Fract, 'float'],
  [GlslStd450.Radians]: [Op.Radians, 'float'],
  [GlslStd450.Degrees]: [Op.Degrees, 'float'],
  [GlslStd450.Sin]: [Op.Sin, 'float'],
  [GlslStd450.Cos]: [Op.Cos, 'float'],
  [GlslStd450.Tan]: [Op.Tan, 'float'],
  [GlslStd450.Asin]: [Op.Asin, 'float'],
  [GlslStd450.Acos]: [Op.Acos, 'float'],
  [GlslStd450.Atan]: [Op.Atan, 'float'],
  [GlslStd450.Sinh]: [Op.Sinh, 'float'],
  [GlslStd450.Cosh]: [Op.Cosh, 'float'],
  [GlslStd450.Tanh]: [Op.Tanh, 'float'],
  [GlslStd450.Asinh]: [Op.Asinh, 'float'],
  [GlslStd450.Acosh]: [Op.Acosh, 'float'],
  [GlslStd450.Atanh]: [Op.Atanh, 'float'],
  [GlslStd450.Atan2]: [Op.Atan2, 'float'],
  [GlslStd450.Pow]: [Op.Pow, 'float'],
  [GlslStd450.Exp]: [Op.Exp, 'float'],
  [GlslStd450.Log]: [Op.Log, 'float'],
  [GlslStd450.Exp2]: [Op.Exp2, 'float'],
  [GlslStd450.Log2]: [Op.Log2, 'float'],
  [GlslStd450.Sqrt]: [Op.Sqrt, 'float'],
  [GlslStd450.InverseSqrt]: [Op.InverseSqrt, 'float'],
  [GlslStd450.Determinant]: [Op.Determinant, 'float'],
  [GlslStd450.MatrixInverse]: [Op.Inverse, 'float'],
  [GlslStd450.FMin]: [Op.Min, 'float'],
  [GlslStd450.FMax]: [Op.Max, 'float'],
  [GlslStd450.FClamp]: [Op.Clamp, 'float'],
  [GlslStd450.NMin]: [Op.NumberMin, 'float'],
  [GlslStd450.NMax]: [Op.NumberMax, 'float'],
  [GlslStd450.NClamp]: [Op.NumberClamp, 'float'],
  [GlslStd450.FMix]: [Op.Mix, 'float'],
  [GlslStd450.Step]: [Op.Step, 'float'],
  [GlslStd450.SmoothStep]: [Op.SmoothStep, 'float'],
  [GlslStd450.Fma]: [Op.Fma, 'float'],
  [GlslStd450.Length]: [Op.Length, 'float'],
  [GlslStd450.Distance]: [Op.Distance, 'float'],
  [GlslStd450.Cross]: [Op.Cross, 'float'],
  [GlslStd450.Normalize]: [Op.Normalize, 'float'],
  [GlslStd450.FaceForward]: [Op.FaceForward, 'float'],
  [GlslStd450.Reflect]: [Op.Reflect, 'float'],
  [GlslStd450.PackSnorm4x8]: [Op.Pack4x8Snorm, 'float'],
  [GlslStd450.PackUnorm4x8]: [Op.Pack4x8Unorm, 'float'],
  [GlslStd450.PackSnorm2x16]: [Op.Pack2x16Snorm, 'float'],
  [GlslStd450.PackUnorm2x16]: [Op.Pack2x16Unorm, 'float'],
  [GlslStd450.PackHalf2x16]: [Op.Pack2x16Float, 'float'],
  [GlslStd450.FindILsb]: [Op.FirstTrailingBit, 'integer'],
  [GlslStd450.SAbs]: [Op.Abs, 'int'],
  [GlslStd450.SSign]: [Op.Sign, 'int'],
  [GlslStd450.SMin]: [Op.Min, 'int'],
  [GlslStd450.SMax]: [Op.Max, 'int'],
  [GlslStd450.SClamp]: [Op.Clamp, 'int'],
  [GlslStd450.FindSMsb]: [Op.FirstLeadingBit, 'int'],
  [GlslStd450.UMin]: [Op.Min, 'uint'],
  [GlslStd450.UMax]: [Op.Max, 'uint'],
  [GlslStd450.UClamp]: [Op.Clamp, 'uint'],
  [GlslStd450.FindUMsb]: [Op.FirstLeadingBit, 'uint'],
  [GlslStd450.UnpackSnorm4x8]: [Op.Unpack4x8Snorm, 'uint'],
  [GlslStd450.UnpackUnorm4x8]: [Op.Unpack4x8Unorm, 'uint'],
  [GlslStd450.UnpackSnorm2x16]: [Op.Unpack2x16Snorm, 'uint'],
  [GlslStd450.UnpackUnorm2x16]: [Op.Unpack2x16Unorm, 'uint'],
  [GlslStd450.UnpackHalf2x16]: [Op.Unpack2x16Float, 'uint'],
};

export function readMapped(reader: Reader, mapping: Mapping, type: Type): Instruction {
  const op = mapping[0];
  const args = reader.valuesFrom(0);
  const numeric = mapping[1] === 'integer' ? signednessFor(type, args) : mapping[1];
  const { signature } = operations[op];
  for (let index = 0; index < args.length; index++) {
    // Shift counts and bit offsets may have either signedness.
    if (index === 0 || signature[index] === 'T') args[index] = readAs(reader, args[index], numeric);
  }
  return reader.builder.add(op, args, op === Op.Convert ? type : undefined);
}

/** The signedness that needs the fewest casts: the result's, or else that of an operand which is not a constant. */
function signednessFor(result: Type, args: readonly Instruction[]): NumericKind {
  const { numeric } = isInteger(result) ? result : (args.find((arg) => !isConstant(arg))?.type ?? result);
  return numeric === 'int' ? 'int' : 'uint';
}

/** A value as an opcode reads it. */
export function readAs(reader: Reader, value: Instruction, numeric: NumericKind): Instruction {
  if (value.type.numeric === numeric) return value;
  if (isInteger(value.type) && (numeric === 'int' || numeric === 'uint')) {
    return reader.builder.bitcast(value, withNumeric(value.type, numeric));
  }
  return reader.fail(`an operand cannot be of type ${describeType(value.type)}`);
}

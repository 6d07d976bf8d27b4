// Operations that take more than one instruction, or a look at more than one type.
import { type Instruction, Op } from '@shader/ir';
import { GlslStd450, Opcode } from '@shader/spirv';
import { i32, isInteger, scalarOrVector, type Type, withNumeric } from '@shader/types';
import type { Writer } from '../writer.js';

export function operandIds(writer: Writer, { args }: Instruction): number[] {
  const ids = new Array<number>(args.length);
  for (let index = 0; index < args.length; index++) ids[index] = writer.id(args[index]);
  return ids;
}

/** A specialisation constant cannot bitcast, but its integer arithmetic takes either signedness. */
export function bitcast(writer: Writer, id: number, from: Type, to: Type): number {
  if (from === to) return id;
  if (writer.code === writer.globals) return writer.emit(Opcode.IAdd, to, [id, writer.constants.number(to, 0)]);
  return writer.emit(Opcode.Bitcast, to, [id]);
}

export function convert(writer: Writer, id: number, from: Type, to: Type): number {
  const { constants } = writer;
  if (from === to) return id;
  // A 16-bit type that is only for storage may only change its width.
  if (from.numeric !== to.numeric) for (const type of [from, to]) writer.types.noteArithmetic(type);
  if (from.numeric === 'bool')
    return writer.emit(Opcode.Select, to, [id, constants.number(to, 1), constants.number(to, 0)]);
  if (to.numeric === 'bool')
    return writer.emit(isInteger(from) ? Opcode.INotEqual : Opcode.FUnordNotEqual, to, [id, constants.number(from, 0)]);
  if (from.numeric === 'float') {
    return writer.emit(
      to.numeric === 'float' ? Opcode.FConvert : to.numeric === 'int' ? Opcode.ConvertFToS : Opcode.ConvertFToU,
      to,
      [id],
    );
  }
  if (to.numeric === 'float')
    return writer.emit(from.numeric === 'int' ? Opcode.ConvertSToF : Opcode.ConvertUToF, to, [id]);
  if (from.bits === to.bits) return bitcast(writer, id, from, to);
  if (from.numeric === 'int') return writer.emit(Opcode.SConvert, to, [id]);
  const unsigned = withNumeric(to, 'uint');
  return bitcast(writer, writer.emit(Opcode.UConvert, unsigned, [id]), unsigned, to);
}

export function lowerProduct(writer: Writer, instruction: Instruction): number {
  const [left, right] = instruction.args.map(({ type }) => type.kind === 'matrix');
  let opcode = left && right ? Opcode.MatrixTimesMatrix : left ? Opcode.MatrixTimesVector : Opcode.VectorTimesMatrix;
  if (instruction.op === Op.Scale) opcode = left ? Opcode.MatrixTimesScalar : Opcode.VectorTimesScalar;
  return writer.emit(opcode, instruction.type, operandIds(writer, instruction));
}

/** `OpDot` is for floats. */
export function lowerDot(writer: Writer, instruction: Instruction): number {
  const { type, args } = instruction;
  if (type.numeric === 'float') return writer.emit(Opcode.Dot, type, operandIds(writer, instruction));
  const products = writer.emit(Opcode.IMul, args[0].type, operandIds(writer, instruction));
  const terms = Array.from({ length: args[0].type.count }, (_, index) =>
    writer.emit(Opcode.CompositeExtract, type, [products, index]),
  );
  return terms.reduce((sum, term) => writer.emit(Opcode.IAdd, type, [sum, term]));
}

export function lowerMultiplyHigh(writer: Writer, instruction: Instruction): number {
  const { type } = instruction;
  const opcode = type.numeric === 'int' ? Opcode.SMulExtended : Opcode.UMulExtended;
  return writer.emit(Opcode.CompositeExtract, type, [
    writer.emitAs(opcode, writer.types.pairId(type, type), operandIds(writer, instruction)),
    1,
  ]);
}

/** One of the two results of `modf` or `frexp`. */
export function lowerSplit(writer: Writer, instruction: Instruction): number {
  const { op, type, args } = instruction;
  const source = args[0].type;
  const isModf = op === Op.ModfFraction;
  const pairId = writer.types.pairId(source, isModf ? source : scalarOrVector(i32, source.count));
  const pair = writer.emitGlsl(
    isModf ? GlslStd450.ModfStruct : GlslStd450.FrexpStruct,
    pairId,
    operandIds(writer, instruction),
  );
  return writer.emit(Opcode.CompositeExtract, type, [pair, op === Op.FrexpExponent ? 1 : 0]);
}

/** For an unsigned integer, `abs` changes nothing, and `sign` is at most 1. */
export function lowerAbsOrSign(writer: Writer, { op, type, args }: Instruction): number {
  const value = writer.id(args[0]);
  const typeId = writer.types.id(type);
  if (type.numeric === 'uint')
    return op === Op.Abs ? value : writer.emitGlsl(GlslStd450.UMin, typeId, [value, writer.constants.number(type, 1)]);
  if (type.numeric === 'int')
    return writer.emitGlsl(op === Op.Abs ? GlslStd450.SAbs : GlslStd450.SSign, typeId, [value]);
  return writer.emitGlsl(op === Op.Abs ? GlslStd450.FAbs : GlslStd450.FSign, typeId, [value]);
}

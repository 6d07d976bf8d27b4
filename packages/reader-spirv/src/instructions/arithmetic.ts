// Arithmetic that takes more than one operation of the IR, or a look at its result type.
import { type Instruction, Op } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { isInteger, type NumericKind, partOf, scalarOf, type Type, vectorType, withNumeric } from '@shader/types';
import type { Reader } from '../reader.js';
import { readAs } from './operation-map.js';

/** An unordered comparison is the negation of the opposite ordered one. */
const unorderedOpposites: Partial<Record<Opcode, Op>> = {
  [Opcode.FUnordEqual]: Op.OrderedNotEqual,
  [Opcode.FUnordLessThan]: Op.GreaterEqual,
  [Opcode.FUnordLessThanEqual]: Op.Greater,
  [Opcode.FUnordGreaterThan]: Op.LessEqual,
  [Opcode.FUnordGreaterThanEqual]: Op.Less,
};

export function readArithmetic(reader: Reader, opcode: Opcode, type: Type): Instruction | undefined {
  const { builder } = reader;
  switch (opcode) {
    case Opcode.Bitcast:
      return builder.bitcast(reader.value(0), type);
    case Opcode.ConvertFToS:
    case Opcode.ConvertFToU: {
      if (!isInteger(type)) reader.fail('the result must be an integer');
      const result = withNumeric(type, opcode === Opcode.ConvertFToS ? 'int' : 'uint');
      return builder.add(Op.Convert, [readAs(reader, reader.value(0), 'float')], result);
    }
    case Opcode.IsHelperInvocationEXT:
      return builder.add(Op.IsHelperInvocation);
    case Opcode.OuterProduct:
      return readOuterProduct(reader, type);
    case Opcode.IAddCarry:
    case Opcode.ISubBorrow:
      return readWithCarry(reader, opcode === Opcode.IAddCarry, type);
    case Opcode.UMulExtended:
    case Opcode.SMulExtended: {
      const args = readPair(reader, opcode === Opcode.SMulExtended ? 'int' : 'uint');
      return pairOf(reader, type, builder.add(Op.Multiply, args), builder.add(Op.MultiplyHigh, args));
    }
    case Opcode.SDot:
    case Opcode.UDot:
    case Opcode.SUDot:
      return readIntegerDot(reader, opcode, type);
    default: {
      const opposite = unorderedOpposites[opcode];
      return opposite && builder.add(Op.Not, [builder.add(opposite, readPair(reader, 'float'))]);
    }
  }
}

function readPair(reader: Reader, numeric: NumericKind): [Instruction, Instruction] {
  return [readAs(reader, reader.value(0), numeric), readAs(reader, reader.value(1), numeric)];
}

/** A struct of two results, each with the signedness of its member. */
export function pairOf(reader: Reader, type: Type, first: Instruction, second: Instruction): Instruction {
  const parts = [first, second].map((part, index) => readAs(reader, part, partOf(type, index)?.numeric ?? 'bool'));
  return reader.builder.construct(type, parts);
}

function readOuterProduct(reader: Reader, type: Type): Instruction {
  const { builder } = reader;
  const [column, row] = readPair(reader, 'float');
  if (type.kind !== 'matrix' || row.type.count !== type.count)
    reader.fail('the result must have a column for each component');
  const columns = Array.from({ length: type.count }, (_, index) =>
    builder.add(Op.Scale, [column, builder.extract(row, index)]),
  );
  return builder.construct(type, columns);
}

function readWithCarry(reader: Reader, adds: boolean, type: Type): Instruction {
  const { builder } = reader;
  const [left, right] = readPair(reader, 'uint');
  const result = builder.add(adds ? Op.Add : Op.Subtract, [left, right]);
  const carries = builder.add(Op.Less, adds ? [result, left] : [left, right]);
  return pairOf(reader, type, result, builder.add(Op.Convert, [carries], result.type));
}

/** Widens each component to the result's type, by its own signedness, and sums the products. */
function readIntegerDot(reader: Reader, opcode: Opcode, type: Type): Instruction {
  const { builder } = reader;
  if (type.kind !== 'scalar' || !isInteger(type)) return reader.fail('the result must be an integer');
  const operands = [opcode !== Opcode.UDot, opcode === Opcode.SDot].map((isSigned, operand) => {
    const value = readAs(reader, reader.value(operand), isSigned ? 'int' : 'uint');
    const vector = value.type.kind === 'vector' ? value : unpackBytes(reader, value);
    const widened = vectorType(type, vector.type.count);
    return vector.type.bits === type.bits
      ? builder.bitcast(vector, widened)
      : builder.add(Op.Convert, [vector], widened);
  });
  return builder.add(Op.Dot, operands);
}

function unpackBytes({ builder }: Reader, packed: Instruction): Instruction {
  const bytes = [0, 8, 16, 24].map((offset) =>
    builder.add(Op.ExtractBits, [packed, builder.u32(offset), builder.u32(8)]),
  );
  return builder.construct(vectorType(scalarOf(packed.type), 4), bytes);
}

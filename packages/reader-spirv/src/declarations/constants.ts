import { type Bits, type Instruction, isConstant } from '@shader/ir';
import { BuiltIn, Opcode } from '@shader/spirv';
import type { Type } from '@shader/types';
import { readValue } from '../instructions/dispatch.js';
import type { Reader } from '../reader.js';

/** Reads a constant or a specialisation constant. Gives false for any other instruction. */
export function readConstant(reader: Reader, opcode: Opcode): boolean {
  if (!declaresConstant(opcode)) return false;
  const type = reader.shiftResult();
  reader.define(constantFor(reader, opcode, type), type);
  const value = reader.values[reader.id] as Instruction;
  // In order, so that the evaluator never has far to look back.
  if (!isConstant(value)) reader.evaluator.valueOf(value);
  if (reader.outline.decorations[reader.id]?.builtIn === BuiltIn.WorkgroupSize) reader.workgroupSize = value;
  return true;
}

function declaresConstant(opcode: Opcode): boolean {
  if (opcode >= Opcode.ConstantTrue && opcode <= Opcode.ConstantComposite) return true;
  if (opcode >= Opcode.SpecConstantTrue && opcode <= Opcode.SpecConstantOp) return true;
  return opcode === Opcode.ConstantNull || opcode === Opcode.Undef || isReplicated(opcode);
}

function isReplicated(opcode: Opcode): boolean {
  return opcode === Opcode.ConstantCompositeReplicateEXT || opcode === Opcode.SpecConstantCompositeReplicateEXT;
}

function constantFor(reader: Reader, opcode: Opcode, type: Type): Instruction {
  const { builder } = reader;
  switch (opcode) {
    case Opcode.ConstantTrue:
    case Opcode.ConstantFalse:
      return builder.bool(opcode === Opcode.ConstantTrue);
    case Opcode.Constant:
      return readNumber(reader, type);
    case Opcode.SpecConstantTrue:
    case Opcode.SpecConstantFalse:
      return override(reader, builder.bool(opcode === Opcode.SpecConstantTrue));
    case Opcode.SpecConstant:
      return override(reader, readNumber(reader, type));
    case Opcode.ConstantComposite:
    case Opcode.SpecConstantComposite:
      return builder.construct(type, reader.valuesFrom(0));
    case Opcode.SpecConstantOp:
      return readValue(reader, reader.shift(), type) ?? reader.fail('the operation is not a constant one');
    default:
      return readValue(
        reader,
        isReplicated(opcode) ? Opcode.CompositeConstructReplicateEXT : Opcode.Undef,
        type,
      ) as Instruction;
  }
}

/** Without an id, the host cannot set a specialisation constant, and so it is a plain one. */
function override(reader: Reader, defaultValue: Instruction): Instruction {
  const id = reader.outline.decorations[reader.id]?.specId;
  return id === undefined ? defaultValue : reader.builder.override(defaultValue.type, id, defaultValue);
}

function readNumber(reader: Reader, type: Type): Instruction {
  if (type.kind !== 'scalar' || type.numeric === 'bool') return reader.fail('the type must be a number');
  return reader.builder.constant(type, literalBits(reader, type, 0));
}

/** The bits of a literal operand of a scalar type. */
export function literalBits(reader: Reader, { bits }: Type, operand: number): Bits {
  const low = reader.word(operand);
  if (bits === 64) return (BigInt(reader.word(operand + 1)) << 32n) | BigInt(low);
  return bits === 16 ? low & 0xffff : low;
}

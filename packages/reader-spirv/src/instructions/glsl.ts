import { constantIndex, type Instruction, Op, pointeeOf, rootOf } from '@shader/ir';
import { GlslStd450, glslStd450Name } from '@shader/spirv';
import { scalarOf, type Type } from '@shader/types';
import type { Reader } from '../reader.js';
import { pairOf } from './arithmetic.js';
import { glslOperations, readAs, readMapped } from './operation-map.js';

/** Reads an instruction of GLSL.std.450. */
export function readGlsl(reader: Reader, instruction: GlslStd450, type: Type): Instruction {
  const { builder } = reader;
  const mapped = glslOperations[instruction];
  if (mapped) return readMapped(reader, mapped, type);
  switch (instruction) {
    case GlslStd450.Modf:
    case GlslStd450.ModfStruct:
      return readSplit(reader, type, Op.ModfFraction, Op.Trunc);
    case GlslStd450.Frexp:
    case GlslStd450.FrexpStruct:
      return readSplit(reader, type, Op.FrexpFraction, Op.FrexpExponent);
    case GlslStd450.Ldexp:
      return builder.add(Op.Ldexp, [reader.value(0), readAs(reader, reader.value(1), 'int')]);
    case GlslStd450.Refract: {
      const ratio = readAs(reader, reader.value(2), 'float');
      const converted = ratio.type.bits === type.bits ? ratio : builder.add(Op.Convert, [ratio], scalarOf(type));
      return builder.add(Op.Refract, [reader.value(0), reader.value(1), converted]);
    }
    case GlslStd450.PackDouble2x32:
    case GlslStd450.UnpackDouble2x32:
      return builder.bitcast(reader.value(0), type);
    case GlslStd450.InterpolateAtCentroid:
      return readInterpolate(reader, Op.InterpolateAtCentroid);
    case GlslStd450.InterpolateAtSample:
      return readInterpolate(reader, Op.InterpolateAtSample);
    case GlslStd450.InterpolateAtOffset:
      return readInterpolate(reader, Op.InterpolateAtOffset);
    default:
      return reader.unsupported(`GLSL.std.450 ${glslStd450Name(instruction)}`);
  }
}

/** A function with two results: either a struct, or the first with the second stored through a pointer. */
function readSplit(reader: Reader, type: Type, firstOp: Op, secondOp: Op): Instruction {
  const { builder } = reader;
  const value = reader.value(0);
  const first = builder.add(firstOp, [value]);
  const second = builder.add(secondOp, [value]);
  if (type.kind === 'struct') return pairOf(reader, type, first, second);
  const pointer = reader.value(1);
  if (pointer.type.kind !== 'pointer') reader.fail('the second operand must be a pointer');
  builder.store(pointer, readAs(reader, second, pointeeOf(pointer).numeric ?? 'bool'));
  return first;
}

/** Interpolates the whole input that a pointer leads into, and then takes the component that it points to. */
function readInterpolate(reader: Reader, op: Op): Instruction {
  const { builder } = reader;
  const pointer = reader.value(0);
  let input = rootOf(pointer);
  let indices = pointer === input ? [] : pointer.args.slice(1);
  const flattened = [...reader.interfaceVariables.values()].find(({ mirror }) => mirror === input);
  if (flattened) {
    const leaf = flattened.leaves.find(({ path }) =>
      path.every((step, depth) => indices[depth] && constantIndex(indices[depth]) === step),
    );
    if (!leaf) return reader.unsupported('interpolating an input that a run-time index picks');
    input = leaf.variable;
    indices = indices.slice(leaf.path.length);
  }
  if (input.op === Op.Parameter) reader.unsupported('interpolating an input through a parameter');
  const whole = builder.add(op, [input, ...reader.valuesFrom(1)]);
  return indices.length > 0 ? builder.add(Op.Extract, [whole, ...indices]) : whole;
}

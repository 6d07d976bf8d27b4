import { Flag, type Instruction, Op, rootOf } from '@shader/ir';
import { Opcode, opcodeName } from '@shader/spirv';
import { isHandle, type Type } from '@shader/types';
import { markNonUniform, readHandle } from '../declarations/handles.js';
import { readLocalVariable } from '../declarations/variables.js';
import type { Reader } from '../reader.js';
import { readArithmetic } from './arithmetic.js';
import { readAtomic, readAtomicStore, readBarrier } from './atomics.js';
import { readComposite } from './composites.js';
import { readGlsl } from './glsl.js';
import { readImage, readImageWrite } from './images.js';
import { readAccessChain, readArrayLength, readCopyMemory, readLoad, readStore } from './memory.js';
import { coreOperations, readMapped } from './operation-map.js';
import { readSubgroup } from './subgroups.js';

/** Reads one instruction of a block, other than its terminator. */
export function readInstruction(reader: Reader, opcode: Opcode): void {
  switch (opcode) {
    case Opcode.Load:
      return readLoad(reader);
    case Opcode.Store:
      return readStore(reader);
    case Opcode.AccessChain:
    case Opcode.InBoundsAccessChain:
      return readAccessChain(reader);
    case Opcode.Variable:
      return readLocalVariable(reader);
    case Opcode.CopyMemory:
      return readCopyMemory(reader);
    case Opcode.CopyObject:
      return readCopy(reader);
    case Opcode.FunctionCall:
      return readCall(reader);
    case Opcode.ExtInst:
      return readExtended(reader);
    case Opcode.ImageWrite:
      return readImageWrite(reader);
    case Opcode.AtomicStore:
      return readAtomicStore(reader);
    case Opcode.ControlBarrier:
    case Opcode.MemoryBarrier:
      return readBarrier(reader, opcode === Opcode.ControlBarrier);
    case Opcode.DemoteToHelperInvocation:
      return void reader.builder.add(Op.Demote);
    case Opcode.BeginInvocationInterlockEXT:
      return void reader.builder.add(Op.BeginInterlock);
    case Opcode.EndInvocationInterlockEXT:
      return void reader.builder.add(Op.EndInterlock);
    // These are read where they take effect, or are hints.
    case Opcode.Phi:
    case Opcode.SelectionMerge:
    case Opcode.LoopMerge:
    case Opcode.SampledImage:
    case Opcode.Image:
    case Opcode.Line:
    case Opcode.NoLine:
    case Opcode.Nop:
    case Opcode.AssumeTrueKHR:
    case Opcode.ExtInstWithForwardRefsKHR:
      return;
    default: {
      if (!hasResult(reader, opcode)) refuse(reader, opcode);
      const type = reader.shiftResult();
      reader.define(readValue(reader, opcode, type) ?? refuse(reader, opcode), type);
    }
  }
}

/** The core's operations on values have one. For any other opcode, a type as the first operand has to tell. */
function hasResult(reader: Reader, opcode: Opcode): boolean {
  if (opcode >= Opcode.VectorExtractDynamic && opcode <= Opcode.FwidthCoarse) return true;
  return reader.operandCount >= 2 && reader.types[reader.word(0)] !== undefined;
}

function refuse(reader: Reader, opcode: Opcode): never {
  return opcode <= Opcode.FunctionParameter
    ? reader.fail('it cannot be in a block')
    : reader.unsupported(opcodeName(opcode));
}

/** Reads the operands of an instruction that computes a value. Gives undefined for an unknown opcode. */
export function readValue(reader: Reader, opcode: Opcode, type: Type): Instruction | undefined {
  const mapped = coreOperations[opcode];
  if (mapped) return readMapped(reader, mapped, type);
  if (opcode === Opcode.ArrayLength) return readArrayLength(reader);
  return (
    readComposite(reader, opcode, type) ??
    readArithmetic(reader, opcode, type) ??
    readImage(reader, opcode, type) ??
    readAtomic(reader, opcode) ??
    readSubgroup(reader, opcode, type)
  );
}

function readCopy(reader: Reader): void {
  const type = reader.shiftResult();
  if (isHandle(type)) return;
  const block = reader.interfaceVariables.get(reader.word(0));
  if (block?.members) return void reader.interfaceVariables.set(reader.id, block);
  const value = reader.value(0);
  if (type.kind !== 'pointer') return reader.define(value, type);
  if (reader.flagsOf(reader.id) & Flag.NonUniform) markNonUniform(value);
  reader.define(value);
}

function readCall(reader: Reader): void {
  const type = reader.shiftResult();
  const callee = reader.functions.get(reader.shift()) ?? reader.fail('the callee is not a function');
  if (reader.operandCount !== callee.parameters.length)
    reader.fail(`the callee takes ${callee.parameters.length} arguments`);
  const args = callee.parameters.map((parameter, index) => readArgument(reader, parameter, index));
  reader.define(reader.builder.call(callee, args), type);
}

function readArgument(reader: Reader, { type, flags }: Instruction, operand: number): Instruction {
  if (type.kind !== 'pointer') return reader.value(operand);
  const pointer = type.space === 'handle' ? readHandle(reader, operand, 'image') : reader.value(operand);
  if (flags & Flag.NonUniform) markNonUniform(pointer);
  if (pointer.type === type || pointer.type.kind !== 'pointer') return pointer;
  if (isMirrored(reader, pointer))
    reader.unsupported('passing a pointer into an input or output struct, array or matrix');
  if (pointer.type.element.kind === 'combined' && type.element.kind === 'texture') {
    reader.unsupported('passing the image of a combined image sampler');
  }
  return pointer;
}

function isMirrored(reader: Reader, pointer: Instruction): boolean {
  return [...reader.interfaceVariables.values()].some(({ mirror }) => mirror === rootOf(pointer));
}

function readExtended(reader: Reader): void {
  const set = reader.outline.instructionSets.get(reader.word(2)) ?? reader.fail('the instruction set is not imported');
  if (set !== 'glsl') return;
  const type = reader.shiftResult();
  reader.shift();
  reader.define(readGlsl(reader, reader.shift(), type), type);
}

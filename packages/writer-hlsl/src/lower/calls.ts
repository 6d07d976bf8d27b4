// Calls, returns and kills.
import { call, type Expression } from '@shader/emit';
import {
  type Call,
  type CanPass,
  Flag,
  forEachInstruction,
  type Instruction,
  isTextureInstruction,
  isUnaliased,
  type Module,
  pointeeOf,
  rootOf,
  spaceOf,
  TextureOperand,
} from '@shader/ir';
import { type Type, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';
import { samplerOf } from './handles.js';
import { hasRunTimeIndex, pathTo } from './paths.js';

/**
 * HLSL passes a pointer by copying in and out. That is only the same as sharing if the callee has no other way to the
 * same memory. Handles pass as they are, unless the callee would have to declare them otherwise than their variables do.
 */
export function pointerRule(module: Module): CanPass {
  let hasMixedSampler: boolean | undefined;
  return (pointer, args) => {
    const root = rootOf(pointer);
    const type = pointeeOf(pointer);
    if (spaceOf(pointer) === 'handle') {
      if (root.flags & (Flag.Coherent | Flag.Volatile) || pointer.flags & Flag.NonUniform || type.kind === 'array')
        return false;
      return !compares(type) || !(hasMixedSampler ??= samplesPlainlyWithComparison(module));
    }
    if (spaceOf(pointer) !== 'function') return false;
    // The callee has to see which member it is, to copy it safely for DXC.
    if (pointer !== root && type.kind === 'array' && withoutArrays(type).kind === 'matrix') return false;
    // FXC cannot always store to a place that a run-time index picks.
    return !hasRunTimeIndex(pointer) && isUnaliased(pointer, args);
  };
}

export function compares(type: Type): boolean {
  const held = withoutArrays(type);
  return held.kind === 'combined' ? held.element.shape.depth : held.kind === 'sampler' && held.comparison;
}

function samplesPlainlyWithComparison(module: Module): boolean {
  let found = false;
  const visit = (instruction: Instruction): void => {
    if (!isTextureInstruction(instruction)) return;
    const isPlain = (instruction.data & (TextureOperand.Sampler | TextureOperand.Reference)) === TextureOperand.Sampler;
    found ||= isPlain && compares(pointeeOf(instruction.args[1]));
  };
  for (const { body } of module.functions) forEachInstruction(body, visit);
  return found;
}

export function lowerCall(writer: Writer, instruction: Call): Expression | undefined {
  const { emitter } = writer;
  const args: Expression[] = [];
  for (const arg of instruction.args) {
    args.push(arg.type.kind === 'pointer' ? pathTo(writer, arg) : emitter.value(arg));
    if (arg.type.kind === 'pointer' && arg.type.element.kind === 'combined')
      args.push(samplerOf(writer, arg, compares(arg.type.element)));
  }
  return writer.kills.finishCall(instruction, call(writer.functionNames[instruction.data.id], ...args));
}

import { call, type Expression, unary } from '@shader/emit';
import {
  type Call,
  type CanPass,
  Flag,
  type GlobalVariable,
  isUnaliased,
  Op,
  pointeeOf,
  type ShaderFunction,
  spaceOf,
} from '@shader/ir';
import { textureIn } from '@shader/types';
import type { Writer } from '../writer.js';
import { isUniformInput } from './builtins.js';
import { samplerAt, textureAt } from './handles.js';
import { type Lowering, operand } from './operands.js';

/**
 * Baseline WGSL passes only whole variables of a function, and none twice. A handle is passed if nothing that the callee
 * does with it could change how it is declared.
 */
export const canPass: CanPass = (pointer, args) => {
  if (pointer.op === Op.Access) return false;
  if (spaceOf(pointer) !== 'handle') return spaceOf(pointer) === 'function' && isUnaliased(pointer, args);
  const type = pointeeOf(pointer);
  if (type.kind === 'sampler') return !type.comparison;
  const shape = textureIn(type)?.shape;
  if (!shape || shape.depth || shape.format || pointer.flags & Flag.External) return false;
  return shape.dimension === '2d' || shape.dimension === '3d' || shape.dimension === 'cube';
};

/** The uniform built-ins that a function or its callees read. Through a variable they would stop being uniform. */
export function uniformInputsOf({ plan, passedInputs }: Writer, printed: ShaderFunction): GlobalVariable[] {
  const { globals, callees } = plan.summaryOf(printed);
  const inputs = globals.filter(isUniformInput) as GlobalVariable[];
  for (const { id } of callees) for (const input of passedInputs[id]) if (!inputs.includes(input)) inputs.push(input);
  return inputs;
}

export const lowerCall: Lowering = (writer, instruction) => {
  const { emitter } = writer;
  const { args, data: callee } = instruction as Call;
  const passed: Expression[] = [];
  for (const [index, arg] of args.entries()) {
    if (arg.type.kind !== 'pointer') passed.push(operand(writer, arg));
    else if (arg.type.space !== 'handle')
      passed.push(
        writer.plan.isWritten[callee.parameters[index].id] ? addressOf(emitter.value(arg)) : operand(writer, arg),
      );
    else {
      if (arg.type.element.kind !== 'sampler') passed.push(textureAt(writer, arg));
      if (arg.type.element.kind !== 'texture') passed.push(samplerAt(writer, arg, false));
    }
  }
  for (const input of writer.passedInputs[callee.id]) passed.push(emitter.value(input));
  return writer.kills.finishCall(instruction as Call, call(writer.functionNames[callee.id], ...passed));
};

/** A pointer parameter's text is `*p`. */
function addressOf(variable: Expression): Expression {
  return variable.operator === '*' ? (variable.right as Expression) : unary('&', variable);
}

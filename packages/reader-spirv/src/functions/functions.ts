import { Flag, limits } from '@shader/ir';
import { isHandle, type Type } from '@shader/types';
import type { EntryPointHeader } from '../declarations/entry-points.js';
import { handleTypeOf } from '../declarations/handles.js';
import type { Reader } from '../reader.js';
import type { FunctionOutline } from '../scan/outline.js';
import { ControlFlow } from './control-flow.js';

/** Reads the functions that the entry points reach, each after those that it calls. */
export function readFunctions(reader: Reader, entryPoints: readonly EntryPointHeader[]): void {
  for (const { start, functionId } of entryPoints) {
    reader.seek(start);
    readWithCallees(reader, functionId, 0);
  }
}

/** Gives the length of the longest chain of calls that starts with the function. */
function readWithCallees(reader: Reader, id: number, callerCount: number): number {
  const outline = reader.outline.functions.get(id) ?? reader.fail(`%${id} is not a function`);
  if (callerCount + (outline.depth || 1) > limits.callDepth)
    reader.builder.fail(`calls are nested more than ${limits.callDepth} deep`, 'limit');
  if (outline.depth > 0) return outline.depth;
  if (outline.isOpen) reader.fail(`function %${id} calls itself`);
  outline.isOpen = true;
  let depth = 0;
  for (const call of outline.calls) {
    reader.seek(call);
    depth = Math.max(depth, readWithCallees(reader, reader.word(2), callerCount + 1));
  }
  readFunction(reader, outline);
  return (outline.depth = depth + 1);
}

function readFunction(reader: Reader, outline: FunctionOutline): void {
  const { builder } = reader;
  const parameterTypes = outline.parameters.map((at) => parameterType(reader, at));
  reader.seek(outline.start);
  const returnType = reader.shiftResult();
  const entry = outline.entry ?? reader.unsupported('a function without a body (Linkage)');
  if (returnType.kind === 'pointer' || isHandle(returnType))
    reader.unsupported('returning a pointer, image or sampler');
  builder.flags = Flag.None;
  const built = builder.beginFunction(nameOf(reader, outline.id), parameterTypes, returnType);
  outline.parameters.forEach((at, index) => {
    reader.seek(at);
    reader.shiftResult();
    const parameter = built.parameters[index];
    parameter.name = reader.outline.names[reader.id] ?? '';
    parameter.flags = reader.flagsOf(reader.id);
    reader.define(parameter);
  });
  reader.locals.beginFunction(outline);
  new ControlFlow(reader, outline).walk(entry, undefined);
  builder.endFunction();
  reader.functions.set(outline.id, built);
}

/** The IR passes every texture and sampler by pointer. */
function parameterType(reader: Reader, at: number): Type {
  reader.seek(at);
  const type = reader.shiftResult();
  const held = type.kind === 'pointer' ? type.element : type;
  return isHandle(held) ? reader.builder.types.pointer('handle', handleTypeOf(reader, reader.id, held)) : type;
}

/** glslang adds the parameter types to a function's name: `blend(vf3;f1;`. */
function nameOf(reader: Reader, id: number): string {
  const name = reader.outline.names[id] ?? '';
  const signature = name.indexOf('(');
  return signature < 0 ? name : name.slice(0, signature);
}

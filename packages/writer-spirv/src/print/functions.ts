import { Flag, type Instruction, type ShaderFunction } from '@shader/ir';
import { FunctionControl, Opcode } from '@shader/spirv';
import { voidType } from '@shader/types';
import { ControlFlow } from '../lower/control-flow.js';
import { FunctionCode, type Writer } from '../writer.js';
import { Section } from './section.js';
import { allowedFlags, storageClassOf } from './variables.js';

const maxParameters = 255;

export function printFunction(writer: Writer, printed: ShaderFunction): void {
  const { types } = writer;
  const { parameters, returnType } = printed;
  writer.current = parameters.at(0);
  writer.checkLimit(parameters.length, maxParameters, 'parameters of a function');
  types.noteArithmetic(returnType);
  const parameterTypeIds = parameters.map((parameter) => parameterTypeId(writer, parameter));
  const id = defineFunction(writer, types.id(returnType), parameterTypeIds, (parameterIds) => {
    parameters.forEach((parameter, index) => {
      writer.name((writer.ids[parameter.id] = parameterIds[index]), parameter.name);
      writer.decorateWithFlags(
        parameterIds[index],
        parameter.flags & (parameter.type.kind === 'pointer' ? allowedFlags(parameter) : Flag.Relaxed),
      );
    });
    if (new ControlFlow(writer).printBlock(printed.body))
      writer.code.add(returnType === voidType ? Opcode.Return : Opcode.Unreachable, []);
  });
  writer.name((writer.functionIds[printed.id] = id), printed.name);
}

function parameterTypeId(writer: Writer, { type }: Instruction): number {
  const { types } = writer;
  types.noteArithmetic(type.kind === 'pointer' ? type.element : type);
  return type.kind === 'pointer'
    ? types.pointerId(storageClassOf(writer, type.space), types.id(type.element))
    : types.id(type);
}

/** Writes a function, and gives its id. Another may be in the middle of being written. */
export function defineFunction(
  writer: Writer,
  returnId: number,
  parameterTypeIds: readonly number[],
  printBody: (parameterIds: number[]) => void,
): number {
  const { function: outerFunction, code: outerCode, functions } = writer;
  const typeId = writer.types.functionId(returnId, parameterTypeIds);
  const id = writer.newId();
  const parameterIds = parameterTypeIds.map(() => writer.newId());
  const written = (writer.function = new FunctionCode());
  writer.code = written.body;
  writer.lines?.beginBlock();
  printBody(parameterIds);
  writer.function = outerFunction;
  writer.code = outerCode;

  const head = new Section();
  head.addResult(Opcode.Function, returnId, id, [FunctionControl.None, typeId]);
  parameterIds.forEach((parameterId, index) =>
    head.addResult(Opcode.FunctionParameter, parameterTypeIds[index], parameterId, []),
  );
  head.add(Opcode.Label, [writer.newId()]);
  written.body.add(Opcode.FunctionEnd, []);
  functions.push(head, written.variables, written.prologue, written.body);
  return id;
}

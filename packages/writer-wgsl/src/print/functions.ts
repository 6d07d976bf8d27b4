import { call, name, Statement, unary } from '@shader/emit';
import type { Instruction, ShaderFunction } from '@shader/ir';
import { voidType } from '@shader/types';
import { entryAttributes } from '../lower/attributes.js';
import { uniformInputsOf } from '../lower/calls.js';
import { formOf } from '../lower/handles.js';
import type { EntryInterface } from '../lower/interface.js';
import { textureTypeName } from '../lower/texture-types.js';
import { checkParameterCount, exceedLimit, maxStatementDepth } from '../lower/tint-limits.js';
import type { Writer } from '../writer.js';
import { interfaceName, withoutPrefix } from './names.js';

export function printFunction(writer: Writer, printed: ShaderFunction): void {
  const { emitter, namer, types } = writer;
  const identifier = (writer.functionNames[printed.id] = namer.global(withoutPrefix(printed.name), 'function'));
  writer.beginFunction(printed);
  const parameters: string[] = [];
  for (const parameter of printed.parameters) parameters.push(...declareParameter(writer, parameter));
  for (const input of (writer.passedInputs[printed.id] = uniformInputsOf(writer, printed))) {
    const parameter = namer.local(interfaceName(input));
    emitter.bind(input, name(parameter));
    parameters.push(`${parameter}: ${types.name(input.type.element)}`);
  }
  checkParameterCount(writer, parameters.length);
  const body = writer.captureBody(() => emitter.emitBlock(printed.body));
  const result = printed.returnType === voidType ? '' : ` -> ${types.name(printed.returnType)}`;
  addFunction(writer, `fn ${identifier}(${parameters.join(', ')})${result}`, body);
}

export function printEntryPoint(writer: Writer, entryInterface: EntryInterface, identifier: string): void {
  const { emitter } = writer;
  const { entry } = entryInterface;
  const { id, body } = entry.function;
  writer.beginFunction(entry.function, entryInterface);
  entryInterface.connect();
  const work = writer.captureBody(() => {
    if (entryInterface.isInline) emitter.emitBlock(body);
    else
      emitter.add(call(writer.functionNames[id], ...writer.passedInputs[id].map((input) => emitter.value(input))).text);
  });
  writer.current = undefined;
  const [signature, prologue] = entryInterface.complete(identifier);
  const initializers = writer.lateInitializers.map((text) => new Statement('simple', text));
  addFunction(writer, entryAttributes(writer, entryInterface) + signature, [...initializers, ...prologue, ...work]);
}

function addFunction(writer: Writer, header: string, body: readonly Statement[]): void {
  writer.addFunction(header, body);
  if (writer.printer.deepest > maxStatementDepth)
    exceedLimit(writer, maxStatementDepth, "levels of statements, blocks and 'else if'");
}

/** A pointer that the function never writes through is passed by value. A combined texture is two parameters. */
function declareParameter(writer: Writer, parameter: Instruction): string[] {
  const { namer, emitter, resources } = writer;
  const { type } = (writer.current = parameter);
  const identifier = namer.local(parameter.name);
  if (type.kind !== 'pointer' || type.space !== 'handle') {
    const isShared = writer.plan.isWritten[parameter.id];
    emitter.bind(parameter, isShared ? unary('*', name(identifier), true) : name(identifier));
    return [`${identifier}: ${writer.types.name(type.kind === 'pointer' && !isShared ? type.element : type)}`];
  }
  emitter.bind(parameter, name(identifier));
  if (type.element.kind === 'sampler') return [`${identifier}: sampler`];
  const texture = `${identifier}: ${textureTypeName(writer, formOf(writer, parameter))}`;
  if (type.element.kind === 'texture') return [texture];
  const sampler = namer.local(`${identifier}_sampler`);
  resources.pairedSamplers[parameter.id] = name(sampler);
  return [texture, `${sampler}: sampler`];
}

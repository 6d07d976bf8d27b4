import { alwaysExits, call, name, Statement, unary } from '@shader/emit';
import type { Instruction, ShaderFunction } from '@shader/ir';
import { voidType } from '@shader/types';
import { entryAttributes } from '../lower/attributes.js';
import { addReturn, uniformInputsOf } from '../lower/calls.js';
import { builtinName, type EntryInterface } from '../lower/interface.js';
import { textureTypeName } from '../lower/texture-types.js';
import type { Writer } from '../writer.js';

export function printFunction(writer: Writer, printed: ShaderFunction): void {
  const { emitter, namer, types } = writer;
  const identifier = (writer.functionNames[printed.id] = namer.global(printed.name, 'function'));
  begin(writer, printed, undefined);
  const parameters = printed.parameters.map((parameter) => declareParameter(writer, parameter));
  for (const input of (writer.passedInputs[printed.id] = uniformInputsOf(writer, printed))) {
    const parameter = namer.local(builtinName(input));
    emitter.bind(input, name(parameter));
    parameters.push(`${parameter}: ${types.name(input.type.element)}`);
  }
  const body = emitter.capture(() => {
    emitter.emitBlock(printed.body);
    // WGSL may not see that nothing reaches the end.
    if (printed.returnType !== voidType && !alwaysExits(emitter.statements)) addReturn(writer);
  });
  const result = printed.returnType === voidType ? '' : ` -> ${types.name(printed.returnType)}`;
  addFunction(writer, `fn ${identifier}(${parameters.join(', ')})${result}`, body);
}

export function printEntryPoint(writer: Writer, entryInterface: EntryInterface, identifier: string): void {
  const { emitter } = writer;
  const { entry } = entryInterface;
  const { id, body } = entry.function;
  begin(writer, entry.function, entryInterface);
  entryInterface.connect();
  const work = emitter.capture(() => {
    if (entryInterface.isInline) emitter.emitBlock(body);
    else
      emitter.add(call(writer.functionNames[id], ...writer.passedInputs[id].map((input) => emitter.value(input))).text);
    if (!alwaysExits(emitter.statements)) addReturn(writer);
  });
  writer.current = undefined;
  const [signature, prologue] = entryInterface.complete(identifier);
  const initializers = writer.lateInitializers.map((text) => new Statement('simple', text));
  addFunction(writer, entryAttributes(writer, entry) + signature, [...initializers, ...prologue, ...work]);
}

function begin(writer: Writer, printed: ShaderFunction, entryInterface: EntryInterface | undefined): void {
  writer.function = printed;
  writer.entry = entryInterface;
  writer.namer.beginFunction();
}

function addFunction(writer: Writer, header: string, body: Statement[]): void {
  if (body.at(-1)?.text === 'return') body.pop();
  writer.declarations.add(`${header} ${writer.printer.braced(body, '')}`);
}

/** A pointer that the function never writes through is passed by value. A combined texture is two parameters. */
function declareParameter(writer: Writer, parameter: Instruction): string {
  const { namer, emitter, resources } = writer;
  const { type } = (writer.current = parameter);
  const identifier = namer.local(parameter.name);
  if (type.kind !== 'pointer' || type.space !== 'handle') {
    const isShared = writer.plan.isWritten[parameter.id];
    emitter.bind(parameter, isShared ? unary('*', name(identifier), true) : name(identifier));
    return `${identifier}: ${writer.types.name(type.kind === 'pointer' && !isShared ? type.element : type)}`;
  }
  emitter.bind(parameter, name(identifier));
  if (type.element.kind === 'sampler') return `${identifier}: sampler`;
  const texture = `${identifier}: ${textureTypeName(writer, resources.formOf(parameter))}`;
  if (type.element.kind === 'texture') return texture;
  const sampler = namer.local(`${identifier}_sampler`);
  resources.pairedSamplers[parameter.id] = name(sampler);
  return `${texture}, ${sampler}: sampler`;
}

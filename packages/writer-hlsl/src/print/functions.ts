import { alwaysExits, name, type Statement } from '@shader/emit';
import { type Instruction, pointeeOf, type ShaderFunction } from '@shader/ir';
import { voidType, withoutArrays } from '@shader/types';
import { entryAttributes } from '../lower/attributes.js';
import { addReturn } from '../lower/calls.js';
import type { EntryInterface } from '../lower/interface.js';
import { prepareWorkgroupMemory } from '../lower/workgroup.js';
import type { Writer } from '../writer.js';
import { samplerTypeName } from './handles.js';

export function printFunction(writer: Writer, printed: ShaderFunction): void {
  const { emitter, namer } = writer;
  const identifier = (writer.functionNames[printed.id] = namer.global(printed.name, 'function'));
  begin(writer, printed, undefined);
  const parameters = printed.parameters.map((parameter) => declareParameter(writer, parameter));
  const body = emitter.capture(() => {
    emitter.emitBlock(printed.body);
    // Both compilers want a return at the end, even where nothing can reach it.
    if (printed.returnType !== voidType && !alwaysExits(emitter.statements)) addReturn(writer);
  });
  addFunction(writer, `${writer.types.alias(printed.returnType)} ${identifier}(${parameters.join(', ')})`, body);
}

export function printEntryPoint(writer: Writer, entryInterface: EntryInterface, identifier: string): void {
  const { emitter } = writer;
  const { entry } = entryInterface;
  begin(writer, entry.function, entryInterface);
  const work = emitter.capture(() => {
    prepareWorkgroupMemory(writer, entryInterface);
    if (entryInterface.isInline) emitter.emitBlock(entry.function.body);
    else emitter.add(`${writer.functionNames[entry.function.id]}()`);
    if (!alwaysExits(emitter.statements)) addReturn(writer);
  });
  writer.current = undefined;
  // The body decides which system values it needs, so the start of the function is written after it.
  const [signature, prologue] = entryInterface.complete(identifier);
  addFunction(writer, entryAttributes(writer, entry) + signature, [...prologue, ...work]);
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
  const { namer, types } = writer;
  writer.current = parameter;
  const type = parameter.type.kind === 'pointer' ? pointeeOf(parameter) : parameter.type;
  types.name(type);
  const identifier = namer.local(parameter.name);
  writer.emitter.bind(parameter, name(identifier));
  const declaration = types.declaration(type, identifier);
  const held = withoutArrays(type);
  if (held.kind !== 'combined') return writer.plan.isWritten[parameter.id] ? `inout ${declaration}` : declaration;
  const sampler = namer.local(`${identifier}_sampler`);
  writer.resources.pairedSamplers.set(parameter, name(sampler));
  return `${declaration}, ${samplerTypeName(held.element.shape.depth)} ${sampler}${types.dimensions(type)}`;
}

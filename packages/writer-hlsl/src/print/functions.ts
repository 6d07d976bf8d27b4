import { name } from '@shader/emit';
import { type Instruction, pointeeOf, type ShaderFunction } from '@shader/ir';
import { withoutArrays } from '@shader/types';
import { entryAttributes } from '../lower/attributes.js';
import type { EntryInterface } from '../lower/interface.js';
import { prepareWorkgroupMemory } from '../lower/workgroup.js';
import type { Writer } from '../writer.js';
import { samplerTypeName } from './handles.js';

export function printFunction(writer: Writer, printed: ShaderFunction): void {
  const { emitter, namer } = writer;
  const identifier = (writer.functionNames[printed.id] = namer.global(printed.name, 'function'));
  writer.beginFunction(printed);
  const parameters = printed.parameters.map((parameter) => declareParameter(writer, parameter));
  const body = writer.captureBody(() => emitter.emitBlock(printed.body));
  writer.addFunction(`${writer.types.alias(printed.returnType)} ${identifier}(${parameters.join(', ')})`, body);
}

export function printEntryPoint(writer: Writer, entryInterface: EntryInterface, identifier: string): void {
  const { emitter } = writer;
  const { entry } = entryInterface;
  writer.beginFunction(entry.function, entryInterface);
  const work = writer.captureBody(() => {
    prepareWorkgroupMemory(writer, entryInterface);
    if (entryInterface.isInline) emitter.emitBlock(entry.function.body);
    else emitter.add(`${writer.functionNames[entry.function.id]}()`);
  });
  writer.current = undefined;
  // The body decides which system values it needs, so the start of the function is written after it.
  const [signature, prologue] = entryInterface.complete(identifier);
  writer.addFunction(entryAttributes(writer, entry) + signature, [...prologue, ...work]);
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

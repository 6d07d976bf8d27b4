// Moves an array or struct between its laid-out and plain variants. A value keeps the variant that it was loaded as
// until a use needs another, so that picking parts out of one costs nothing.
import { LazyMap } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { type ArrayType, isAggregate, partOf, type Type } from '@shader/types';
import { defineFunction } from '../print/functions.js';
import { Variant } from '../print/types.js';
import type { Writer } from '../writer.js';
import { forEachIndex } from './counted-loop.js';

/** Longer arrays are copied by a loop. */
const maxUnrolledElements = 8;

/** The variant of the parts of a type. The elements of an array of buffers are buffers. */
export function partVariant(type: Type, variant: Variant): Variant {
  return variant === Variant.Plain || type.kind === 'array' ? variant : Variant.LaidOut;
}

export class Layouts {
  private readonly functions = new LazyMap<string, number>();

  constructor(private readonly writer: Writer) {}

  convert(id: number, type: Type, from: Variant, to: Variant): number {
    const { writer } = this;
    if (from === to || !isAggregate(type)) return id;
    const [fromId, toId] = [writer.types.id(type, from), writer.types.id(type, to)];
    if (writer.minor >= 4) return writer.emitAs(Opcode.CopyLogical, toId, [id]);
    const key = `${fromId} ${toId}`;
    let converter = this.functions.get(key);
    if (converter === undefined) {
      converter = defineFunction(writer, toId, [fromId], ([source]) => {
        const needsLoop = type.kind === 'array' && (type.count > maxUnrolledElements || type.length);
        writer.code.add(Opcode.ReturnValue, [
          needsLoop ? this.copyByLoop(source, type, from, to) : this.copyParts(source, type, from, to),
        ]);
      });
      this.functions.set(key, converter);
      writer.name(converter, to === Variant.Plain ? 'from_buffer_layout' : 'to_buffer_layout');
    }
    return writer.emitAs(Opcode.FunctionCall, toId, [converter, id]);
  }

  private copyParts(source: number, type: Type, from: Variant, to: Variant): number {
    const { writer } = this;
    const [partFrom, partTo] = [partVariant(type, from), partVariant(type, to)];
    const parts = Array.from({ length: type.count }, (_, index) => {
      const partType = partOf(type, index) as Type;
      const part = writer.emitAs(Opcode.CompositeExtract, writer.types.id(partType, partFrom), [source, index]);
      return this.convert(part, partType, partFrom, partTo);
    });
    return writer.emitAs(Opcode.CompositeConstruct, writer.types.id(type, to), parts);
  }

  /** Before 1.5, a function's variable may have a layout. */
  private copyByLoop(source: number, type: ArrayType, from: Variant, to: Variant): number {
    const { writer } = this;
    const { types, code } = writer;
    const [input, output] = [from, to].map((variant) => writer.local(types.id(type, variant)));
    const [fromId, toId] = [types.id(type.element, from), types.id(type.element, to)];
    code.add(Opcode.Store, [input, source]);
    forEachIndex(writer, type, (index) => {
      const element = writer.emitAs(Opcode.Load, fromId, [writer.localPart(input, fromId, [index])]);
      code.add(Opcode.Store, [writer.localPart(output, toId, [index]), this.convert(element, type.element, from, to)]);
    });
    return writer.emitAs(Opcode.Load, types.id(type, to), [output]);
  }
}

// Moves an array or struct between its laid-out and plain variants. A value keeps the variant that it was loaded as
// until a use needs another, so that picking parts out of one costs nothing.
import type { Instruction } from '@shader/ir';
import { LoopControl, Opcode, StorageClass } from '@shader/spirv';
import { type ArrayType, bool, isAggregate, partOf, type Type, u32 } from '@shader/types';
import { defineFunction } from '../print/functions.js';
import { Variant } from '../print/types.js';
import type { Writer } from '../writer.js';
import { convert } from './arithmetic.js';

/** Longer arrays are copied by a loop. */
const maxUnrolledElements = 8;

/** The variant of the parts of a type. The elements of an array of buffers are buffers. */
export function partVariant(type: Type, variant: Variant): Variant {
  return variant === Variant.Plain || type.kind === 'array' ? variant : Variant.LaidOut;
}

export class Layouts {
  private readonly functions = new Map<string, number>();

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
    const { types, constants, code } = writer;
    const [input, output] = [from, to].map((variant) => writer.local(types.id(type, variant)));
    const counter = writer.local(types.id(u32), constants.u32(0));
    const size = type.length as Instruction | undefined;
    const length = size ? convert(writer, constants.sizeId(size), size.type, u32) : constants.u32(type.count);
    const [header, body, merge] = [writer.newId(), writer.newId(), writer.newId()];
    code.add(Opcode.Store, [input, source]);
    code.add(Opcode.Branch, [header]);
    code.add(Opcode.Label, [header]);
    const index = writer.emit(Opcode.Load, u32, [counter]);
    const goesOn = writer.emit(Opcode.ULessThan, bool, [index, length]);
    code.add(Opcode.LoopMerge, [merge, body, LoopControl.None]);
    code.add(Opcode.BranchConditional, [goesOn, body, merge]);
    code.add(Opcode.Label, [body]);
    const elementAt = (array: number, variant: Variant): number =>
      writer.emitAs(Opcode.AccessChain, types.pointerId(StorageClass.Function, types.id(type.element, variant)), [
        array,
        index,
      ]);
    const element = writer.emitAs(Opcode.Load, types.id(type.element, from), [elementAt(input, from)]);
    code.add(Opcode.Store, [elementAt(output, to), this.convert(element, type.element, from, to)]);
    code.add(Opcode.Store, [counter, writer.emit(Opcode.IAdd, u32, [index, constants.u32(1)])]);
    code.add(Opcode.Branch, [header]);
    code.add(Opcode.Label, [merge]);
    return writer.emitAs(Opcode.Load, types.id(type, to), [output]);
  }
}

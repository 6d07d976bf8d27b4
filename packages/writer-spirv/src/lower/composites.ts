import { boundedIndex, type Instruction, isConstant, type Swizzle } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { bool, isAggregate, isScalarOrVector, partOf, type Type, u32, vectorType } from '@shader/types';
import type { Variant } from '../print/types.js';
import type { Writer } from '../writer.js';
import { partVariant } from './layouts.js';

export function construct(writer: Writer, type: Type, parts: readonly number[]): number {
  if (writer.code === writer.globals) return writer.constants.composite(Opcode.SpecConstantComposite, type, parts);
  return writer.emit(Opcode.CompositeConstruct, type, parts);
}

export function lowerConstruct(writer: Writer, { type, args }: Instruction): number {
  const parts = args.map((arg) => writer.id(arg));
  if (type.kind !== 'vector' || args.length > 1) return construct(writer, type, parts);
  return args[0].type === type ? parts[0] : construct(writer, type, new Array<number>(type.count).fill(parts[0]));
}

export function lowerSwizzle(writer: Writer, { type, args, data }: Swizzle): number {
  const source = writer.id(args[0]);
  return writer.emit(Opcode.VectorShuffle, type, [source, source, ...data]);
}

/** The indices from `start` on as literals, if they all are constants. */
function literalPath(type: Type, indices: readonly Instruction[], start: number): number[] | undefined {
  const path = new Array<number>(indices.length - start);
  for (let position = start; position < indices.length; position++) {
    const index = boundedIndex(type, indices[position]);
    if (index === undefined) return undefined;
    path[position - start] = index;
    type = partOf(type, index) as Type;
  }
  return path;
}

/** The variant of the part that so many indices lead to. Below the first struct, it stays the same. */
function variantAlong(type: Type, variant: Variant, indexCount: number): Variant {
  for (; indexCount > 1 && type.kind === 'array'; indexCount--) type = type.element;
  return partVariant(type, variant);
}

/** A constant that is only read needs one copy in a function, however often it is indexed. */
function copyOf(writer: Writer, value: Instruction, isWritten: boolean): number {
  const [typeId, id] = [writer.types.id(value.type), writer.id(value)];
  if (isConstant(value) && !isWritten) return (writer.function.constantCopies[id] ??= writer.local(typeId, id));
  const copy = writer.local(typeId);
  writer.code.add(Opcode.Store, [copy, id]);
  return copy;
}

/** Only a variable can be indexed at run time. Gives a copy of a value, and a pointer to its part. */
function spill(
  writer: Writer,
  value: Instruction,
  indices: readonly Instruction[],
  part: Type,
  isWritten: boolean,
): [number, number] {
  const copy = copyOf(writer, value, isWritten);
  const indexIds = indices.map((index) => writer.id(index));
  return [copy, writer.localPart(copy, writer.types.id(part), indexIds)];
}

export function lowerExtract(writer: Writer, { id, type, args }: Instruction): number {
  const source = args[0];
  const path = literalPath(source.type, args, 1);
  if (path) {
    const variant = variantAlong(source.type, writer.variants[source.id], path.length);
    if (isAggregate(type)) writer.variants[id] = variant;
    const typeId = writer.types.id(type, variant);
    const whole = writer.ids[source.id] || writer.id(source);
    return writer.emitAs(Opcode.CompositeExtract, typeId, path.length === 1 ? [whole, path[0]] : [whole, ...path]);
  }
  if (source.type.kind === 'vector')
    return writer.emit(Opcode.VectorExtractDynamic, type, [writer.id(source), writer.id(args[1])]);
  return writer.emit(Opcode.Load, type, [spill(writer, source, args.slice(1), type, false)[1]]);
}

export function lowerInsert(writer: Writer, { type, args }: Instruction): number {
  const [whole, part] = args;
  const path = literalPath(type, args, 2);
  if (path) return writer.emit(Opcode.CompositeInsert, type, [writer.id(part), writer.id(whole), ...path]);
  if (type.kind === 'vector')
    return writer.emit(
      Opcode.VectorInsertDynamic,
      type,
      args.map((arg) => writer.id(arg)),
    );
  const [copy, pointer] = spill(writer, whole, args.slice(2), part.type, true);
  writer.code.add(Opcode.Store, [pointer, writer.id(part)]);
  return writer.emit(Opcode.Load, type, [copy]);
}

export function lowerSelect(writer: Writer, { type, args }: Instruction): number {
  const [condition, ifTrue, ifFalse] = args.map((arg) => writer.id(arg));
  return args[0].type.count > 1
    ? writer.emit(Opcode.Select, type, [condition, ifTrue, ifFalse])
    : selectWhole(writer, type, condition, ifTrue, ifFalse);
}

/** Before 1.4, `OpSelect` takes only scalars and vectors, and a condition as wide as they are. */
export function selectWhole(writer: Writer, type: Type, condition: number, ifTrue: number, ifFalse: number): number {
  const { types, constants } = writer;
  if (type.kind === 'scalar' || writer.minor >= 4)
    return writer.emit(Opcode.Select, type, [condition, ifTrue, ifFalse]);
  if (isScalarOrVector(type)) {
    const conditions = construct(writer, vectorType(bool, type.count), new Array<number>(type.count).fill(condition));
    return writer.emit(Opcode.Select, type, [conditions, ifTrue, ifFalse]);
  }
  const pairId = types.arrayId(types.id(type), constants.u32(2));
  const pair = writer.local(pairId);
  writer.code.add(Opcode.Store, [pair, writer.emitAs(Opcode.CompositeConstruct, pairId, [ifFalse, ifTrue])]);
  const index = writer.emit(Opcode.Select, u32, [condition, constants.u32(1), constants.u32(0)]);
  return writer.emit(Opcode.Load, type, [writer.localPart(pair, types.id(type), [index])]);
}

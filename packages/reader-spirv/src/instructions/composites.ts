import { Flag, type Instruction, isConstant, Op } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { type ArrayType, describeType, isAggregate, isHandle, partOf, type Type, u32 } from '@shader/types';
import type { Reader } from '../reader.js';

const undefinedComponent = 0xffff_ffff;
/** Longer arrays are copied by a loop. */
const maxUnrolledElements = 16;

export function readComposite(reader: Reader, opcode: Opcode, type: Type): Instruction | undefined {
  const { builder } = reader;
  switch (opcode) {
    case Opcode.CompositeExtract: {
      if (!type.isData && isHandle(type)) reader.unsupported('taking an image or sampler out of a loaded array');
      let value = reader.value(0);
      for (let operand = 1; operand < reader.operandCount; operand++)
        value = builder.extract(value, readIndex(reader, value.type, operand));
      return value;
    }
    case Opcode.CompositeConstruct:
      return readConstruct(reader, type);
    case Opcode.VectorShuffle:
      return readShuffle(reader, type);
    case Opcode.CompositeInsert:
      return readInsert(reader, type);
    case Opcode.VectorExtractDynamic:
      return builder.add(Op.Extract, [reader.value(0), reader.value(1)]);
    case Opcode.VectorInsertDynamic:
      return builder.add(Op.Insert, [reader.value(0), reader.value(1), reader.value(2)]);
    case Opcode.CompositeConstructReplicateEXT:
      reader.expand(type.count);
      return builder.construct(type, new Array<Instruction>(type.count).fill(reader.value(0)));
    case Opcode.Select:
      if (!type.isData) reader.unsupported('selecting between pointers, images or samplers (VariablePointers)');
      return builder.add(Op.Select, reader.valuesFrom(0));
    case Opcode.CopyLogical:
      return copyLogically(reader, reader.value(0), type);
    case Opcode.ExpectKHR:
      return reader.value(0);
    case Opcode.Undef:
      if (!type.isData) reader.unsupported(`a null or undefined ${type.kind}`);
      return builder.zero(type);
    default:
      return undefined;
  }
}

/** The literal indices from an operand on, checked against the type that they lead into. */
function readPath(reader: Reader, type: Type, first: number): number[] {
  const path = [];
  for (let operand = first; operand < reader.operandCount; operand++) {
    const index = readIndex(reader, type, operand);
    path.push(index);
    type = partOf(type, index) as Type;
  }
  return path;
}

function readIndex(reader: Reader, type: Type, operand: number): number {
  const index = reader.word(operand);
  const isInside = partOf(type, index) && (index < type.count || (type as ArrayType).length);
  return isInside ? index : reader.fail(`${describeType(type)} has no part ${index}`);
}

/** Optimisers build a vector by a chain of insertions. As constructors, each takes the last one's parts directly. */
function readInsert(reader: Reader, type: Type): Instruction {
  const { builder } = reader;
  const [part, whole] = [reader.value(0), reader.value(1)];
  const path = readPath(reader, type, 2);
  if (path.length === 0) return part;
  if (type.kind !== 'vector' || whole.type !== type)
    return builder.add(Op.Insert, [whole, part, ...path.map((index) => builder.u32(index))]);
  const parts = [];
  for (let index = 0; index < type.count; index++) parts.push(index === path[0] ? part : builder.extract(whole, index));
  return vectorOf(reader, type, parts);
}

function readConstruct(reader: Reader, type: Type): Instruction {
  const parts = reader.valuesFrom(0);
  if (type.kind !== 'vector') return reader.builder.construct(type, parts);
  if (parts.length === 1 && parts[0].type.count === 1) reader.fail('a vector needs all of its components');
  return vectorOf(reader, type, parts);
}

function vectorOf(reader: Reader, type: Type, parts: Instruction[]): Instruction {
  const isSplat = parts.length === type.count && !isConstant(parts[0]) && parts.every((part) => part === parts[0]);
  const grouped = isSplat ? [parts[0]] : regroup(reader, parts);
  return grouped[0]?.type === type && grouped.length === 1 ? grouped[0] : reader.builder.construct(type, grouped);
}

/** Compilers spell `vec4(v, 1.0)` with one extraction for each component. This joins neighbours of one source again. */
function regroup({ builder }: Reader, parts: Instruction[]): Instruction[] {
  let grouped: Instruction[] | undefined;
  for (let start = 0; start < parts.length;) {
    const source = sourceVector(parts[start]);
    let end = start + 1;
    while (source && end < parts.length && sourceVector(parts[end]) === source) end++;
    if (!source || end - start === 1) grouped?.push(parts[start]);
    else {
      const components = new Array<number>(end - start);
      for (let index = start; index < end; index++) components[index - start] = parts[index].args[1].data as number;
      (grouped ??= parts.slice(0, start)).push(builder.swizzle(source, components));
    }
    start = end;
  }
  return grouped ?? parts;
}

function sourceVector({ op, args }: Instruction): Instruction | undefined {
  const isComponent = op === Op.Extract && args[0].type.kind === 'vector' && args[1].op === Op.Constant;
  return isComponent && (args[1].data as number) < args[0].type.count ? args[0] : undefined;
}

function readShuffle(reader: Reader, type: Type): Instruction {
  const [first, second] = [reader.value(0), reader.value(1)];
  if (first.type.kind !== 'vector' || second.type.kind !== 'vector') reader.fail('the operands must be vectors');
  const firstCount = first.type.count;
  const components = new Array<number>(reader.operandCount - 2);
  const sources = new Array<Instruction>(components.length);
  for (let position = 0; position < components.length; position++) {
    const literal = reader.word(position + 2);
    const index = literal === undefinedComponent ? 0 : literal;
    if (index >= firstCount + second.type.count) reader.fail(`there is no component ${index}`);
    sources[position] = index < firstCount ? first : second;
    components[position] = index < firstCount ? index : index - firstCount;
  }
  const parts: Instruction[] = [];
  for (let start = 0, end = 1; start < sources.length; start = end++) {
    while (end < sources.length && sources[end] === sources[start]) end++;
    if (end - start === sources.length) return reader.builder.swizzle(sources[0], components);
    parts.push(reader.builder.swizzle(sources[start], components.slice(start, end)));
  }
  return reader.builder.construct(type, parts);
}

/** Copies an array or struct, part by part, to a type of the same shape and another layout. */
function copyLogically(reader: Reader, value: Instruction, type: Type): Instruction {
  const { builder } = reader;
  if (value.type === type) return value;
  if (!isAggregate(type) || type.kind !== value.type.kind || type.count !== value.type.count) {
    reader.fail(`${describeType(value.type)} and ${describeType(type)} differ in shape`);
  }
  if (type.kind === 'array' && (type.count > maxUnrolledElements || type.length))
    return copyByLoop(reader, value, type);
  reader.expand(type.count);
  const parts = Array.from({ length: type.count }, (_, index) =>
    copyLogically(reader, builder.extract(value, index), partOf(type, index) as Type),
  );
  return builder.construct(type, parts);
}

function copyByLoop(reader: Reader, array: Instruction, type: ArrayType): Instruction {
  const { builder } = reader;
  builder.flags = Flag.None;
  const copy = builder.local(type);
  const counter = builder.local(u32, builder.u32(0));
  const length = type.length ? builder.add(Op.Convert, [type.length as Instruction], u32) : builder.u32(type.count);
  const loop = builder.beginLoop();
  builder.beginIf(builder.add(Op.Less, [builder.load(counter), length]));
  builder.beginElse();
  builder.exit(Op.Break, loop);
  builder.end();
  const index = builder.load(counter);
  const element = copyLogically(reader, builder.add(Op.Extract, [array, index]), type.element);
  builder.store(builder.access(copy, [index]), element);
  builder.beginContinuing();
  builder.store(counter, builder.add(Op.Add, [builder.load(counter), builder.u32(1)]));
  builder.end();
  return builder.load(copy);
}

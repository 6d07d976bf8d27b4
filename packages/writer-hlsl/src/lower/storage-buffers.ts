// Storage buffers are byte-address buffers, since a structured buffer packs in a way that neither source does.
import { binary, call, closed, type Expression, literal } from '@shader/emit';
import { Flag, type Instruction, isBufferArray, pointeeOf, rootOf } from '@shader/ir';
import { type ArrayType, partOf, scalarOrVector, strideOf, type Type, u32 } from '@shader/types';
import type { Writer } from '../writer.js';
import { type BytePlace, type ByteSource, followIndices, offsetOf, wholePlace } from './bytes.js';
import { reinterpret } from './conversions.js';
import { elementOf } from './paths.js';

/** The buffer that a pointer leads into, that buffer's type, and the position of the first index inside it. */
export function pickBuffer(writer: Writer, pointer: Instruction): [Expression, Type, number] {
  const root = rootOf(pointer);
  let type = pointeeOf(root);
  let position = 1;
  for (; isBufferArray(type); position++) {
    if (pointer === root || position === pointer.args.length)
      writer.unsupported('way to copy a whole array of buffers');
    writer.emitter.repeatable(pointer.args[position]);
    type = partOf(type, 0) as Type;
  }
  return [elementOf(writer, writer.emitter.value(root), pointer, position), type, position];
}

export function storagePlace(writer: Writer, pointer: Instruction): BytePlace {
  const [buffer, type, position] = pickBuffer(writer, pointer);
  const source: ByteSource = { buffer, load, store: rootOf(pointer).flags & Flag.ReadOnly ? refuseStore : store };
  return followIndices(writer, wholePlace(source, type), pointer === rootOf(pointer) ? [] : pointer.args, position);
}

function wordsOf(type: Type): Type {
  return scalarOrVector(u32, (type.count * type.bits) / 32);
}

function suffix({ count }: Type): string {
  return count > 1 ? String(count) : '';
}

function load(writer: Writer, place: BytePlace): Expression {
  const { type, source } = place;
  if (type.bits === 16) return call(`${source.buffer.text}.Load<${writer.types.name(type)}>`, offsetOf(place));
  const words = wordsOf(type);
  return reinterpret(
    writer,
    closed(`${source.buffer.text}.Load${suffix(words)}(${offsetOf(place).text})`),
    words,
    type,
  );
}

/** A typed store writes two bytes, so that the other half of the word survives. */
function store(writer: Writer, place: BytePlace, value: Expression): void {
  const { type, source } = place;
  const isTyped = type.bits === 16;
  const method = isTyped ? `Store<${writer.types.name(type)}>` : `Store${suffix(wordsOf(type))}`;
  const stored = isTyped ? value : reinterpret(writer, value, type, wordsOf(type));
  writer.emitter.add(`${source.buffer.text}.${method}(${offsetOf(place).text}, ${stored.text})`);
}

function refuseStore(writer: Writer): never {
  return writer.fail('invalid', 'a read-only buffer is written');
}

export function lowerArrayLength(writer: Writer, { args }: Instruction): Expression {
  const { source, offset, type } = storagePlace(writer, args[0]);
  const bytes = writer.emitter.temporary(u32);
  writer.emitter.add(`${source.buffer.text}.GetDimensions(${bytes.text})`);
  const available = offset > 0 ? binary(bytes, '-', literal(`${offset}u`)) : bytes;
  return binary(available, '/', literal(`${strideOf(type as ArrayType)}u`));
}

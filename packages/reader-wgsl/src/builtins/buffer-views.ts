// The `buffer_view` language extension. To the IR a buffer is an array of words, or of half words if its size needs it.
import { decodeBits, Evaluator, type Instruction, Op } from '@shader/ir';
import {
  alignOf,
  type ArrayType,
  i32,
  roundUp,
  type ScalarType,
  sizeOf,
  strideOf,
  type Type,
  u16,
  u32,
} from '@shader/types';
import type { Resolver } from '../resolve/resolver.js';
import { checkStoreType, contentsOf, Holds, isPlain } from '../resolve/type-traits.js';
import { abstractInt, type ExtraType, typeName, type WgslType } from '../resolve/types.js';
import { computedValue, Phase, type Value } from '../resolve/value.js';
import type { Span } from '../source.js';
import type { Expression } from '../syntax/ast.js';

/** The type `buffer`, or `buffer<size>`. */
export function bufferType(resolver: Resolver, size: Value | undefined, span: Span): ExtraType {
  resolver.requireAllowed('buffer_view', span, 'a buffer type');
  const { types } = resolver;
  if (!size) return types.extra('buffer', types.array(u32, 0), 'storage', 'read');
  if (size.phase === Phase.Runtime) resolver.fail(span, "a buffer's size must be a constant or override expression");
  const given = byteCount(resolver, size, span, "a buffer's size");
  const unit = resolver.enabled.has('f16') ? u16 : u32;
  if (given.phase === Phase.Override) {
    const bytes = resolver.instructionOf(given);
    return types.extra('buffer', overrideSizedWords(resolver, unit, bytes, span), 'storage', 'read', bytes);
  }
  const bytes = given.constant as number;
  if (bytes === 0) resolver.fail(span, "a buffer's size must be greater than 0");
  if (bytes % sizeOf(unit) !== 0) resolver.fail(span, `a buffer's size must be a multiple of ${sizeOf(unit)}`);
  const word = bytes % 4 === 0 ? u32 : u16;
  return types.extra('buffer', types.array(word, bytes / sizeOf(word)), 'storage', 'read', bytes);
}

/** One override gives one type, however often it is named. */
function overrideSizedWords(resolver: Resolver, word: ScalarType, bytes: Instruction, span: Span): Type {
  const { builder, types } = resolver;
  let words = types.overrideSizedWords.get(bytes);
  if (!words) {
    const length = resolver.add(span, Op.Divide, [bytes, builder.number(bytes.type as ScalarType, sizeOf(word))]);
    const byDefault = new Evaluator().valueOf(length);
    const count = typeof byDefault === 'number' ? Number(decodeBits(length.type, byDefault)) : 1;
    types.overrideSizedWords.set(bytes, (words = types.array(word, Math.max(count, 1), length)));
  }
  return words;
}

/** A pointer to a fixed-size buffer, as an argument for a smaller or runtime-sized one. */
export function convertBufferPointer(resolver: Resolver, value: Value, to: ExtraType, span: Span): Value | undefined {
  const from = value.type;
  if (from.kind !== 'ptr' || to.kind !== 'ptr' || from.space !== to.space || from.access !== to.access)
    return undefined;
  if (from.element.kind !== 'buffer' || to.element.kind !== 'buffer') return undefined;
  if (from === to) return value;
  const [given, wanted] = [from.element.size, to.element.size];
  if (wanted !== 0 && !(typeof wanted === 'number' && typeof given === 'number' && wanted < given)) return undefined;
  const pointer = resolver.add(span, Op.BufferView, [resolver.instructionOf(value)], resolver.types.irType(to));
  return computedValue(pointer, Phase.Runtime, to);
}

/** A call of `bufferView`, `bufferArrayView` or `bufferLength`. */
export function callBufferBuiltin(
  resolver: Resolver,
  call: Expression,
  templateTypes: readonly WgslType[],
  args: readonly Value[],
): Value {
  const name = call.word?.text;
  resolver.requireAllowed('buffer_view', call, `'${name}'`);
  if (!resolver.function) resolver.fail(call, `'${name}' can only be called in a function`);
  const count = name === 'bufferLength' ? 1 : name === 'bufferView' ? 2 : 3;
  if (args.length !== count)
    resolver.fail(call, `'${name}' takes ${count} argument${count > 1 ? 's' : ''}, not ${args.length}`);
  if (templateTypes.length !== (count > 1 ? 1 : 0))
    resolver.fail(call, `'${name}' takes ${count > 1 ? 'one template argument' : 'no template arguments'}`);
  const pointer = args[0].type;
  if (pointer.kind !== 'ptr' || pointer.element.kind !== 'buffer')
    resolver.fail(call.args[0], `'${name}' needs a pointer to a buffer, not '${typeName(pointer)}'`);
  if (count > 1) return view(resolver, call, viewedType(resolver, call, templateTypes[0], pointer), args);
  return computedValue(resolver.add(call, Op.BufferLength, [resolver.instructionOf(args[0])]), Phase.Runtime);
}

function viewedType(resolver: Resolver, call: Expression, type: WgslType, { space, access }: ExtraType): Type {
  const span = call.templateArgs[0];
  if (!isPlain(type) || contentsOf(resolver, type) & (Holds.Boolean | Holds.Atomic | Holds.OverrideArray))
    resolver.fail(span, `a view must be of a host-shareable type without atomics, not '${typeName(type)}'`);
  if (call.args.length === 3 && type.isData)
    resolver.fail(span, `'bufferArrayView' needs a type that ends in a runtime-sized array, not '${typeName(type)}'`);
  checkStoreType(resolver, type, space, access, span, true);
  return type;
}

function view(resolver: Resolver, call: Expression, type: Type, args: readonly Value[]): Value {
  const { space, access, element: buffer } = args[0].type as ExtraType;
  const isStrict = space === 'uniform' && !resolver.allows('uniform_buffer_standard_layout');
  const alignment = isStrict && type.numeric === undefined ? roundUp(alignOf(type), 16) : alignOf(type);
  const offset = byteCount(resolver, args[1], call.args[1], "a view's offset");
  const size = args.length > 2 ? byteCount(resolver, args[2], call.args[2], "a view's size") : undefined;
  const start = Number(offset.constant ?? 0);
  if (start % alignment !== 0)
    resolver.fail(call.args[1], `the offset of a view of '${typeName(type)}' must be a multiple of ${alignment}`);
  if (size?.phase === Phase.Constant) checkSize(resolver, call.args[2], type, size.constant as number);

  const least = minimumSize(type);
  const needed = size ? Math.max(least, start + Number(size.constant ?? 0)) : start + least;
  const available = (buffer as ExtraType).size;
  if (typeof available === 'number' && available > 0 && needed > available)
    resolver.fail(call, `this view needs ${needed} bytes, but '${typeName(buffer)}' has only ${available}`);

  const operands = [resolver.instructionOf(args[0]), resolver.instructionOf(offset)];
  if (alignment > alignOf(type) && offset.phase !== Phase.Constant) {
    const mask = resolver.builder.number(offset.type as ScalarType, -alignment);
    operands[1] = resolver.add(call, Op.BitAnd, [operands[1], mask]);
  }
  if (size) operands.push(resolver.instructionOf(size));
  const result = resolver.types.pointer(space, type, access);
  const pointer = resolver.add(call, Op.BufferView, operands, resolver.types.irType(result));
  return computedValue(pointer, Phase.Runtime, result);
}

/** An offset or a size as an i32 or u32. */
function byteCount(resolver: Resolver, value: Value, span: Span, what: string): Value {
  if (value.type !== i32 && value.type !== u32 && value.type !== abstractInt)
    resolver.fail(span, `${what} must be of type 'i32' or 'u32', not '${typeName(value.type)}'`);
  if (Number(value.constant) < 0) resolver.fail(span, `${what} cannot be negative`);
  return resolver.concretize(value, span);
}

/** The runtime-sized array that a type is or ends in, and its offset. */
function tailOf(type: Type): { type: ArrayType; offset: number } {
  const { type: array, offset } = type.kind === 'struct' ? type.members[type.count - 1] : { type, offset: 0 };
  return { type: array as ArrayType, offset };
}

function minimumSize(type: Type): number {
  if (type.isData) return sizeOf(type);
  const tail = tailOf(type);
  return tail.offset + strideOf(tail.type);
}

function checkSize(resolver: Resolver, span: Span, type: Type, size: number): void {
  const what = `the size of a view of '${typeName(type)}'`;
  if (size < minimumSize(type)) resolver.fail(span, `${what} must be at least ${minimumSize(type)}`);
  const { type: array, offset } = tailOf(type);
  if ((size - offset) % strideOf(array) !== 0)
    resolver.fail(span, `${what} must be ${offset > 0 ? `${offset} plus ` : ''}a multiple of ${strideOf(array)}`);
}

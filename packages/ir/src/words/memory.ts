// Loads and stores of typed values in words. They go scalar by scalar, which leaves padding alone.
import {
  type ArrayType,
  describeType,
  type ScalarType,
  sizeOf,
  type Type,
  u16,
  u32,
  vectorType,
  withNumeric,
} from '@shader/types';
import type { Builder } from '../builder.js';
import { addCountedLoop } from '../counted-loop.js';
import { Flag, Op } from '../enums.js';
import type { Atomic, Instruction } from '../instruction.js';
import { limits } from '../limits.js';
import { boundedIndex, pointeeOf } from '../values.js';
import { fixedLength, isAligned, partPlace, type Place, positionOf, positionWithin, requireAligned } from './places.js';
import { registerSize } from './uniform-rules.js';

const wordSize = 4;
const halfSize = 2;

/** Longer arrays are copied by a loop. */
const maxUnrolledElements = 4;

function needsLoop(type: Type): type is ArrayType {
  return type.kind === 'array' && (type.count > maxUnrolledElements || type.length !== undefined);
}

/** What the array of words has for elements: registers, words or half words. */
function unitOf({ words }: Place): number {
  return (pointeeOf(words) as ArrayType).stride;
}

function upperHalf(place: Place): Place {
  return { ...place, offset: place.offset + halfSize };
}

export class WordMemory {
  /** The flags of the load that is being taken apart. */
  loadFlags: number = Flag.None;
  private partCount = 0;

  constructor(private readonly builder: Builder) {}

  load(place: Place): Instruction {
    const { builder } = this;
    const { type } = place;
    if (type.kind === 'scalar') return this.loadScalar(place, type);
    if (type.kind === 'vector' && type.bits === 32 && type.count > 2 && this.isRegisterReadable(place)) {
      const register = this.loadUnit(place);
      return builder.bitcast(type.count === 3 ? builder.swizzle(register, [0, 1, 2]) : register, type);
    }
    if (!needsLoop(type)) return builder.construct(type, this.partsOf(place).map(this.load, this));
    const array = builder.local(type, builder.zero(type));
    this.forEachElement(place, (element, index) => builder.store(builder.access(array, [index]), this.load(element)));
    return builder.load(array);
  }

  store(place: Place, value: Instruction): void {
    const { builder } = this;
    if (place.type.kind === 'scalar') return this.storeScalar(place, value);
    if (!needsLoop(place.type))
      return this.partsOf(place).forEach((part, index) => this.store(part, builder.extract(value, index)));
    const array = builder.local(place.type, value);
    this.forEachElement(place, (element, index) => this.store(element, builder.load(builder.access(array, [index]))));
  }

  /** Only a minimum and a maximum care for the type of their operand. */
  atomic(place: Place, { op, type, data }: Atomic, operands: readonly Instruction[]): Instruction {
    const { builder } = this;
    const held = place.type.kind === 'atomic' ? place.type.element : place.type;
    this.checkScalar(place);
    if (held.bits !== 32 || unitOf(place) !== wordSize || (held.numeric === 'float' && op === Op.AtomicAdd))
      builder.fail(`memory that is held as words cannot have this atomic on ${describeType(held)}`, 'unsupported');
    const compares = op === Op.AtomicMin || op === Op.AtomicMax;
    const given = operands.map((operand) => (compares ? operand : builder.bitcast(operand, u32)));
    const old = builder.add(op, [this.unitAt(place), ...given], undefined, data);
    return op === Op.AtomicStore ? old : builder.bitcast(old, type);
  }

  /** A buffer may be bound to end within its last register, and Vulkan may then read all of that as zero. */
  private isRegisterReadable(place: Place): boolean {
    if (unitOf(place) !== registerSize || place.componentStride > 0 || !isAligned(place, registerSize)) return false;
    return place.type.count === 4 || (!place.index && place.offset + registerSize < sizeOf(pointeeOf(place.words)));
  }

  private loadScalar(place: Place, type: ScalarType): Instruction {
    const { builder } = this;
    this.checkScalar(place);
    if (unitOf(place) === halfSize) {
      const low = this.loadUnit(place);
      if (type.bits === 16) return builder.bitcast(low, type);
      const high = this.loadUnit(upperHalf(place));
      return builder.bitcast(builder.construct(vectorType(u16, 2), [low, high]), type);
    }
    const component =
      unitOf(place) === registerSize ? positionWithin(builder, place, registerSize, wordSize) : undefined;
    const word = this.loadUnit(place, component);
    if (type.bits === 32) return builder.bitcast(word, type);
    const halves = builder.bitcast(word, vectorType(type, 2));
    return builder.add(Op.Extract, [halves, positionWithin(builder, place, wordSize, halfSize)]);
  }

  private storeScalar(place: Place, value: Instruction): void {
    const { builder } = this;
    this.checkScalar(place);
    if (unitOf(place) === sizeOf(value.type))
      return void builder.store(this.unitAt(place), builder.bitcast(value, withNumeric(value.type, 'uint')));
    if (value.type.bits === 16) return this.storeHalfOfWord(place, value);
    const halves = builder.bitcast(value, vectorType(u16, 2));
    builder.store(this.unitAt(place), builder.extract(halves, 0));
    builder.store(this.unitAt(upperHalf(place)), builder.extract(halves, 1));
  }

  /** The other half may be another invocation's. Invocations that store the same value never show any other. */
  private storeHalfOfWord(place: Place, value: Instruction): void {
    const { builder } = this;
    const pair = builder.construct(vectorType(value.type as ScalarType, 2), [value]);
    const both = builder.bitcast(pair, u32);
    const shift = builder.add(Op.Multiply, [positionWithin(builder, place, wordSize, halfSize), builder.u32(16)]);
    const mask = builder.add(Op.ShiftLeft, [builder.u32(0xffff), shift]);
    const word = this.unitAt(place);
    const kept = builder.add(Op.BitOr, [both, builder.add(Op.BitNot, [mask])]);
    builder.add(Op.AtomicAnd, [word, kept], undefined, 'device');
    builder.add(Op.AtomicOr, [word, builder.add(Op.BitAnd, [both, mask])], undefined, 'device');
  }

  private loadUnit(place: Place, component?: Instruction): Instruction {
    const unit = this.builder.load(this.unitAt(place, component));
    unit.flags |= this.loadFlags;
    return unit;
  }

  private checkScalar(place: Place): void {
    requireAligned(this.builder, place);
    if (place.type.bits === 64)
      this.builder.fail('memory that is held as words cannot have 64-bit values', 'unsupported');
  }

  /** WGSL lets an access that is out of bounds go anywhere in its variable, so only this index needs a guard. */
  private unitAt(place: Place, component?: Instruction): Instruction {
    const { builder } = this;
    const position = positionOf(builder, place, unitOf(place));
    const constant = boundedIndex(pointeeOf(place.words), position);
    const index = constant === undefined ? position : builder.u32(constant);
    const pointer = builder.access(place.words, component ? [index, component] : [index]);
    pointer.flags |= Flag.Defined;
    return pointer;
  }

  private partsOf(place: Place): Place[] {
    const { builder } = this;
    const { count } = place.type;
    if ((this.partCount += count) > limits.expansion)
      builder.fail('copying whole arrays and structs of buffers makes too much code', 'limit');
    return Array.from({ length: count }, (_, index) => partPlace(builder, place, builder.u32(index)));
  }

  private forEachElement(place: Place, visit: (element: Place, index: Instruction) => void): void {
    const { builder } = this;
    const length = fixedLength(builder, place.type as ArrayType);
    addCountedLoop(builder, [builder.u32(0), length, builder.u32(1)], (counter) => {
      const index = builder.load(counter);
      visit(partPlace(builder, place, index), index);
    });
  }
}

import { alignOf, type Type, u32 } from '@shader/types';
import type { Builder } from '../builder.js';
import { FunctionCopier } from '../copy.js';
import { Flag, Op } from '../enums.js';
import type { Atomic, Call, Instruction } from '../instruction.js';
import type { ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { pointeeOf } from '../values.js';
import type { WordMemory } from './memory.js';
import {
  advance,
  endOf,
  isSelfContained,
  partPlace,
  type Place,
  positionOf,
  requireAligned,
  runtimeLength,
  startOf,
  viewPlace,
} from './places.js';
import type { Origin, Variant, Variants } from './variants.js';

/** What is passed in place of a pointer: its start, in multiples of its type's alignment, and the byte of its end. */
type Bound = 'start' | 'end';

function boundsOf({ isWhole }: Origin, pointee: Type): Bound[] {
  const bounds: Bound[] = isWhole ? [] : ['start'];
  return pointee.isData ? bounds : [...bounds, 'end'];
}

/** Copies one variant of a function, with places where it has pointers into words. */
export class WordCopier extends FunctionCopier {
  private readonly places = new Map<Instruction, Place>();

  constructor(
    builder: Builder,
    private readonly memory: WordMemory,
    private readonly variants: Variants,
    private readonly variant: Variant,
  ) {
    super(builder);
  }

  copy(): ShaderFunction {
    const { builder } = this;
    const { original, origins } = this.variant;
    const types = original.parameters.flatMap((parameter, index): Type[] =>
      origins[index] ? boundsOf(origins[index], pointeeOf(parameter)).map(() => u32) : [parameter.type],
    );
    builder.position = original.position;
    const copy = builder.beginFunction(original.name, types, original.returnType);
    const unclaimed = [...copy.parameters];
    original.parameters.forEach((parameter, index) => {
      if (origins[index]) this.places.set(parameter, this.receive(parameter, origins[index], unclaimed));
      else this.replace(parameter, unclaimed.shift() as Instruction);
    });
    this.copyBlock(original.body);
    builder.endFunction();
    return copy;
  }

  private receive(parameter: Instruction, origin: Origin, unclaimed: Instruction[]): Place {
    let place = startOf(origin.words, pointeeOf(parameter));
    for (const bound of boundsOf(origin, place.type)) {
      const value = unclaimed.shift() as Instruction;
      value.name = parameter.name && `${parameter.name}_${bound}`;
      place = bound === 'end' ? { ...place, end: value } : advance(this.builder, place, value, alignOf(place.type));
    }
    return place;
  }

  protected override copyCall(original: Call, args: Instruction[]): Instruction {
    const { builder } = this;
    const { origins, copy } = this.variant.callees.get(original) as Variant;
    const passed = args.flatMap((arg, index) => {
      if (!origins[index]) return [arg];
      const place = this.placeOf(original.args[index]) as Place;
      requireAligned(builder, place);
      if (!isSelfContained(place))
        builder.fail('a pointer to this part of a buffer cannot be passed as an offset', 'unsupported');
      return boundsOf(origins[index], place.type).map((bound) =>
        bound === 'end' ? endOf(builder, place) : positionOf(builder, place, alignOf(place.type)),
      );
    });
    return builder.call(copy as ShaderFunction, passed);
  }

  protected override copyInstruction(original: Instruction, args: Instruction[]): Instruction | undefined {
    const { builder, memory } = this;
    const place = args.length > 0 && original.op !== Op.Call ? this.placeOf(original.args[0]) : undefined;
    if (!place) return super.copyInstruction(original, args);
    // The arithmetic on offsets needs no guards of its own.
    builder.flags = Flag.None;
    switch (original.op) {
      case Op.Access: {
        const part = args.slice(1).reduce((whole, index) => partPlace(builder, whole, index), place);
        return void this.places.set(original, part);
      }
      case Op.BufferView:
        return void this.places.set(original, this.view(this.wholeBuffer(place), pointeeOf(original), args));
      case Op.BufferLength:
        return endOf(builder, this.wholeBuffer(place));
      case Op.Mention:
        return builder.add(Op.Mention, [place.words]);
      case Op.ArrayLength:
        return runtimeLength(builder, place);
      case Op.Load:
        memory.loadFlags = original.flags;
        return memory.load(place);
      case Op.Store:
        return void memory.store(place, args[1]);
      default:
        if (original.op >= Op.AtomicLoad && original.op <= Op.AtomicXor)
          return memory.atomic(place, original as Atomic, args.slice(1));
        return builder.fail(
          `'${operations[original.op].name}' cannot reach into memory that is held as words`,
          'unsupported',
        );
    }
  }

  private placeOf(value: Instruction): Place | undefined {
    if (value.type.kind !== 'pointer') return undefined;
    const words = this.variants.words.get(value);
    return words ? startOf(words, value.type.element) : this.places.get(value);
  }

  private view(buffer: Place, type: Type, [, offset, size]: (Instruction | undefined)[]): Place {
    if (offset) return viewPlace(this.builder, buffer, type, offset, size);
    return { ...buffer, type, end: endOf(this.builder, buffer) };
  }

  /** The builder cannot tell what a parameter is given. */
  private wholeBuffer(place: Place): Place {
    return place.index ? this.builder.fail('a part of a buffer is used as a whole one') : place;
  }
}

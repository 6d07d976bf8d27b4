// The builder's methods that look through their operand, and add an instruction only if no value says the same already.
import { type ScalarType, type Type, vectorType } from '@shader/types';
import type { Builder } from './builder.js';
import { swizzleType } from './check/shapes.js';
import { Op } from './enums.js';
import type { Instruction } from './instruction.js';

export function addExtract(builder: Builder, value: Instruction, index: number): Instruction {
  if (index < value.type.count && builder.isVisible(value)) {
    if (value.op === Op.Swizzle) return builder.extract(value.args[0], value.data[index]);
    if (value.op === Op.Composite || value.op === Op.Construct) {
      if (value.type.kind !== 'vector') return value.args[index];
      const [part, component] = partHolding(value, index);
      if (part.type.count === 1) return part;
      value = part;
      index = component;
    }
  }
  return builder.add(Op.Extract, [value, builder.u32(index)]);
}

export function addSwizzle(builder: Builder, value: Instruction, components: readonly number[]): Instruction {
  const { type } = value;
  const isWhole = type.kind !== 'matrix' && components.length === type.count;
  if (isWhole && components.every((component, index) => component === index)) return value;
  if (components.length === 1) return builder.extract(value, components[0]);
  const isValid = type.kind === 'vector' && swizzleType([value], components) && builder.isVisible(value);
  if (isValid && value.op === Op.Swizzle) {
    return builder.add(
      Op.Swizzle,
      value.args,
      undefined,
      components.map((component) => value.data[component]),
    );
  }
  if (isValid && (value.op === Op.Composite || value.op === Op.Construct)) {
    const places = components.map((component) => partHolding(value, component));
    const [[first]] = places;
    if (first.type.count === components.length && places.every(([part, at], index) => part === first && at === index))
      return first;
    if (places.every(([part]) => part.type.count === 1)) {
      const parts = value.args.length === 1 ? value.args : places.map(([part]) => part);
      return builder.construct(vectorType(type.element, components.length), parts);
    }
  }
  return builder.add(Op.Swizzle, [value], undefined, components);
}

export function addBitcast(builder: Builder, value: Instruction, type: Type): Instruction {
  if (value.type === type) return value;
  if (value.op === Op.Bitcast && value.args[0].type === type && value.type.numeric !== 'float') return value.args[0];
  const isReinterpretable = value.type.kind === type.kind && value.type.bits === type.bits;
  if (isReinterpretable && value.type.numeric !== 'bool' && type.numeric !== 'bool') {
    if (value.op === Op.Constant) return builder.constant(type as ScalarType, value.data);
    if (value.op === Op.Composite && type.kind === 'vector') {
      return builder.composite(
        type,
        value.args.map((part) => builder.bitcast(part, type.element)),
      );
    }
  }
  return builder.add(Op.Bitcast, [value], type);
}

/** The operand of a vector's constructor that holds a component, and the component's index in it. */
function partHolding({ args }: Instruction, component: number): [Instruction, number] {
  for (const part of args) {
    if (component < part.type.count) return [part, component];
    component -= part.type.count;
  }
  return [args[0], 0];
}

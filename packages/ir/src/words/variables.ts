// Which variables are held as words, and their new declarations.
import {
  type ArrayType,
  type MatrixLayout,
  type Member,
  sizeOf,
  type Type,
  u16,
  u32,
  vectorType,
  withoutArrays,
} from '@shader/types';
import type { Builder } from '../builder.js';
import { isBufferArray } from '../check/declarations.js';
import { pointsToWords } from '../check/views.js';
import { Flag, Op } from '../enums.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import type { Module } from '../module.js';
import { forEachInstruction, isGlobalVariable, isResourceSpace, resourceName, rootOf } from '../values.js';
import { registerSize } from './uniform-rules.js';

export interface WordOptions {
  /** Whether a uniform buffer, a storage buffer or the push constants must be held as words even without views. */
  picks?(variable: GlobalVariable): boolean;
  /** The elements of an array that overrides size. Without this, such an array cannot be in a uniform buffer of words. */
  lengthOf?(array: ArrayType): number;
  /** For a target without 16-bit integers. A 16-bit value is then stored by atomics on its word. */
  lacksHalfWords?: boolean;
}

export interface WordVariable {
  readonly variable: GlobalVariable;
  /** Whether 16-bit values are stored in it. The other half of such a word may be another invocation's. */
  readonly storesHalves: boolean;
}

enum Use {
  Viewed = 1 << 0,
  StoresHalves = 1 << 1,
}

/** Functions are walked only if some variable has a buffer's type, as next to none from SPIR-V has. */
export function findWordVariables(module: Module, options: WordOptions): WordVariable[] {
  const found: WordVariable[] = [];
  let uses: number[] | undefined;
  const usesOf = ({ id }: Instruction): number => (uses ??= findUses(module))[id];
  for (const variable of module.globals) {
    if (!isGlobalVariable(variable)) continue;
    const { type, flags } = variable;
    const isBuffer =
      pointsToWords(type) &&
      (usesOf(variable) & Use.Viewed ||
        (flags & Flag.Defined && options.lacksHalfWords && withoutArrays(type.element) === u16));
    if (isBuffer || (type.space !== 'handle' && isResourceSpace(type.space) && options.picks?.(variable)))
      found.push({ variable, storesHalves: (usesOf(variable) & Use.StoresHalves) !== 0 });
  }
  return found;
}

/** For each variable's or parameter's id, bits of `Use`. Callees come first, so one walk takes in all calls. */
function findUses({ functions, valueCount }: Module): number[] {
  const uses = new Array<number>(valueCount).fill(0);
  const known: (boolean | undefined)[] = [];
  const holdsHalves = (type: Type): boolean => {
    if (type.kind === 'array') return holdsHalves(type.element);
    if (type.kind !== 'struct') return type.bits === 16;
    return (known[type.id] ??= type.members.some((member) => holdsHalves(member.type)));
  };
  const visit = (instruction: Instruction): void => {
    const { op, args } = instruction;
    if (op === Op.BufferView || op === Op.BufferLength) uses[rootOf(args[0]).id] |= Use.Viewed;
    else if (op === Op.Store && holdsHalves(args[1].type)) uses[rootOf(args[0]).id] |= Use.StoresHalves;
    else if (instruction.op === Op.Call) {
      const { parameters } = instruction.data;
      for (let index = 0; index < args.length; index++) uses[rootOf(args[index]).id] |= uses[parameters[index].id];
    }
  };
  for (const { body } of functions) forEachInstruction(body, visit);
  return uses;
}

/** The array of words that stands for a variable. A buffer may already be it. */
export function declareWords(builder: Builder, found: WordVariable, options: WordOptions): Instruction {
  const { variable } = found;
  const { space, element } = variable.type;
  const wordsFor = (type: Type): Type => {
    if (type.kind === 'array' && isBufferArray(type))
      return builder.types.array(wordsFor(type.element), type.count, 0, type.length);
    return space === 'uniform' || space === 'push'
      ? registersFor(builder, type, options)
      : unitsFor(builder, found, options);
  };
  builder.position = variable.position;
  const words = wordsFor(element);
  if (words === element) return variable;
  const declared = builder.global(space, words, variable.data);
  declared.name = resourceName(variable);
  declared.flags = variable.flags;
  return declared;
}

function registersFor(builder: Builder, type: Type, options: WordOptions): Type {
  const known: (number | undefined)[] = [];
  const extentOf = (part: Type, layout?: MatrixLayout): number => {
    if (part.kind === 'struct') {
      const endOf = (end: number, member: Member): number =>
        Math.max(end, member.offset + extentOf(member.type, member));
      return (known[part.id] ??= part.members.reduce(endOf, 0));
    }
    if (part.kind !== 'array') return sizeOf(part, layout);
    const length = part.length ? options.lengthOf?.(part) : part.count;
    if (!length) return builder.fail('a uniform buffer that is read as words must have a fixed size', 'unsupported');
    return (length - 1) * part.stride + extentOf(part.element, layout);
  };
  return builder.types.array(vectorType(u32, 4), Math.max(Math.ceil(extentOf(type) / registerSize), 1), registerSize);
}

/** Words or half words. A buffer of any other type gets as many as are bound. */
function unitsFor(builder: Builder, { variable, storesHalves }: WordVariable, { lacksHalfWords }: WordOptions): Type {
  const given = pointsToWords(variable.type) ? (variable.type.element as ArrayType) : undefined;
  const unit = !lacksHalfWords && (storesHalves || given?.element === u16) ? u16 : u32;
  if (!given) return builder.types.array(unit, 0, sizeOf(unit));
  if (given.element === unit) return given;
  if ((given.length && unit === u16) || variable.args.length > 0)
    builder.fail('this buffer must be an array of u16 for 16-bit values to be stored in it', 'unsupported');
  // Where an override counts half words, so many words are more than enough.
  const count = given.length ? given.count : Math.ceil((given.count * given.stride) / sizeOf(unit));
  return builder.types.array(unit, count, sizeOf(unit), given.length);
}

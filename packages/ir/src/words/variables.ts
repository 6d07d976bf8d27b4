// Which variables are held as words, and their new declarations.
import { type ArrayType, sizeOf, type Type, u16, u32, vectorType } from '@shader/types';
import type { Builder } from '../builder.js';
import { pointsToWords } from '../check/views.js';
import { Flag, Op } from '../enums.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import type { Module } from '../module.js';
import { forEachInstruction, isGlobalVariable, rootOf } from '../values.js';
import { registerSize, UniformRules } from './uniform-rules.js';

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
export function findWordVariables(module: Module, needsExtendedAlignment: boolean): WordVariable[] {
  const found: WordVariable[] = [];
  let uses: number[] | undefined;
  let rules: UniformRules | undefined;
  for (const variable of module.globals) {
    if (!isGlobalVariable(variable)) continue;
    const { id, type, flags } = variable;
    const use = pointsToWords(type) ? (uses ??= findUses(module))[id] : 0;
    const isChecked = needsExtendedAlignment && type.space === 'uniform' && flags & Flag.Defined;
    if (use & Use.Viewed || (isChecked && !(rules ??= new UniformRules()).allow(type.element)))
      found.push({ variable, storesHalves: (use & Use.StoresHalves) !== 0 });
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
export function declareWords(builder: Builder, { variable, storesHalves }: WordVariable): Instruction {
  const { space, element: type } = variable.type;
  builder.position = variable.position;
  const words = space === 'uniform' ? registersFor(builder, type) : storesHalves ? halvesFor(builder, variable) : type;
  if (words === type) return variable;
  const declared = builder.global(space, words, variable.data);
  declared.name = variable.name;
  declared.flags = variable.flags;
  return declared;
}

function registersFor(builder: Builder, type: Type): Type {
  if (!type.isData || (type.kind === 'array' && type.length))
    builder.fail('a uniform buffer that is read as words must have a fixed size', 'unsupported');
  return builder.types.array(vectorType(u32, 4), Math.ceil(sizeOf(type) / registerSize), registerSize);
}

function halvesFor(builder: Builder, { type, args }: GlobalVariable): Type {
  const words = type.element as ArrayType;
  if (words.element === u16) return words;
  if (words.length || args.length > 0)
    builder.fail('this buffer must be an array of u16 for 16-bit values to be stored in it', 'unsupported');
  return builder.types.array(u16, words.count * 2, sizeOf(u16));
}

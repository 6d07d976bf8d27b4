import {
  Builder,
  Evaluator,
  Flag,
  type Instruction,
  isConstant,
  LazyMap,
  limits,
  numberOf,
  Op,
  ShaderError,
  type ShaderFunction,
} from '@shader/ir';
import { type Opcode, opcodeName } from '@shader/spirv';
import { describeType, isInteger, type StructType, type Type } from '@shader/types';
import type { InterfaceVariable } from './declarations/interface.js';
import { Locals } from './functions/locals.js';
import type { Decorations } from './scan/decorations.js';
import type { Outline } from './scan/outline.js';

/** The state of reading one module, and a cursor on the current instruction. Tables are indexed by SPIR-V id. */
export class Reader {
  readonly words: Uint32Array;
  readonly builder: Builder;
  readonly locals: Locals;
  readonly evaluator = new Evaluator();

  readonly types: (Type | undefined)[];
  readonly values: (Instruction | undefined)[];
  readonly functions = new Map<number, ShaderFunction>();
  readonly interfaceVariables = new Map<number, InterfaceVariable>();
  /** The variables that the entry points being read list. */
  readonly listedIds = new Set<number>();
  readonly structDecorations = new LazyMap<StructType, Decorations>();
  /** Buffers and textures. */
  readonly resources: Instruction[] = [];
  /** The variables and parameters whose textures or samplers take part in a depth comparison. */
  comparedIds: ReadonlySet<number> | undefined = undefined;
  /** The constant that is decorated `WorkgroupSize`. */
  workgroupSize: Instruction | undefined = undefined;

  /** The current instruction: its first word, the word that counts as operand 0, and the word after it. */
  private start = 0;
  private first = 0;
  private end = 0;
  private resultId = 0;
  private expansion = 0;

  constructor(readonly outline: Outline) {
    this.words = outline.words;
    this.builder = new Builder(outline.lines.locate);
    this.locals = new Locals(this.builder);
    this.types = new Array(outline.tableSize);
    this.values = new Array(outline.tableSize);
  }

  /** Moves to the instruction at a word offset. */
  seek(at: number): Opcode {
    const word = this.words[at];
    this.builder.position = this.start = at;
    this.builder.flags = Flag.None;
    this.first = at + 1;
    this.end = at + (word >>> 16);
    this.resultId = 0;
    return word & 0xffff;
  }

  /** The offset of the next instruction. */
  get next(): number {
    return this.end;
  }

  /** The offset of operand 0. */
  get operandsStart(): number {
    return this.first;
  }

  get operandCount(): number {
    return this.end - this.first;
  }

  /** Takes one operand off the front. */
  shift(): number {
    const word = this.word(0);
    this.first++;
    return word;
  }

  /** Takes the result id off the front. */
  shiftId(): number {
    const id = this.shift();
    if (id === 0 || id >= this.outline.bound) this.fail(`%${id} is outside the id bound`);
    return (this.resultId = id);
  }

  /** Takes the result type and id off the front, and gives the type. What is built next gets the id's decorations. */
  shiftResult(): Type {
    const typeId = this.shift();
    const decorations = this.outline.decorations[this.shiftId()];
    if (decorations) this.builder.flags = decorations.flags & (Flag.Precise | Flag.Relaxed);
    return this.typeOfId(typeId);
  }

  get id(): number {
    return this.resultId;
  }

  /** The bits of `Flag` that an id is decorated with. */
  flagsOf(id: number): number {
    return this.outline.decorations[id]?.flags ?? Flag.None;
  }

  word(operand: number): number {
    if (this.first + operand >= this.end) this.fail('there are too few operands');
    return this.words[this.first + operand];
  }

  type(operand: number): Type {
    return this.typeOfId(this.word(operand));
  }

  typeOfId(id: number): Type {
    return this.types[id] ?? this.fail(`%${id} is not a type`);
  }

  value(operand: number): Instruction {
    return this.valueOfId(this.word(operand));
  }

  /** The operands from `first` on, as values. */
  valuesFrom(first: number): Instruction[] {
    const start = this.first + first;
    // An array that grows by `push` takes room for 17 elements, and these live as long as the module.
    const values = new Array<Instruction>(Math.max(this.end - start, 0));
    for (let index = 0; index < values.length; index++) values[index] = this.valueOfId(this.words[start + index]);
    return values;
  }

  valueOfId(id: number): Instruction {
    const value = this.values[id];
    if (value) return this.builder.isVisible(value) ? value : this.locals.revive(value);
    const pointer = this.locals.phiVariable(id);
    if (pointer) return this.locals.load(pointer);
    return this.interfaceVariables.get(id)?.pointer() ?? this.fail(`%${id} is not a value here`);
  }

  /** An operand that has to be an integer constant, such as a scope. */
  constant(operand: number): number {
    const value = this.value(operand);
    if (value.op === Op.Constant && isInteger(value.type)) return numberOf(value);
    return this.unsupported(`a computed or specialisable operand of ${opcodeName(this.words[this.start] & 0xffff)}`);
  }

  /** Makes `value` the current instruction's result. Where only signedness differs from `type`, it is cast. */
  define(value: Instruction, type: Type = value.type): void {
    if (value.type !== type) {
      const isCastable = isInteger(type) && isInteger(value.type) && type.count === value.type.count;
      if (!isCastable) this.fail(`the result is of type ${describeType(value.type)}, not ${describeType(type)}`);
      value =
        type.bits === value.type.bits ? this.builder.bitcast(value, type) : this.builder.add(Op.Convert, [value], type);
    }
    const id = this.resultId;
    const earlier = this.values[id];
    if (earlier && !this.locals.redefine(earlier, value)) this.fail(`%${id} is defined twice`);
    this.values[id] = value;
    const name = this.outline.names[id];
    if (name && value.position === this.start && !isConstant(value)) value.name ||= name;
  }

  /** Counts code that the module does not spell out, and refuses a module that asks for too much of it. */
  expand(amount: number): void {
    this.expansion += amount;
    if (this.expansion > limits.expansion) this.builder.fail('the module expands to too much code', 'limit');
  }

  fail(message: string): never {
    return this.builder.fail(message);
  }

  unsupported(feature: string): never {
    return this.builder.fail(`${feature} is not supported`, 'unsupported');
  }

  /** Adds the current instruction's name and result id to an error about it. */
  withInstruction(error: unknown): unknown {
    if (!(error instanceof ShaderError) || this.start === 0 || error.code === 'option') return error;
    const [{ message, position }] = error.diagnostics;
    const text = error.code === 'invalid' ? `${opcodeName(this.words[this.start] & 0xffff)}: ${message}` : message;
    return new ShaderError(error.code, text, this.resultId ? { ...position, id: this.resultId } : position);
  }
}

// WGSL refuses to make a pipeline whose overrides give an operation an operand that it would refuse as a constant.
import { type ArrayType, isInteger, partOf, type Type } from '@shader/types';
import { Flag, Op, Trait } from '../enums.js';
import { ShaderError } from '../error.js';
import type { Block, Instruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { Module, ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { blocksOf, constantIndex, decodeBits, isConstant, pointeeOf } from '../values.js';
import { componentsOf } from './evaluate.js';
import type { Overrides } from './overrides.js';
import { rangeOfType } from './ranges.js';

/** Throws an `option` error for the first such operand in the code of some entry points. */
export function checkOverrideUses(module: Module, entryPoints: readonly EntryPoint[], overrides: Overrides): void {
  new UseChecker(module, overrides).check(entryPoints);
}

const maxSubgroupSize = 128;

class UseChecker {
  /** For each override expression's id, a given override that it depends on, or null if it depends on none. */
  private readonly causes: (Instruction | null | undefined)[] = [];
  private readonly usedGlobals = new Set<Instruction>();
  private readonly globals: Set<Instruction>;
  private readonly reached = new Set<ShaderFunction>();

  constructor(
    private readonly module: Module,
    private readonly overrides: Overrides,
  ) {
    this.globals = new Set(module.globals);
    for (const global of module.globals) this.classify(global);
  }

  check(entryPoints: readonly EntryPoint[]): void {
    for (const { function: body, workgroupSize, subgroupSize } of entryPoints) {
      this.reached.add(body);
      this.use(workgroupSize.concat(subgroupSize ?? []));
    }
    for (const { body } of this.reached) this.checkBlock(body);
    for (const global of this.usedGlobals) {
      // The default of an override that has a value is not evaluated, nor is the side that `&&` or `||` skips.
      if (this.overrides.given.has(global)) continue;
      const isLogical = (global.op === Op.And || global.op === Op.Or) && global.type.count === 1;
      const skips = isLogical && this.numbersOf(global.args[0])?.[0] === Number(global.op === Op.Or);
      this.use(skips ? global.args.slice(0, 1) : global.args);
      const held = global.op === Op.Variable ? pointeeOf(global) : undefined;
      if (held?.kind === 'array' && held.length) this.use([held.length as Instruction]);
    }
    for (const global of this.module.globals) if (this.usedGlobals.has(global)) this.checkInstruction(global);
  }

  private use(values: readonly Instruction[]): void {
    for (const value of values) if (this.globals.has(value)) this.usedGlobals.add(value);
  }

  /** In a function, a value with a name is a `let`, and so is no override expression. */
  private classify(value: Instruction): void {
    const { op, id, type, args, name } = value;
    if (op === Op.Override) this.causes[id] = this.overrides.given.has(value) ? value : (this.causeOf(args) ?? null);
    else if (type.isData && operations[op].traits === Trait.None && (!name || this.globals.has(value))) {
      if (!args.every((arg) => isConstant(arg) || this.causes[arg.id] !== undefined)) return;
      this.causes[id] = this.causeOf(args) ?? null;
      // In order, so that the evaluator never has far to look back.
      this.overrides.valueOf(value);
    }
  }

  private causeOf(values: readonly Instruction[]): Instruction | undefined {
    for (const { id } of values) if (this.causes[id]) return this.causes[id];
    return undefined;
  }

  private checkBlock(block: Block): void {
    for (const instruction of block) {
      this.classify(instruction);
      this.use(instruction.args);
      this.checkInstruction(instruction);
      if (instruction.op === Op.Call) this.reached.add(instruction.data);
      // A branch that the overrides rule out may be the side that `&&` or `||` skips.
      const condition = instruction.op === Op.If ? this.numbersOf(instruction.args[0])?.[0] : undefined;
      blocksOf(instruction).forEach((inner, index) => index === condition || this.checkBlock(inner));
    }
  }

  private checkInstruction(instruction: Instruction): void {
    const { op, type, args, flags } = instruction;
    if (op === Op.Variable && type.element.kind === 'array') this.lengthOf(type.element);
    if (flags & Flag.Defined && (op === Op.Access || op === Op.Extract || op === Op.Insert))
      this.checkIndices(instruction);
    const cause = this.causeOf(args);
    const problem = cause && this.problemWith(instruction);
    if (problem) this.fail(instruction, cause, problem);
  }

  private problemWith(instruction: Instruction): string | false | undefined {
    const { op, type, args } = instruction;
    switch (op) {
      case Op.Divide:
      case Op.Remainder:
        if (!isInteger(type)) break;
        if (this.some([args[1]], (divisor) => divisor === 0)) return 'a divisor is 0';
        return this.some(args, (x, y) => x === rangeOfType(type).min && y === -1) && 'a division overflows';
      case Op.ShiftLeft:
      case Op.ShiftRight: {
        if (this.some([args[1]], (count) => count >= type.bits)) return `a shift count is more than ${type.bits - 1}`;
        const { min, max } = rangeOfType(type);
        return (
          op === Op.ShiftLeft && this.some(args, (x, n) => x * 2 ** n < min || x * 2 ** n > max) && 'a shift overflows'
        );
      }
      case Op.Clamp:
        return this.some(args.slice(1), (low, high) => low > high) && 'the low end of a clamp is above its high end';
      case Op.SmoothStep:
        return this.some(args.slice(0, 2), (low, high) => low === high) && 'the edges of a smoothstep are equal';
      case Op.ExtractBits:
      case Op.InsertBits:
        return (
          this.some(args.slice(-2), (offset, count) => offset + count > type.bits) &&
          `a range of bits goes past ${type.bits}`
        );
      case Op.Ldexp:
        return (
          this.some([args[1]], (exponent) => exponent > (type.bits === 16 ? 16 : 128)) && 'an exponent is too large'
        );
      case Op.SubgroupShuffle:
      case Op.SubgroupShuffleXor:
      case Op.SubgroupShuffleUp:
      case Op.SubgroupShuffleDown:
        return (
          this.some([args[1]], (id) => id < 0 || id >= maxSubgroupSize) &&
          `an invocation is outside 0 to ${maxSubgroupSize - 1}`
        );
    }
    return (
      type.numeric === 'float' &&
      this.some([instruction], (result) => !Number.isFinite(result)) &&
      'a float is not finite'
    );
  }

  private checkIndices(instruction: Instruction): void {
    const { op, args } = instruction;
    let type = op === Op.Access ? pointeeOf(args[0]) : args[0].type;
    for (const index of args.slice(op === Op.Insert ? 2 : 1)) {
      const length = type.kind === 'array' ? this.lengthOf(type) : type.count;
      const cause = this.causeOf(type.kind === 'array' && type.length ? [index, type.length as Instruction] : [index]);
      const number = this.numbersOf(index)?.[0] ?? 0;
      if (cause && (number < 0 || number >= length))
        this.fail(instruction, cause, `the index ${number} is out of range`);
      type = partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
    }
  }

  /** Infinite if the caller's overrides do not settle it. */
  private lengthOf(array: ArrayType): number {
    const length = array.length as Instruction | undefined;
    if (!length) return array.count || Infinity;
    const cause = this.causeOf([length]);
    const number = (cause && this.numbersOf(length)?.[0]) ?? Infinity;
    if (cause && number < 1) this.fail(length, cause, `the length of an array is ${number}`);
    return number;
  }

  /** Whether a test holds for some component of operands that are all known, and not all by their defaults alone. */
  private some(values: readonly Instruction[], test: (first: number, second: number) => boolean): boolean {
    const [first, second] = values.map((value) => this.numbersOf(value));
    if (!first || (values.length > 1 && !second) || !this.causeOf(values)) return false;
    return first.some((number, index) => test(number, second?.[index] ?? 0));
  }

  private numbersOf(value: Instruction): number[] | undefined {
    if (!isConstant(value) && this.causes[value.id] === undefined) return undefined;
    return componentsOf(value.type, this.overrides.valueOf(value))?.map((bits) => Number(decodeBits(value.type, bits)));
  }

  private fail({ position }: Instruction, cause: Instruction, problem: string): never {
    const message = `with the value given to override '${cause.name || cause.data}', ${problem}`;
    throw new ShaderError('option', message, this.module.locate(position));
  }
}

import { type ArrayType, describeType, isAggregate, type StructType, type Type, TypeManager } from '@shader/types';
import { Op } from '../enums.js';
import { ShaderError } from '../error.js';
import type { Instruction } from '../instruction.js';
import { checkTextLength, limits } from '../limits.js';
import type { Module } from '../module.js';
import { forEachInstruction, isConstant } from '../values.js';
import { printAttributes, printSettings } from './attributes.js';
import { Labeler, printName } from './labels.js';
import { printScalar } from './numbers.js';

/**
 * Spells types and values. A struct or a shared constant is declared when it is first met, so that it follows any
 * override that sizes it, and so that the text does not depend on ids.
 */
export class OperandPrinter {
  /** The declarations that must stand before what is being printed. */
  readonly pending: string[] = [];
  private readonly valueLabeler = new Labeler('%');
  private readonly structLabeler = new Labeler('$');
  private readonly valueLabels: (string | undefined)[] = [];
  private readonly structLabels: (string | undefined)[] = [];
  private readonly constantUses: number[];
  /** Makes structs only to learn the size and alignment that need no mention. */
  private readonly scratchTypes = new TypeManager();
  private length = 0;

  constructor(module: Module) {
    this.constantUses = countConstantUses(module);
  }

  define(value: Instruction, scope: 'module' | 'function'): string {
    return (this.valueLabels[value.id] = this.valueLabeler.label(value.name, scope));
  }

  /** Holds to the limit what can be printed any number of times, such as a label. */
  counted(text: string): string {
    checkTextLength((this.length += text.length));
    return text;
  }

  endFunction(): void {
    this.valueLabeler.endFunction();
  }

  values(values: readonly Instruction[]): string {
    return values.map((value) => this.value(value)).join(', ');
  }

  value(value: Instruction, isImplied = false): string {
    if (value.op === Op.Constant) return printScalar(value.type, value.data, isImplied);
    const label = this.valueLabels[value.id];
    if (label) return this.counted(label);
    // A module that `validate` refuses is worth looking at too.
    if (!isConstant(value)) return '%?';
    const literal = this.literal(value);
    if (!value.name && !(isAggregate(value.type) && this.constantUses[value.id] > 1)) return literal;
    const declared = this.define(value, 'module');
    this.pending.push(`${declared} = constant ${literal}`);
    return declared;
  }

  type(type: Type): string {
    if (type.depth > limits.typeDepth) {
      throw new ShaderError('limit', `a type is nested more than ${limits.typeDepth} deep`);
    }
    switch (type.kind) {
      case 'array':
        return this.array(type);
      case 'struct':
        return this.counted((this.structLabels[type.id] ??= this.declareStruct(type)));
      case 'pointer':
        return `ptr<${type.space}, ${this.type(type.element)}>`;
      default:
        return describeType(type);
    }
  }

  private literal({ op, type, args }: Instruction): string {
    const typeText = this.type(type);
    if (op === Op.Zero) return `zero<${typeText}>`;
    const isSplat = type.kind === 'vector' && args.every((part) => part.data === args[0].data);
    return `${typeText}(${(isSplat ? [args[0]] : args).map((part) => this.value(part, true)).join(', ')})`;
  }

  private array({ element, count, length, stride }: ArrayType): string {
    const parts = [this.type(element)];
    if (length) parts.push(`${this.value(length as Instruction)} = ${count}`);
    else if (count > 0) parts.push(String(count));
    if (stride > 0) parts.push(`stride = ${stride}`);
    return `${this.counted('array<')}${parts.join(', ')}>`;
  }

  private declareStruct(struct: StructType): string {
    const members = struct.members.map(({ name, type, offset, matrixStride, rowMajor, flags }) => {
      const layout = printSettings({ offset, matrixStride }, { offset: -1, matrixStride: 0 });
      if (rowMajor) layout.push('row_major');
      return `  ${printName(name)}: ${this.type(type)}${printAttributes(layout, flags)}\n`;
    });
    const { size, alignment } = this.scratchTypes.struct('', struct.members);
    const layout = printAttributes(printSettings<Pick<StructType, 'size' | 'alignment'>>(struct, { size, alignment }));
    const label = this.structLabeler.label(struct.name);
    this.pending.push(`struct ${label}${layout} {\n${members.join('')}}`);
    return label;
  }
}

/** For each constant's id, how many operands and parts it is. */
function countConstantUses({ globals, functions }: Module): number[] {
  const uses: number[] = [];
  const visit = ({ args }: Instruction): void => {
    for (const arg of args) {
      if (!isConstant(arg)) continue;
      uses[arg.id] = (uses[arg.id] ?? 0) + 1;
      if (uses[arg.id] === 1) visit(arg);
    }
  };
  globals.forEach(visit);
  for (const { body } of functions) forEachInstruction(body, visit);
  return uses;
}

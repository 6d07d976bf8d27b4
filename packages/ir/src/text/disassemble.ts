import { voidType } from '@shader/types';
import { Op } from '../enums.js';
import { reportingBugs } from '../error.js';
import type { Block, Instruction, Switch, TextureInstruction } from '../instruction.js';
import type { EntryPoint } from '../interface.js';
import type { Module, ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { checkOrigin } from '../origin.js';
import { isTextureInstruction, textureOperandNames } from '../texture-operands.js';
import { printAttributes, printData } from './attributes.js';
import { Labeler, printName } from './labels.js';
import { printScalar } from './numbers.js';
import { OperandPrinter } from './print-operands.js';

/** A module as text that `parse` reads back. Modules that differ only in ids and positions have the same text. */
export function disassemble(module: Module): string {
  checkOrigin(module);
  return reportingBugs(() => new ModulePrinter(module).print());
}

class ModulePrinter {
  private readonly operands: OperandPrinter;
  private readonly functionLabels: string[];
  /** The module's declarations, each of one line or several. */
  private readonly declarations: string[] = [];
  /** The lines of the current function. */
  private lines: string[] = [];

  constructor(private readonly module: Module) {
    this.operands = new OperandPrinter(module);
    const labeler = new Labeler('@');
    this.functionLabels = module.functions.map(({ name }) => labeler.label(name));
  }

  print(): string {
    const { module, declarations } = this;
    for (const global of module.globals) this.declare(this.instruction(global, 'module'));
    for (const each of module.functions) this.declare(this.function(each));
    for (const entry of module.entryPoints) this.declare(this.entryPoint(entry));
    const isSetApart = (index: number): boolean => declarations[index].includes('\n');
    return declarations
      .map((text, index) => (index > 0 && (isSetApart(index) || isSetApart(index - 1)) ? `\n${text}\n` : `${text}\n`))
      .join('');
  }

  private declare(text: string): void {
    for (const needed of this.operands.pending.splice(0)) this.declarations.push(needed);
    this.declarations.push(text);
  }

  private entryPoint(entry: EntryPoint): string {
    const lists = {
      inputs: entry.inputs,
      outputs: entry.outputs,
      workgroup_size: entry.workgroupSize,
      subgroup_size: entry.subgroupSize ? [entry.subgroupSize] : [],
    };
    const attributes = Object.entries(lists)
      .filter(([, values]) => values.length > 0)
      .map(([key, values]) => `${key}(${this.operands.values(values)})`);
    const name = entry.name === entry.function.name ? '' : ` ${printName(entry.name)}`;
    const label = this.operands.counted(this.functionLabels[entry.function.id]);
    return `entry_point ${entry.stage}${name} ${label}${printAttributes([...attributes, ...new Set(entry.modes)])}`;
  }

  private function({ id, parameters, returnType, body }: ShaderFunction): string {
    const { operands } = this;
    const list = parameters.map(
      (each) => `${operands.define(each, 'function')}: ${operands.type(each.type)}${printAttributes([], each.flags)}`,
    );
    const result = returnType === voidType ? '' : ` -> ${operands.type(returnType)}`;
    this.lines = [`function ${this.functionLabels[id]}(${list.join(', ')})${result} {`];
    this.block(body, '  ');
    operands.endFunction();
    return `${this.lines.join('\n')}\n}`;
  }

  /** `innermost` is the loop or switch that a plain `break` leaves. */
  private block(block: Block, indent: string, innermost?: Instruction): void {
    const { lines } = this;
    for (const instruction of block) {
      const head = this.operands.counted(indent) + this.instruction(instruction, 'function', innermost);
      if (instruction.op === Op.If) {
        this.construct(head, indent, instruction.data.then, 'else', instruction.data.otherwise, innermost);
      } else if (instruction.op === Op.Loop) {
        this.construct(head, indent, instruction.data.body, 'continuing', instruction.data.continuing, instruction);
      } else if (instruction.op === Op.Switch) this.switch(head, indent, instruction);
      else lines.push(head);
    }
  }

  private construct(
    head: string,
    indent: string,
    first: Block,
    keyword: string,
    second: Block,
    innermost: Instruction | undefined,
  ): void {
    this.lines.push(`${head} {`);
    this.block(first, `${indent}  `, innermost);
    if (second.length > 0) this.lines.push(`${indent}} ${keyword} {`);
    this.block(second, `${indent}  `, innermost);
    this.lines.push(`${indent}}`);
  }

  private switch(head: string, indent: string, construct: Switch): void {
    this.lines.push(`${head} {`);
    for (const { values, isDefault, body } of construct.data) {
      const selectors = values.map((bits) => printScalar(construct.args[0].type, bits, true));
      if (isDefault) selectors.push('default');
      this.lines.push(`${indent}  ${values.length > 0 ? 'case ' : ''}${selectors.join(', ')} {`);
      this.block(body, `${indent}    `, construct);
      this.lines.push(`${indent}  }`);
    }
    this.lines.push(`${indent}}`);
  }

  private instruction(instruction: Instruction, scope: 'module' | 'function', innermost?: Instruction): string {
    const { op, type, name, flags } = instruction;
    const operands = this.operandsOf(instruction, innermost);
    const text = operations[op].name + (operands && ` ${operands}`) + printAttributes(printData(instruction), flags);
    if (type === voidType && !name) return text;
    const declared = needsType(instruction) ? `: ${this.operands.type(type)}` : '';
    return `${this.operands.define(instruction, scope)}${declared} = ${text}`;
  }

  private operandsOf(instruction: Instruction, innermost: Instruction | undefined): string {
    const { operands } = this;
    if (isTextureInstruction(instruction)) return this.textureOperands(instruction);
    const args = operands.values(instruction.args);
    switch (instruction.op) {
      case Op.Variable: {
        const { space, element } = instruction.type;
        return `${instruction.data ? `${space} ` : ''}${operands.type(element)}${args && ` = ${args}`}`;
      }
      case Op.Override:
        return `${operands.type(instruction.type)}${args && ` = ${args}`}`;
      case Op.Call:
        return `${operands.counted(this.functionLabels[instruction.data.id])}(${args})`;
      case Op.Swizzle:
        return `${args}, ${instruction.data.map((component) => 'xyzw'[component]).join('')}`;
      case Op.Break:
        return instruction.data === innermost ? '' : 'loop';
      default:
        return args;
    }
  }

  private textureOperands({ args, data: mask }: TextureInstruction): string {
    const names = textureOperandNames.filter((_, bit) => mask & (1 << bit));
    return args.map((arg, index) => (index > 0 ? `${names[index - 1]} = ` : '') + this.operands.value(arg)).join(', ');
  }
}

/** Whether the operands leave the type of the result open. */
function needsType(instruction: Instruction): boolean {
  const { op, type } = instruction;
  if (isTextureInstruction(instruction)) return type.kind === 'struct';
  return op === Op.Construct || op === Op.Convert || op === Op.Bitcast || op === Op.BufferView;
}

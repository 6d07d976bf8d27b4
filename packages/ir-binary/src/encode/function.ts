import { type Block, type Instruction, Op, type ShaderFunction, type Switch } from '@shader/ir';
import { DeclarationField, FunctionField, Marker, markerOp, ParameterField } from '../fields.js';
import type { DeclarationWriter } from './declarations.js';
import { pushInstruction, splitBits } from './instruction.js';
import type { PositionWriter } from './positions.js';

/** Writes functions, each after the types and constants that it is the first to use. */
export class FunctionWriter {
  /** For each local value's id, its number in its function. */
  private readonly localNumbers: (number | undefined)[] = [];
  private localCount = 0;
  private readonly open: Instruction[] = [];
  private code: number[] = [];

  constructor(
    private readonly out: DeclarationWriter,
    private readonly positions: PositionWriter,
  ) {}

  write({ name, parameters, returnType, body, position }: ShaderFunction): void {
    const { out } = this;
    const { wire, strings } = out;
    const result = out.type(returnType);
    const parameterTypes = parameters.map((parameter) => out.type(parameter.type));
    this.code = [];
    this.localCount = 0;
    for (const parameter of parameters) this.localNumbers[parameter.id] = this.localCount++;
    this.positions.add(position);
    this.block(body);
    out.declare(DeclarationField.Function, () => {
      wire.uint(FunctionField.Name, strings.name(name));
      wire.uint(FunctionField.ReturnType, result);
      parameters.forEach((parameter, index) =>
        wire.message(FunctionField.Parameters, () => {
          wire.uint(ParameterField.Name, strings.name(parameter.name));
          wire.uint(ParameterField.Type, parameterTypes[index]);
          wire.uint(ParameterField.Flags, parameter.flags);
        }),
      );
      wire.packed(FunctionField.Code, this.code);
    });
  }

  private block(block: Block): void {
    const { out } = this;
    for (const instruction of block) {
      const operands = instruction.args.map((arg) => this.operand(arg));
      const references = { operands, type: out.typeStatedBy(instruction), name: out.strings.name(instruction.name) };
      pushInstruction(this.code, instruction, references, this.open);
      this.positions.add(instruction.position);
      this.localNumbers[instruction.id] = this.localCount++;
      if (instruction.op === Op.If) {
        this.twoBlocks(instruction, instruction.data.then, Marker.Else, instruction.data.otherwise);
      } else if (instruction.op === Op.Loop) {
        this.twoBlocks(instruction, instruction.data.body, Marker.Continuing, instruction.data.continuing);
      } else if (instruction.op === Op.Switch) this.cases(instruction);
    }
  }

  private operand(value: Instruction): number {
    const local = this.localNumbers[value.id];
    return local === undefined ? 2 * this.out.value(value) + 1 : 2 * (this.localCount - 1 - local);
  }

  private twoBlocks(construct: Instruction, first: Block, marker: Marker, second: Block): void {
    this.open.push(construct);
    this.block(first);
    if (second.length > 0) this.code.push(markerOp, marker);
    this.block(second);
    this.end();
  }

  private cases(construct: Switch): void {
    this.open.push(construct);
    for (const { values, isDefault, body } of construct.data) {
      const numbers = values.flatMap(splitBits);
      this.code.push(markerOp, isDefault ? Marker.DefaultCase : Marker.Case, numbers.length);
      for (const number of numbers) this.code.push(number);
      this.block(body);
    }
    this.end();
  }

  private end(): void {
    this.open.pop();
    this.code.push(markerOp, Marker.End);
  }
}

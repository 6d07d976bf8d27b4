// An entry point's parameters and result, and the statements that copy between those and the shader's variables.
import { type Expression, indentation, member, name, Statement } from '@shader/emit';
import type { Builtin, Instruction, Stage } from '@shader/ir';
import { makeMemberNamer } from '../print/names.js';
import type { Writer } from '../writer.js';
import { checkParameterCount } from './tint-limits.js';

const structNames = { vertex: 'VertexOutput', fragment: 'FragmentOutput', compute: '' };

/** One parameter, or one member of the result. */
export interface Slot {
  readonly attributes: string;
  readonly name: string;
  readonly type: string;
}

export class Signature {
  private readonly parameters: string[] = [];
  private readonly builtinParameters: Partial<Record<Builtin, Expression>> = {};
  private readonly prologue: Statement[] = [];
  private readonly epilogue: Statement[] = [];
  private outputs: readonly Slot[] = [];
  private outputNames: readonly string[] = [];
  /** The variable that is returned: a struct, or a single output itself. */
  private result: Expression | undefined = undefined;
  /** How many statements may name a single output. If none does, it needs no variable. */
  private resultUses = 0;

  constructor(
    private readonly writer: Writer,
    private readonly stage: Stage,
  ) {}

  addParameter({ attributes, name: wanted, type }: Slot): Expression {
    const identifier = this.writer.namer.local(wanted);
    this.parameters.push(`${attributes} ${identifier}: ${type}`);
    return name(identifier);
  }

  builtinParameter(builtin: Builtin, wanted: string, type: string): Expression {
    const attributes = `@builtin(${builtin})`;
    return (this.builtinParameters[builtin] ??= this.addParameter({ attributes, name: wanted, type }));
  }

  /** Gives the text that stands for each output. */
  setOutputs(outputs: readonly Slot[]): Expression[] {
    const { namer, options } = this.writer;
    this.outputs = outputs;
    if (outputs.length <= 1) return outputs.map((output) => (this.result = name(namer.local(output.name))));
    const result = (this.result = name(namer.local('output')));
    const memberNamer = makeMemberNamer(options);
    this.outputNames = outputs.map((output) => memberNamer.local(output.name));
    return this.outputNames.map((each) => member(result, each));
  }

  /** Lets the entry point's own code use an output in place of a variable. */
  bindOutput(variable: Instruction, output: Expression): void {
    const { emitter, plan } = this.writer;
    emitter.bind(variable, output);
    this.resultUses += plan.uses[variable.id] + variable.args.length;
    if (variable.args.length > 0) this.assignFirst(output, emitter.value(variable.args[0]));
  }

  assignFirst(target: Expression, value: Expression): void {
    this.prologue.push(assignment(target, value));
  }

  /** Adds an assignment that comes before each return. */
  assignLast(target: Expression, value: Expression): void {
    this.epilogue.push(assignment(target, value));
  }

  addReturn(): void {
    const { emitter } = this.writer;
    const { statements } = emitter;
    for (const statement of this.epilogue) statements.push(statement);
    if (!this.result) return emitter.addExit('return');
    const start = `${this.result.text} = `;
    const last = statements.at(-1);
    const isJustAssigned = last?.kind === 'simple' && last.text.startsWith(start);
    this.resultUses += this.epilogue.length + (isJustAssigned ? -1 : 1);
    if (isJustAssigned) statements.pop();
    emitter.addExit(`return ${isJustAssigned ? last.text.slice(start.length) : this.result.text}`);
    if (isJustAssigned) statements[statements.length - 1].position = last.position;
  }

  /** Declares the struct of outputs, and gives the function's header and its first statements. */
  complete(identifier: string): [string, Statement[]] {
    const { parameters, prologue, outputs, result } = this;
    checkParameterCount(this.writer, parameters.length);
    const header = `fn ${identifier}(${parameters.length > 1 ? `\n${lines(parameters)}` : parameters.join('')})`;
    if (!result) return [header, prologue];
    const isSingle = outputs.length === 1;
    const type = isSingle ? outputs[0].type : this.declareStruct();
    if (!isSingle || this.resultUses > 0) prologue.unshift(new Statement('declaration', `var ${result.text}: ${type}`));
    return [`${header} -> ${isSingle ? `${outputs[0].attributes} ` : ''}${type}`, prologue];
  }

  private declareStruct(): string {
    const { namer, declarations } = this.writer;
    const struct = namer.global(structNames[this.stage]);
    const members = this.outputs.map(
      ({ attributes, type }, index) => `${attributes} ${this.outputNames[index]}: ${type}`,
    );
    declarations.add(`struct ${struct} {\n${lines(members)}}`);
    return struct;
  }
}

function assignment(target: Expression, value: Expression): Statement {
  return new Statement('simple', `${target.text} = ${value.text}`);
}

function lines(items: readonly string[]): string {
  let text = '';
  for (const item of items) text += `${indentation}${item},\n`;
  return text;
}

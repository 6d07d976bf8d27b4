// An entry point takes its inputs as parameters, and returns its outputs. A variable that only the entry point's own
// function uses is that parameter or that output. Any other is private, and is copied in or out.
import { call, componentRange, type Expression, literal, name, type Statement, swizzle, unary } from '@shader/emit';
import { type Builtin, type EntryPoint, type GlobalVariable, type Instruction } from '@shader/ir';
import { interfaceName } from '../print/names.js';
import type { Writer } from '../writer.js';
import { builtinOutput, builtinType, capturedInputs, isUniformInput, storePointSize } from './builtins.js';
import { type Location, locationsOf } from './locations.js';
import { Signature, type Slot } from './signature.js';
import { suppliedInput } from './supplied-inputs.js';
import { declarePrivate } from './variables.js';

const unsetPosition: Slot = { attributes: '@builtin(position)', name: 'position', type: 'vec4f' };

export class EntryInterface {
  readonly isInline: boolean;
  /** The module's variables that the entry point or its callees use. */
  readonly used: ReadonlySet<Instruction>;
  private readonly signature: Signature;

  constructor(
    private readonly writer: Writer,
    readonly entry: EntryPoint,
  ) {
    this.isInline = writer.plan.ownsFunction(entry);
    this.used = writer.plan.globalsOf(entry.function);
    this.signature = new Signature(writer, entry.stage);
  }

  /** Declares the inputs and outputs that other functions use, which are written before the entry point is. */
  declareShared(): void {
    const { writer, entry } = this;
    for (const variables of [entry.inputs, entry.outputs]) {
      for (const variable of variables) {
        if (!this.used.has(variable) || this.isOwn(variable) || isUniformInput(variable)) continue;
        writer.current = variable;
        if (variable.data.builtin === 'point_size') this.dropPointSize(variable);
        else declarePrivate(writer, variable);
      }
    }
  }

  /** Gives the inputs and outputs their texts. The entry point's scope must be open. */
  connect(): void {
    const { writer, entry, signature } = this;
    for (const input of entry.inputs) if (input.data.builtin) this.connectBuiltinInput(input, input.data.builtin);
    for (const location of locationsOf(writer, entry.stage, entry.inputs)) {
      const whole = signature.addParameter(location);
      for (const sharer of location.sharers) this.connectInput(sharer, partOf(whole, location, sharer));
    }
    this.connectOutputs();
    writer.current = undefined;
  }

  addReturn(): void {
    this.signature.addReturn();
  }

  /** Gives the function's header and its first statements, once its body has been written. */
  complete(identifier: string): [string, Statement[]] {
    const { writer, signature } = this;
    for (const [builtin, type, copy] of capturedInputs(writer, this.entry))
      signature.assignFirst(name(copy), signature.builtinParameter(builtin, builtin, type));
    return signature.complete(identifier);
  }

  /** Whether a variable can be a parameter or an output itself, with no private copy. */
  private isOwn(variable: GlobalVariable): boolean {
    return this.isInline && (!this.used.has(variable) || this.writer.plan.isUsedOnlyBy(variable, this.entry.function));
  }

  private connectBuiltinInput(variable: GlobalVariable, builtin: Builtin): void {
    const { writer, signature } = this;
    const { element } = (writer.current = variable).type;
    // Asking for the index of the sample makes the shader run for each.
    if (!this.used.has(variable) && builtin !== 'sample_index') return;
    const { stage } = this.entry;
    const parameter = (each: Builtin, wanted: string = each): Expression =>
      signature.builtinParameter(each, wanted, builtinType(writer, each, stage));
    let value = suppliedInput(writer, variable, parameter) ?? parameter(builtin, interfaceName(variable));
    if (element.numeric === 'int') value = call(writer.types.name(element), value);
    if (isUniformInput(variable)) writer.emitter.bind(variable, value);
    else this.connectInput(variable, value);
  }

  private connectInput(variable: GlobalVariable, value: Expression): void {
    if (!this.used.has(variable)) return;
    if (this.isOwn(variable)) this.writer.emitter.bind(variable, value);
    else this.signature.assignFirst(declarePrivate(this.writer, variable), value);
  }

  private connectOutputs(): void {
    const { writer, entry } = this;
    const builtins: GlobalVariable[] = [];
    for (const output of entry.outputs) {
      const { builtin } = (writer.current = output).data;
      if (!builtin || (builtin !== 'position' && !this.used.has(output) && output.args.length === 0)) continue;
      if (builtin === 'point_size') this.dropPointSize(output);
      else builtins.push(output);
    }
    const slots = builtins.map((output) => builtinOutput(writer, entry, output));
    if (entry.stage === 'vertex' && !builtins.some(({ data }) => data.builtin === 'position'))
      slots.push(unsetPosition);
    const locations = locationsOf(writer, entry.stage, entry.outputs);
    const texts = this.signature.setOutputs(slots.concat(locations));
    builtins.forEach((output, index) => this.connectBuiltinOutput(output, texts[index]));
    locations.forEach((location, index) => this.connectLocation(location, texts[slots.length + index]));
  }

  private connectBuiltinOutput(variable: GlobalVariable, output: Expression): void {
    const { writer, signature } = this;
    if (variable.type.element.numeric === 'int')
      signature.assignLast(output, call('u32', declarePrivate(writer, variable)));
    else this.connectOutput(variable, output);
    if (variable.data.builtin === 'position' && writer.options.flipY)
      signature.assignLast(swizzle(output, [1]), unary('-', swizzle(output, [1])));
  }

  private dropPointSize(variable: GlobalVariable): void {
    const { writer } = this;
    if (writer.options.ignorePointSize) return void declarePrivate(writer, variable);
    if (variable.args.length > 0) storePointSize(writer, variable, variable.args[0]);
    writer.emitter.bind(variable, literal('1.0'));
    writer.isEarly[variable.id] = true;
  }

  private connectOutput(variable: GlobalVariable, output: Expression): void {
    if (this.isOwn(variable)) this.signature.bindOutput(variable, output);
    else this.signature.assignLast(output, declarePrivate(this.writer, variable));
  }

  private connectLocation(location: Location, whole: Expression): void {
    for (const variable of location.sharers) {
      const { count } = variable.type.element;
      if (count === location.width || count === 1) this.connectOutput(variable, partOf(whole, location, variable));
      else this.copyComponents(variable, whole);
    }
  }

  /** Several components cannot be assigned at once. */
  private copyComponents(variable: GlobalVariable, whole: Expression): void {
    const copy = declarePrivate(this.writer, variable);
    for (let index = 0; index < variable.type.element.count; index++)
      this.signature.assignLast(swizzle(whole, [variable.data.component + index]), swizzle(copy, [index]));
  }
}

function partOf(whole: Expression, { width }: Location, { type, data }: GlobalVariable): Expression {
  return type.element.count === width ? whole : componentRange(whole, data.component, type.element.count);
}

// An entry point takes its inputs as parameters, and returns its outputs in a struct. A variable that only the entry
// point's own function uses is that parameter or member. Any other is private, and is copied in or out.
import {
  call,
  componentRange,
  type Expression,
  indentation,
  literal,
  member,
  name,
  type Namer,
  Statement,
  swizzle,
  unary,
} from '@shader/emit';
import { type Builtin, type EntryPoint, Flag, type GlobalVariable } from '@shader/ir';
import { isInteger, scalarOf, scalarOrVector } from '@shader/types';
import { makeMemberNamer } from '../print/names.js';
import type { Writer } from '../writer.js';
import { builtinType, fragmentPositionKey, isUniformInput, storePointSize, suppliedInput } from './builtins.js';
import { declarePrivate } from './variables.js';

const structNames = { vertex: 'VertexOutput', fragment: 'FragmentOutput', compute: '' };

export class EntryInterface {
  /** Whether the entry point's function is written as the WGSL entry point itself, and not called from it. */
  readonly isInline: boolean;
  private readonly parameters: string[] = [];
  private readonly fields: string[] = [];
  private readonly prologue: Statement[] = [];
  private readonly epilogue: Statement[] = [];
  private readonly builtinParameters: Partial<Record<Builtin, Expression>> = {};
  private fieldNamer: Namer | undefined = undefined;
  private result: Expression | undefined = undefined;

  constructor(
    private readonly writer: Writer,
    readonly entry: EntryPoint,
  ) {
    const { plan } = writer;
    const isShared = plan.entryPoints.some((other) => other !== entry && other.function === entry.function);
    this.isInline = !isShared && !plan.summaryOf(entry.function).isCalled;
  }

  /** Declares the inputs and outputs that other functions use, which are written before the entry point is. */
  declareShared(): void {
    const { writer, entry } = this;
    for (const variables of [entry.inputs, entry.outputs]) {
      for (const variable of variables) {
        if (writer.plan.uses[variable.id] === 0 || this.isOwn(variable) || isUniformInput(variable)) continue;
        writer.current = variable;
        if (variable.data.builtin === 'point_size') this.dropPointSize(variable);
        else declarePrivate(writer, variable);
      }
    }
  }

  /** Whether a variable can be a parameter or a member itself, with no private copy. */
  private isOwn(variable: GlobalVariable): boolean {
    return this.isInline && this.writer.plan.isUsedOnlyBy(variable, this.entry.function);
  }

  /** Gives the inputs and outputs their texts. The entry point's scope must be open. */
  connect(): void {
    const { writer, entry } = this;
    for (const input of entry.inputs) if (input.data.builtin) this.connectBuiltinInput(input, input.data.builtin);
    this.connectLocations(entry.inputs);
    for (const output of entry.outputs) if (output.data.builtin) this.connectBuiltinOutput(output, output.data.builtin);
    if (entry.stage === 'vertex' && !entry.outputs.some(({ data }) => data.builtin === 'position'))
      this.addField('@builtin(position)', 'position', 'vec4f');
    this.connectLocations(entry.outputs);
    writer.current = undefined;
  }

  addReturn(): void {
    const { emitter } = this.writer;
    for (const statement of this.epilogue) emitter.statements.push(statement);
    emitter.addExit(this.result ? `return ${this.result.text}` : 'return');
  }

  /** Declares the struct of outputs, and gives the function's signature and its first statements. */
  complete(identifier: string): [string, Statement[]] {
    const { writer, entry, parameters, prologue, result } = this;
    const pixel = entry.stage === 'fragment' && writer.declarations.declared(fragmentPositionKey);
    if (pixel)
      assign(
        prologue,
        name(pixel),
        call('vec2i', swizzle(this.builtinParameter('position', 'position', 'vec4f'), [0, 1])),
      );
    const list =
      parameters.length > 1
        ? `\n${parameters.map((each) => `${indentation}${each},\n`).join('')}`
        : parameters.join('');
    if (!result) return [`fn ${identifier}(${list})`, prologue];
    const struct = writer.namer.global(structNames[entry.stage]);
    writer.declarations.add(`struct ${struct} {\n${this.fields.map((each) => `${indentation}${each},\n`).join('')}}`);
    return [
      `fn ${identifier}(${list}) -> ${struct}`,
      [new Statement('declaration', `var ${result.text}: ${struct}`), ...prologue],
    ];
  }

  private addParameter(attributes: string, wanted: string, type: string): Expression {
    const identifier = this.writer.namer.local(wanted);
    this.parameters.push(`${attributes} ${identifier}: ${type}`);
    return name(identifier);
  }

  private builtinParameter(builtin: Builtin, wanted: string, type: string): Expression {
    return (this.builtinParameters[builtin] ??= this.addParameter(`@builtin(${builtin})`, wanted, type));
  }

  private addField(attributes: string, wanted: string, type: string): Expression {
    const { options, namer } = this.writer;
    const identifier = (this.fieldNamer ??= makeMemberNamer(options)).local(wanted);
    this.fields.push(`${attributes} ${identifier}: ${type}`);
    return member((this.result ??= name(namer.local('output'))), identifier);
  }

  private connectBuiltinInput(variable: GlobalVariable, builtin: Builtin): void {
    const { writer } = this;
    const { element } = (writer.current = variable).type;
    // Asking for the index of the sample makes the shader run for each.
    if (writer.plan.uses[variable.id] === 0 && builtin !== 'sample_index') return;
    const supplied = suppliedInput(writer, builtin);
    let value =
      supplied ??
      this.builtinParameter(builtin, builtinName(variable), builtinType(writer, variable, this.entry.stage));
    if (element.numeric === 'int') value = call(writer.types.name(element), value);
    if (supplied) writer.isEarly[variable.id] = true;
    if (isUniformInput(variable)) writer.emitter.bind(variable, value);
    else this.connectInput(variable, value);
  }

  private connectInput(variable: GlobalVariable, value: Expression): void {
    if (this.isOwn(variable)) this.writer.emitter.bind(variable, value);
    else if (this.writer.plan.uses[variable.id] > 0)
      assign(this.prologue, declarePrivate(this.writer, variable), value);
  }

  private connectBuiltinOutput(variable: GlobalVariable, builtin: Builtin): void {
    const { writer, entry } = this;
    writer.current = variable;
    if (builtin !== 'position' && writer.plan.uses[variable.id] === 0 && variable.args.length === 0) return;
    if (builtin === 'point_size') return this.dropPointSize(variable);
    const mode =
      builtin === 'frag_depth' &&
      writer.allows('fragment_depth') &&
      entry.modes.find((each) => each === 'depth_less' || each === 'depth_greater');
    if (mode) writer.require('fragment_depth');
    const attributes = `${builtin === 'position' && variable.flags & Flag.Invariant ? '@invariant ' : ''}@builtin(${builtin}${mode ? `, ${mode.slice('depth_'.length)}` : ''})`;
    const field = this.addField(attributes, builtinName(variable), builtinType(writer, variable, entry.stage));
    if (variable.type.element.numeric === 'int')
      assign(this.epilogue, field, call('u32', declarePrivate(writer, variable)));
    else this.connectOutput(variable, field);
    if (builtin === 'position' && writer.options.flipY)
      assign(this.epilogue, swizzle(field, [1]), unary('-', swizzle(field, [1])));
  }

  private dropPointSize(variable: GlobalVariable): void {
    const { writer } = this;
    if (writer.options.ignorePointSize) return void declarePrivate(writer, variable);
    if (variable.args.length > 0) storePointSize(writer, variable, variable.args[0]);
    writer.emitter.bind(variable, literal('1.0'));
    writer.isEarly[variable.id] = true;
  }

  private connectOutput(variable: GlobalVariable, field: Expression): void {
    const { writer } = this;
    if (!this.isOwn(variable)) return assign(this.epilogue, field, declarePrivate(writer, variable));
    writer.emitter.bind(variable, field);
    if (variable.args.length > 0) assign(this.prologue, field, writer.emitter.value(variable.args[0]));
  }

  /** Variables that share a location share one vector. */
  private connectLocations(variables: readonly GlobalVariable[]): void {
    const slots = new Map<number, GlobalVariable[]>();
    for (const variable of variables) {
      const { builtin, location, blendSource } = variable.data;
      if (!builtin) slots.set(location * 2 + blendSource, [...(slots.get(location * 2 + blendSource) ?? []), variable]);
    }
    const isDualSource = variables.some(({ data }) => data.blendSource > 0);
    if (isDualSource) this.checkDualSource(slots);
    for (const sharers of slots.values()) this.connectLocation(sharers, isDualSource);
  }

  private checkDualSource(slots: ReadonlyMap<number, readonly GlobalVariable[]>): void {
    const [first, second] = [slots.get(0), slots.get(1)];
    if (slots.size !== 2 || first?.length !== 1 || second?.length !== 1 || first[0].type !== second[0].type) {
      this.writer.unsupported('dual-source blending other than of two outputs of one type at location 0');
    }
    this.writer.enable('dual_source_blending');
  }

  private connectLocation(sharers: readonly GlobalVariable[], isDualSource: boolean): void {
    const { writer } = this;
    const first = (writer.current = sharers[0]);
    const { location, blendSource, interpolation } = first.data;
    if (interpolation === 'per_vertex') writer.unsupported('per-vertex inputs');
    const scalar = scalarOf(first.type.element);
    if (sharers.some(({ type }) => scalarOf(type.element) !== scalar))
      writer.unsupported('location that holds two types');
    const width = Math.max(...sharers.map(({ data, type }) => data.component + type.element.count));
    const attributes = `@location(${location})${isDualSource ? ` @blend_src(${blendSource})` : this.interpolationOf(first)}`;
    const type = writer.types.name(scalarOrVector(scalar, width));
    const isInput = first.type.space === 'input';
    const wanted = first.name || `location_${location}`;
    const whole = isInput ? this.addParameter(attributes, wanted, type) : this.addField(attributes, wanted, type);
    for (const variable of sharers) {
      const { count } = variable.type.element;
      const part = count === width ? whole : componentRange(whole, variable.data.component, count);
      if (isInput) this.connectInput(variable, part);
      else if (count === width || count === 1) this.connectOutput(variable, part);
      else this.copyComponents(variable, whole);
    }
  }

  /** Several components cannot be assigned at once. */
  private copyComponents(variable: GlobalVariable, whole: Expression): void {
    const copy = declarePrivate(this.writer, variable);
    for (let index = 0; index < variable.type.element.count; index++)
      assign(this.epilogue, swizzle(whole, [variable.data.component + index]), swizzle(copy, [index]));
  }

  private interpolationOf({ type, data: { interpolation, sampling } }: GlobalVariable): string {
    if (this.entry.stage !== (type.space === 'input' ? 'fragment' : 'vertex')) return '';
    if (interpolation === 'flat' || isInteger(type.element)) return ' @interpolate(flat)';
    if (sampling !== 'center') return ` @interpolate(${interpolation}, ${sampling})`;
    return interpolation === 'linear' ? ' @interpolate(linear)' : '';
  }
}

/** GLSL's and HLSL's names for built-ins say nothing that WGSL's do not. */
export function builtinName({ name: given, data }: GlobalVariable): string {
  return data.builtin && (!given || /^(gl_|SV_|(in|out)\.var\.)/.test(given)) ? data.builtin : given;
}

function assign(statements: Statement[], target: Expression, value: Expression): void {
  statements.push(new Statement('simple', `${target.text} = ${value.text}`));
}

// An entry point takes one struct and returns another. A variable that is just a field of one, and that only the entry
// point's own function uses, is that field. Any other is a static variable, copied in at the start or out at each return.
import {
  call,
  componentRange,
  type Expression,
  literal,
  name,
  Statement,
  subscript,
  swizzle,
  vector,
} from '@shader/emit';
import { type Builtin, builtins, type EntryPoint, Flag, type GlobalVariable, Op, sortList } from '@shader/ir';
import { f32, isInteger, scalarOf, scalarOrVector, withoutArrays } from '@shader/types';
import type { Writer } from '../writer.js';
import { checkPointSize } from './memory.js';
import { Signature } from './signature.js';
import { fragmentPositionKey, isHelperLane, readBuiltin, type SystemValue, systemValues } from './system-values.js';

/** DXC reads any higher index as this one. */
const maxDxcSemanticIndex = 0x7fff_ffff;
const maxRenderTargets = 8;
const structPrefixes = { vertex: 'Vertex', fragment: 'Fragment', compute: 'Compute' };

export class EntryInterface {
  /** Whether the entry point's function is written as the HLSL entry point itself, and not called from it. */
  readonly isInline: boolean;
  private readonly inputs: Signature;
  private readonly outputs: Signature;
  private readonly prologue: Statement[] = [];
  private readonly epilogue: Statement[] = [];

  constructor(
    private readonly writer: Writer,
    readonly entry: EntryPoint,
  ) {
    const { plan } = writer;
    this.isInline = writer.plan.ownsFunction(entry);
    this.inputs = new Signature(writer, 'input');
    this.outputs = new Signature(writer, 'output');
    this.addLocations(entry.inputs, this.inputs);
    this.addLocations(entry.outputs, this.outputs);
    // In a pair, a system value that the vertex shader writes holds its place in the signature even if it is not read.
    const isPlaceholder = (builtin: Builtin): boolean =>
      !!writer.options.otherStage && builtins[builtin].writtenIn === 'v';
    for (const input of entry.inputs) {
      const { builtin } = input.data;
      if (builtin && (plan.uses[input.id] > 0 || isPlaceholder(builtin))) this.addBuiltinInput(input);
    }
    for (const output of entry.outputs) if (output.data.builtin) this.addBuiltinOutput(output, output.data.builtin);
  }

  systemInput(semantic: string, type: string, wanted: string): Expression {
    return this.inputs.addSystem(semantic, type, wanted);
  }

  addReturn(): void {
    const { emitter } = this.writer;
    for (const statement of this.epilogue) emitter.statements.push(statement);
    emitter.addExit(this.outputs.isEmpty ? 'return' : `return ${this.outputs.self.text}`);
  }

  /** Declares the structs, and gives the function's signature and its first statements. */
  complete(identifier: string): [string, Statement[]] {
    const { inputs, outputs, prologue, entry } = this;
    const position = entry.stage === 'fragment' && this.writer.declarations.declared(fragmentPositionKey);
    if (position)
      assign(
        prologue,
        name(position),
        call('int2', swizzle(this.systemInput('SV_Position', 'float4', 'position'), [0, 1])),
      );
    const prefix = structPrefixes[entry.stage];
    const parameter = inputs.isEmpty ? '' : `${inputs.declare(`${prefix}Input`)} ${inputs.self.text}`;
    if (outputs.isEmpty) return [`void ${identifier}(${parameter})`, prologue];
    const result = outputs.declare(`${prefix}Output`);
    const declaration = new Statement('declaration', `${result} ${outputs.self.text} = (${result})0`);
    return [`${result} ${identifier}(${parameter})`, [declaration, ...prologue]];
  }

  /** Variables that share a location share one vector. */
  private addLocations(variables: readonly GlobalVariable[], signature: Signature): void {
    const { writer } = this;
    const isTarget = signature === this.outputs && this.entry.stage === 'fragment';
    const located = variables.filter(({ data }) => !data.builtin);
    sortList(located, (a, b) => slotOf(a) - slotOf(b));
    for (let start = 0, end = 0; start < located.length; start = end) {
      const first = (writer.current = located[start]);
      const location = slotOf(first);
      if (isTarget && location >= maxRenderTargets) writer.unsupported(`render target past ${maxRenderTargets - 1}`);
      if (location > maxDxcSemanticIndex && !writer.isFxc) writer.unsupported(`location past ${maxDxcSemanticIndex}`);
      let width = 0;
      for (; end < located.length && slotOf(located[end]) === location; end++) {
        width = Math.max(width, located[end].data.component + withoutArrays(located[end].type.element).count);
      }
      const type = this.fieldType(first, width, isTarget);
      const field = signature.addLocation(isTarget ? 'SV_Target' : 'TEXCOORD', location, type, first.name);
      for (let index = start; index < end; index++)
        this.connectLocation(located[index], field, width, isTarget && type.startsWith('min16'));
    }
  }

  private fieldType({ type, data, flags }: GlobalVariable, width: number, isTarget: boolean): string {
    const { writer, entry } = this;
    const scalar = scalarOf(withoutArrays(type.element));
    if (scalar.bits === 64) writer.unsupported('64-bit input or output');
    const typeName = writer.types.name(scalarOrVector(scalar, width));
    const precision = flags & Flag.Invariant && type.space === 'output' ? 'precise ' : '';
    if (isTarget) return flags & Flag.Relaxed && scalar === f32 ? `min16${typeName}` : precision + typeName;
    if (entry.stage === 'vertex' && type.space === 'input') return typeName;
    const { interpolation, sampling } = data;
    if (isInteger(scalar) || interpolation === 'flat' || interpolation === 'per_vertex')
      return `${precision}nointerpolation ${typeName}`;
    return `${precision}${interpolation === 'linear' ? 'noperspective ' : ''}${sampling === 'center' ? '' : `${sampling} `}${typeName}`;
  }

  private connectLocation(variable: GlobalVariable, field: Expression, width: number, isNarrow: boolean): void {
    const { element, space } = variable.type;
    const { count } = withoutArrays(element);
    const partOf = (whole: Expression): Expression =>
      count === width ? whole : componentRange(whole, variable.data.component, count);
    if (isNarrow) this.writer.isNarrow[variable.id] = true;
    if (space === 'output') return this.connectOutput(variable, partOf(field), count === width);
    if (element.kind !== 'array') return this.connectInput(variable, partOf(field), count === width);
    this.writer.requireModel(61, 'a per-vertex input');
    for (let vertex = 0; vertex < element.count; vertex++) {
      const index = literal(String(vertex));
      assign(
        this.prologue,
        subscript(this.staticFor(variable), index),
        partOf(call('GetAttributeAtVertex', field, index)),
      );
    }
  }

  private addBuiltinInput(variable: GlobalVariable): void {
    const { writer } = this;
    const { builtin } = (writer.current = variable).data;
    if (builtin === 'clip_distances' || builtin === 'cull_distances') return this.addDistances(variable, this.inputs);
    // A volatile one changes when the invocation is demoted.
    if (builtin === 'helper_invocation' && variable.flags & Flag.Volatile)
      return writer.emitter.bind(variable, isHelperLane(writer));
    const { value, isField } = readBuiltin(writer, this, variable);
    const { element } = variable.type;
    this.connectInput(variable, element.numeric === 'int' ? call(writer.types.name(element), value) : value, isField);
  }

  private addBuiltinOutput(variable: GlobalVariable, builtin: Builtin): void {
    const { writer, entry } = this;
    writer.current = variable;
    if (builtin !== 'position' && writer.plan.uses[variable.id] === 0 && variable.args.length === 0) return;
    if (builtin === 'clip_distances' || builtin === 'cull_distances') return this.addDistances(variable, this.outputs);
    if (builtin === 'point_size' && !writer.options.ignorePointSize) {
      if (variable.args.length > 0) checkPointSize(writer, variable, variable.args[0]);
      return writer.emitter.bind(variable, literal('1.0f'));
    }
    // Once the tests have run early, a written depth goes nowhere, and Direct3D refuses one.
    if (builtin === 'point_size' || (builtin === 'frag_depth' && entry.modes.includes('early_fragment_tests')))
      return void this.staticFor(variable);

    const system = systemValues[builtin] as SystemValue;
    writer.requireModel(system.minimumModel ?? 50, `the built-in ${builtin}`);
    const type = variable.flags & Flag.Invariant ? `precise ${system.type}` : system.type;
    const field = this.outputs.addSystem(
      builtin === 'frag_depth' ? this.depthSemantic() : system.semantic,
      type,
      variable.name || builtin,
    );
    this.connectOutput(variable, field, variable.type.element.numeric !== 'int');
    if (builtin === 'position' && writer.options.flipY)
      this.epilogue.push(new Statement('simple', `${field.text}.y = -${field.text}.y`));
  }

  /** A conservative depth is only a promise. Direct3D takes it only with a position that is not at the pixel's centre. */
  private depthSemantic(): string {
    const { modes } = this.entry;
    const hasSubpassInput = this.writer.module.globals.some(
      ({ op, data }) => op === Op.Variable && data && data.attachment >= 0,
    );
    if (this.inputs.has('SV_Position') || hasSubpassInput) return 'SV_Depth';
    return modes.includes('depth_greater')
      ? 'SV_DepthGreaterEqual'
      : modes.includes('depth_less')
        ? 'SV_DepthLessEqual'
        : 'SV_Depth';
  }

  /** Up to eight distances go in two vectors. */
  private addDistances(variable: GlobalVariable, signature: Signature): void {
    const semantic = variable.data.builtin === 'clip_distances' ? 'SV_ClipDistance' : 'SV_CullDistance';
    const { count } = variable.type.element;
    const array = this.staticFor(variable);
    for (let first = 0; first < count; first += 4) {
      const width = Math.min(4, count - first);
      const type = this.writer.types.name(scalarOrVector(f32, width));
      const field = signature.addSystem(semantic + first / 4, type, `${array.text}${first / 4}`);
      const elements = Array.from({ length: width }, (_, index) => subscript(array, literal(String(first + index))));
      if (signature === this.outputs) assign(this.epilogue, field, width === 1 ? elements[0] : vector(type, elements));
      else
        elements.forEach((element, index) =>
          assign(this.prologue, element, width === 1 ? field : swizzle(field, [index])),
        );
    }
  }

  private isOwn(variable: GlobalVariable): boolean {
    return this.isInline && this.writer.plan.isUsedOnlyBy(variable, this.entry.function);
  }

  private connectInput(variable: GlobalVariable, value: Expression, isField: boolean): void {
    if (this.writer.plan.uses[variable.id] === 0) return;
    if (isField && this.isOwn(variable)) this.writer.emitter.bind(variable, value);
    else if (!this.isOwnedByAnother(variable)) assign(this.prologue, this.staticFor(variable), value);
  }

  private connectOutput(variable: GlobalVariable, field: Expression, isField: boolean): void {
    const { emitter, plan } = this.writer;
    const isUsed = plan.uses[variable.id] > 0;
    if (isUsed && !(isField && this.isOwn(variable)) && !this.isOwnedByAnother(variable))
      return assign(this.epilogue, field, this.staticFor(variable));
    if (isUsed && this.isOwn(variable)) emitter.bind(variable, field);
    if (variable.args.length > 0) assign(this.prologue, field, emitter.value(variable.args[0]));
  }

  /** Whether another entry point's function is the only one to use a variable that this one lists too. */
  private isOwnedByAnother(variable: GlobalVariable): boolean {
    const { plan } = this.writer;
    return plan.entryPoints.length > 1 && !plan.globalsOf(this.entry.function).has(variable);
  }

  private staticFor(variable: GlobalVariable): Expression {
    const { writer } = this;
    const identifier = writer.declarations.once(`static ${variable.id}`, () => {
      const claimed = writer.namer.global(variable.name, variable.data.builtin ?? variable.type.space);
      const initial = variable.args.length > 0 ? writer.emitter.value(variable.args[0]) : undefined;
      writer.declarations.add(
        `static ${writer.declare(variable.type.element, claimed, initial, undefined)};`,
        'variable',
      );
      writer.emitter.bind(variable, name(claimed));
      return claimed;
    });
    return name(identifier);
  }
}

function assign(statements: Statement[], target: Expression, value: Expression): void {
  statements.push(new Statement('simple', `${target.text} = ${value.text}`));
}

/** The second source of dual-source blending is the second render target. */
function slotOf({ data }: GlobalVariable): number {
  return data.location + data.blendSource;
}

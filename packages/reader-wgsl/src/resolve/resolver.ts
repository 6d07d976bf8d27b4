import {
  type Bits,
  Builder,
  decodeBits,
  Evaluator,
  Flag,
  type Instruction,
  isConstant,
  LazyMap,
  LazySet,
  type Note,
  Op,
  type Stage,
} from '@shader/ir';
import { partOf, type ScalarType, type StructType, type Type } from '@shader/types';
import type { EnableExtension, LanguageExtension } from '@shader/wgsl';
import { Facts, type Severities } from '../analysis/facts.js';
import { convertConstant } from '../constants/conversions.js';
import { type Constant, EvaluationError, zeroOf } from '../constants/value.js';
import type { Source, Span } from '../source.js';
import type { Declaration, Expression } from '../syntax/ast.js';
import type { IoAttributes } from './io-attributes.js';
import type { FunctionInfo } from './meaning.js';
import { converts, isAbstract, typeName, type WgslType, WgslTypes } from './types.js';
import { computedValue, constantValue, Phase, type Value, type View } from './value.js';

/** The state of checking one module and building its IR, and the conversions that every expression needs. */
export class Resolver {
  readonly builder: Builder;
  readonly types: WgslTypes;
  readonly facts = new Facts();
  readonly enabled = new LazySet<EnableExtension>();
  /** The input and output attributes of each struct's members. */
  readonly memberIo = new LazyMap<StructType, readonly IoAttributes[]>();
  severities: Severities = { derivative_uniformity: 'error', subgroup_uniformity: 'error' };
  /** The function being resolved. */
  function: FunctionInfo | undefined = undefined;
  /** Above 0 on the side of `&&` or `||` that a constant skips, where types are checked but nothing can overflow. */
  skippedDepth = 0;
  /** The binary operators whose left operands are being resolved. */
  readonly pendingOperators: Expression[] = [];
  /** For each continuing block that is open, the first `continue` that leads to it. */
  readonly bypasses: { exit: Span; continuing: Span }[] = [];
  /** The places that resources have taken, and whether two have one. */
  readonly bindingKeys = new LazySet<number | string>();
  sharesPlaces = false;
  readonly overrideIds = new LazyMap<number, Declaration>();
  readonly typeContents = new LazyMap<Type, number>();
  readonly memberIndices = new LazyMap<StructType, Map<string, number>>();
  /** What has been made of each constant array or struct. They can share parts many times over. */
  private readonly aggregates = new LazyMap<Constant, { name: string; converted?: Value; instruction?: Instruction }>();
  private evaluator: Evaluator | undefined = undefined;
  private evaluatedGlobals = 0;

  constructor(
    readonly source: Source,
    readonly declarations: readonly Declaration[],
    private readonly allowed: ReadonlySet<string> | undefined,
  ) {
    this.builder = new Builder(source.locate);
    this.types = new WgslTypes(this.builder.types);
  }

  fail(span: Span, message: string, notes?: Note[]): never {
    return this.source.fail(span, message, notes);
  }

  /** Goes on after an error in a statement or declaration that began with `depth` constructs open. */
  recover(error: unknown, depth: number): void {
    this.source.recover(error);
    while (this.builder.depth > depth) this.builder.end();
    this.pendingOperators.length = this.skippedDepth = 0;
  }

  requireEnabled(extension: EnableExtension, span: Span, what: string): void {
    if (!this.enabled.has(extension)) this.fail(span, `${what} needs 'enable ${extension};'`);
  }

  allows(extension: LanguageExtension): boolean {
    return this.allowed?.has(extension) ?? true;
  }

  requireAllowed(extension: LanguageExtension, span: Span, what: string): void {
    if (!this.allows(extension))
      this.fail(span, `${what} needs the language extension '${extension}', which is not allowed`);
  }

  /** Notes that only entry points of some stages may reach the current function. */
  limitStages(span: Span, what: string, ...allowed: Stage[]): void {
    const limits = this.function?.stageLimits;
    if (!limits) return;
    const limit = { what, span, via: undefined };
    if (!allowed.includes('vertex')) limits.vertex ??= limit;
    if (!allowed.includes('fragment')) limits.fragment ??= limit;
    if (!allowed.includes('compute')) limits.compute ??= limit;
  }

  /** Adds an instruction that comes from `span`. */
  add(span: Span, op: Op, args: readonly Instruction[], type?: Type, data?: unknown): Instruction {
    this.builder.position = span.start;
    return this.builder.add(op, args, type, data);
  }

  /** Adds an instruction for which WGSL defines a result where other languages do not. */
  addDefined(span: Span, op: Op, args: readonly Instruction[], type?: Type, data?: unknown): Instruction {
    this.builder.flags = Flag.Defined;
    const instruction = this.add(span, op, args, type, data);
    this.builder.flags = Flag.None;
    return instruction;
  }

  /** Runs the evaluation of a constant expression, and reports its failure at `span`. */
  evaluate(span: Span, type: Type, compute: () => Constant): Value {
    try {
      return constantValue(type, compute());
    } catch (error) {
      return this.afterFailure(span, type, error);
    }
  }

  private afterFailure(span: Span, type: Type, error: unknown): Value {
    const isIgnored = this.skippedDepth > 0 && error instanceof EvaluationError;
    return isIgnored ? constantValue(type, zeroOf(type)) : this.failEvaluation(span, error);
  }

  failEvaluation(span: Span, error: unknown): never {
    if (!(error instanceof EvaluationError)) throw error;
    return this.fail(span, error.message);
  }

  /** A vector with a scalar in every component. */
  splat(span: Span, type: Type, scalar: Instruction): Instruction {
    return isConstant(scalar) ? this.builder.splat(type, scalar) : this.add(span, Op.Construct, [scalar], type);
  }

  /** The length that an override expression gives an array under the defaults, or 1 if it gives none. */
  defaultLength(length: Instruction): number {
    const { globals } = this.builder;
    // In this order, the evaluator finds each operand done, and so does not recurse.
    const evaluator = (this.evaluator ??= new Evaluator());
    while (this.evaluatedGlobals < globals.length) evaluator.valueOf(globals[this.evaluatedGlobals++]);
    const bits = this.builder.isModuleValue(length) ? evaluator.valueOf(length) : undefined;
    return bits === undefined ? 1 : Math.max(Number(decodeBits(length.type, bits as Bits)), 1);
  }

  /** The IR's pointer for a reference. */
  pointerTo({ instruction, view }: Value, span: Span): Instruction {
    const { builder } = this;
    builder.position = span.start;
    builder.flags =
      (view as View).indices.some(({ op }) => op !== Op.Constant) || this.isUnsized(instruction as Instruction)
        ? Flag.Defined
        : Flag.None;
    builder.flags |= (instruction as Instruction).op === Op.Access ? (instruction as Instruction).flags : Flag.None;
    const pointer = builder.access(instruction as Instruction, (view as View).indices);
    builder.flags = Flag.None;
    return pointer;
  }

  /** Even a constant index may be past the end of an array whose length is not known yet. */
  private isUnsized({ type }: Instruction): boolean {
    if (type.kind !== 'pointer') return false;
    return !type.element.isData || (type.element.kind === 'array' && type.element.length !== undefined);
  }

  /** What a reference holds. Any other value is given back. */
  load(value: Value, span: Span): Value {
    const { view, type } = value;
    if (!view) return value;
    if (!isConstructible(type)) this.fail(span, `a value of type '${typeName(type)}' cannot be read`);
    const loaded = this.add(span, Op.Load, [this.pointerTo(value, span)]);
    return computedValue(
      view.swizzle ? this.add(span, Op.Swizzle, [loaded], undefined, view.swizzle) : loaded,
      Phase.Runtime,
    );
  }

  /** A loaded value as a type that it converts to by itself. `what` says what needs that type. */
  convert(value: Value, type: WgslType, span: Span, what = 'this'): Value {
    const { type: from, constant } = value;
    if (from === type) return value;
    if (!converts(from, type)) this.fail(span, `${what} must be of type '${typeName(type)}', not '${typeName(from)}'`);
    // Only a constant can be abstract.
    const known = from.numeric ? undefined : this.aggregates.get(constant as Constant);
    if (known?.converted?.type === type) return known.converted;
    let converted: Value;
    try {
      converted = constantValue(type, convertConstant(constant as Constant, from as Type, type as Type));
    } catch (error) {
      converted = this.afterFailure(span, type as Type, error);
    }
    if (known && this.skippedDepth === 0) this.nameConstant((known.converted = converted), known.name);
    return converted;
  }

  concretize(value: Value, span: Span): Value {
    return isAbstract(value.type) ? this.convert(value, this.types.concrete(value.type), span) : value;
  }

  /** The instruction for a loaded value of a concrete type. */
  instructionOf(value: Value): Instruction {
    return (value.instruction ??= this.materialize(value.type as Type, value.constant as Constant));
  }

  instructionsOf(values: readonly Value[]): Instruction[] {
    const instructions = new Array<Instruction>(values.length);
    for (let index = 0; index < values.length; index++) instructions[index] = this.instructionOf(values[index]);
    return instructions;
  }

  /** Keeps the name of a constant array or struct for the output. */
  nameConstant({ type, constant }: Value, name: string): void {
    if (!type.numeric && !this.aggregates.has(constant as Constant))
      this.aggregates.set(constant as Constant, { name });
  }

  private materialize(type: Type, constant: Constant): Instruction {
    const { builder } = this;
    if (typeof constant !== 'object') return builder.number(type as ScalarType, constant);
    if (constant.length === 0) return builder.zero(type);
    const known = type.numeric ? undefined : this.aggregates.get(constant);
    if (known?.instruction?.type === type) return known.instruction;
    const instruction = builder.composite(
      type,
      constant.map((part, index) => this.materialize(partOf(type, index) as Type, part)),
    );
    if (type.numeric) return instruction;
    instruction.name = known?.name ?? '';
    this.aggregates.set(constant, { name: instruction.name, instruction });
    return instruction;
  }
}

/** Whether a value of a type can be made, loaded, stored, passed and returned. */
export function isConstructible(type: WgslType): type is Type {
  return type.isData && !(type.kind === 'array' && type.length !== undefined);
}

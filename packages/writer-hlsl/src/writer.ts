import { call, type Expression, type Grammar, Namer, type Statement, TextWriter } from '@shader/emit';
import {
  type Bits,
  type EntryPoint,
  Flag,
  type Instruction,
  type Loop,
  type Module,
  Op,
  type Switch,
} from '@shader/ir';
import { type ArrayType, f32, i32, isScalarOrVector, scalarOf, type Type, withoutArrays } from '@shader/types';
import { Flow } from './analysis/flow.js';
import { Folding } from './analysis/folding.js';
import { Negations } from './analysis/negations.js';
import type { EntryInterface } from './lower/interface.js';
import { finishLoop } from './lower/loops.js';
import { lowerInstruction } from './lower/operations.js';
import { OverrideDeclarations } from './lower/overrides.js';
import { Resources } from './lower/resources.js';
import { needsChain } from './lower/switches.js';
import { type HlslOptions, modelNumber } from './options.js';
import { constantExpression, scalarLiteral, zeroOf } from './print/literals.js';
import { isReserved } from './print/reserved-words.js';
import { TypePrinter } from './print/types.js';

const grammar: Grammar = {
  hasContinuing: false,
  // Where FXC has folded the selector, it may skip a default that has other labels too.
  caseHeader: (labels, isDefault) => (isDefault ? 'default:' : labels.map((label) => `case ${label}:`).join(' ')),
};

function holdsFloats(type: Type): boolean {
  return withoutArrays(type.kind === 'pointer' ? type.element : type).numeric === 'float';
}

/** The state of writing one module, and HLSL's answers to the emitter. */
export class Writer extends TextWriter<EntryInterface> {
  readonly grammar = grammar;
  /** The shader model times ten. */
  readonly model: number;
  readonly types = new TypePrinter(this);
  readonly resources = new Resources(this);
  readonly constants = new OverrideDeclarations(this);
  readonly compilerFlags: string[] = [];
  /** For each value's or variable's id, whether its text is of minimum precision. */
  readonly isNarrow: (boolean | undefined)[];

  /** All that is copied to where a run-time index reads it. Found when first needed. */
  indexedValues: Set<Instruction> | undefined = undefined;
  private readonly entryFacts: Record<string, boolean> = {};
  /** The arrays of matrices that are used whole. Found when first needed. */
  wholeMatrixArrays: Set<Instruction> | undefined = undefined;
  /** The stores to buffers that FXC may take out of their conditions. Found when first needed. */
  hoistableStores: Set<Instruction> | undefined = undefined;
  private knownFlow: Flow | undefined = undefined;
  private knownFolding: Folding | undefined = undefined;
  private knownNegations: Negations | undefined = undefined;

  constructor(
    module: Module,
    readonly options: HlslOptions,
  ) {
    super('HLSL', module, options, new Namer(isReserved), Boolean(options.origins || options.lineInfo));
    this.model = modelNumber(options.shaderModel);
    this.isNarrow = new Array(module.valueCount);
  }

  get isFxc(): boolean {
    return this.model < 60;
  }

  get losesInnerReturns(): boolean {
    return this.isFxc;
  }

  get flow(): Flow {
    return (this.knownFlow ??= new Flow(this.plan));
  }

  get folding(): Folding {
    return (this.knownFolding ??= new Folding(this));
  }

  get negations(): Negations {
    return (this.knownNegations ??= new Negations(this));
  }

  /** Whether a test holds for an entry point. The answer is kept under its name, since every instruction may ask. */
  anyEntryPoint(name: string, test: (entry: EntryPoint) => boolean): boolean {
    return (this.entryFacts[name] ??= this.plan.entryPoints.some(test));
  }

  requireModel(model: number, feature: string): void {
    if (this.model < model) this.fail('unsupported', `${feature} needs shader model ${(model / 10).toFixed(1)}`);
  }

  requireFlags(...flags: string[]): void {
    if (!this.compilerFlags.includes(flags[0])) this.compilerFlags.push(...flags);
  }

  /** An operand of the current instruction. Only a relaxed instruction may work at minimum precision. */
  operand(value: Instruction): Expression {
    const expression = this.emitter.value(value);
    if (!this.isNarrow[value.id]) return expression;
    const current = this.current as Instruction;
    if (!(current.flags & Flag.Relaxed)) return call(this.types.name(value.type), expression);
    if (current.type.numeric === 'float') this.isNarrow[current.id] = true;
    return expression;
  }

  /** An operand whose HLSL type is exactly its own. A bare integer's is not: DXC may work with one at 64 bits. */
  exact(value: Instruction): Expression {
    const expression = this.emitter.value(value);
    const isLoose = this.isNarrow[value.id] || (value.op === Op.Constant && value.type === i32);
    return isLoose ? call(this.types.name(value.type), expression) : expression;
  }

  /** An operand to take parts of. DXC cannot take a part of a cast to an array or struct. */
  whole(value: Instruction): Expression {
    const expression = this.emitter.value(value);
    return value.op === Op.Zero ? this.emitter.temporary(value.type, expression) : expression;
  }

  constant(value: Instruction): Expression {
    return constantExpression(this, value);
  }

  zero(type: Type): Expression {
    return zeroOf(this, type);
  }

  caseLabel(type: Type, bits: Bits): string {
    return scalarLiteral(this, type, bits).text;
  }

  declare(type: Type, name: string, initial: Expression | undefined, value: Instruction | undefined): string {
    const flags = value?.flags ?? Flag.None;
    let declaration = this.types.declaration(type, name);
    if (value && flags & Flag.Precise && holdsFloats(type)) declaration = `precise ${declaration}`;
    else if (value && flags & Flag.Relaxed && isScalarOrVector(type) && scalarOf(type) === f32) {
      declaration = `min16${declaration}`;
      this.isNarrow[value.id] = true;
    }
    return initial ? `${declaration} = ${initial.text}` : declaration;
  }

  elementLoopHeader(index: string, array: ArrayType): string {
    return `for (uint ${index} = 0u; ${index} < ${this.types.lengthOf(array)}; ${index}++)`;
  }

  declareFlag(name: string): void {
    this.declarations.add(`static bool ${name} = false;`, 'variable');
  }

  /** Where a loop and a call meet, FXC may delete `discard` or what follows it. It is right about `clip`. */
  override addDiscard(): undefined {
    const isAtRisk = this.isFxc && (!this.entry || this.plan.summaryOf(this.entry.entry.function).hasLoop);
    this.emitter.addKeyword(isAtRisk ? 'clip(-1.0f)' : 'discard');
  }

  /** Compilers warn of the code after an exit. */
  isUnconditional(): boolean {
    return false;
  }

  finishLoop(loop: Loop, statement: Statement): void {
    finishLoop(this, loop, statement);
  }

  isChain(construct: Switch): boolean {
    return this.isFxc && needsChain(this, construct);
  }

  noteForwarded(variable: Instruction, value: Instruction): void {
    if (this.isNarrow[value.id]) this.isNarrow[variable.id] = true;
  }

  /** Only a declaration can be `precise`. */
  needsName({ flags, type, op }: Instruction): boolean {
    return (flags & Flag.Precise) !== 0 && holdsFloats(type) && op !== Op.Load;
  }

  lower(instruction: Instruction): Expression | undefined {
    this.current = instruction;
    return lowerInstruction(this, instruction);
  }
}

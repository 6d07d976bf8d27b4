import { type Expression, type Grammar, name, Statement, TextWriter } from '@shader/emit';
import {
  type Bits,
  endsWithExit,
  type GlobalVariable,
  type If,
  type Instruction,
  isZero,
  LazyMap,
  type Loop,
  type Module,
  Op,
  warning,
} from '@shader/ir';
import { type ArrayType, isAggregate, type Type } from '@shader/types';
import type { EnableExtension, LanguageExtension } from '@shader/wgsl';
import { Layouts } from './analysis/layouts.js';
import { Survey } from './analysis/survey.js';
import { Bindings } from './lower/bindings.js';
import type { EntryInterface } from './lower/interface.js';
import { Loops } from './lower/loops.js';
import { isEarly } from './lower/operands.js';
import { lowerInstruction } from './lower/operations.js';
import { Resources } from './lower/resources.js';
import type { WgslOptions } from './options.js';
import { wgslGrammar } from './print/grammar.js';
import { constantExpression, scalarLiteral, zeroOf } from './print/literals.js';
import { makeNamer } from './print/names.js';
import { TypePrinter } from './print/types.js';

/** The state of writing one module, and WGSL's answers to the emitter. */
export class Writer extends TextWriter<EntryInterface> {
  readonly grammar: Grammar = wgslGrammar;
  readonly losesInnerReturns = false;
  readonly survey: Survey;
  readonly layouts: Layouts;
  readonly types = new TypePrinter(this);
  readonly resources = new Resources();
  readonly points = new Bindings(this);
  readonly enables: EnableExtension[] = [];
  readonly requires: LanguageExtension[] = [];
  /** The diagnostic rules to switch off. */
  readonly silenced: string[] = [];

  /** Whether an entry point asks that infinities, NaNs and -0 be kept. */
  readonly keepsSpecials: boolean;
  /** For each value's or variable's id, whether its text may be a constant or override expression. */
  readonly isEarly: (boolean | undefined)[];
  /** Whether statements can be added, as they cannot where WGSL must work out a value ahead. */
  hasStatements = false;
  /** How many calls of helper functions have been written. They cannot stand outside a function. */
  helperCalls = 0;
  /** For each function's id, the inputs that it takes as further parameters. */
  readonly passedInputs: GlobalVariable[][] = [];
  /** Assignments of the initial values that WGSL cannot work out ahead. Each entry point starts with them. */
  readonly lateInitializers: string[] = [];
  /** The gradients that have been worked out for a sample ahead of it. */
  readonly gradients = new LazyMap<Instruction, Expression[]>();
  private warned: Set<string> | undefined = undefined;
  private loops: Loops | undefined = undefined;

  constructor(
    module: Module,
    readonly options: WgslOptions,
    private readonly allowed: readonly string[],
  ) {
    super('WGSL', module, options, makeNamer(options));
    this.isEarly = new Array(module.valueCount);
    this.keepsSpecials = this.plan.entryPoints.some(({ modes }) => modes.includes('preserve_specials_32'));
    this.survey = new Survey(this.plan);
    this.layouts = new Layouts(this.overrides);
  }

  /** Gives a warning, at the first place that calls for it. */
  warn(message: string): void {
    if ((this.warned ??= new Set(this.warnings.map((given) => given.message))).has(message)) return;
    this.warned.add(message);
    this.warnings.push(warning(message, this.current && this.module.locate(this.current.position)));
  }

  enable(extension: EnableExtension): void {
    if (!this.enables.includes(extension)) this.enables.push(extension);
  }

  require(extension: LanguageExtension): void {
    if (!this.requires.includes(extension)) this.requires.push(extension);
  }

  allows(extension: LanguageExtension): boolean {
    return this.allowed.includes(extension);
  }

  silence(rule: 'derivative_uniformity' | 'subgroup_uniformity'): void {
    if (!this.silenced.includes(rule)) this.silenced.push(rule);
  }

  /** Gives a value a name. That also keeps WGSL from evaluating what uses it before the shader runs. */
  let(initial: Expression, wanted = ''): Expression {
    const identifier = this.namer.local(wanted);
    this.emitter.statements.push(new Statement('declaration', `let ${identifier} = ${initial.text}`));
    return name(identifier);
  }

  constant(value: Instruction): Expression {
    return constantExpression(this, value);
  }

  zero(type: Type): Expression {
    return zeroOf(this, type);
  }

  isChain(): boolean {
    return false;
  }

  caseLabel(type: Type, bits: Bits): string {
    return scalarLiteral(this, type, bits).text;
  }

  declare(type: Type, identifier: string, initial: Expression | undefined, value: Instruction | undefined): string {
    if (!initial) return `var ${identifier}: ${this.types.name(type)}`;
    const isFixed = value && (value.op !== Op.Variable || (!isAggregate(type) && this.survey.isAssignedOnce(value)));
    return `${isFixed ? 'let' : 'var'} ${identifier} = ${initial.text}`;
  }

  elementLoopHeader(index: string, array: ArrayType): string {
    return `for (var ${index} = 0; ${index} < ${this.overrides.lengthOf(array)}; ${index}++)`;
  }

  declareFlag(identifier: string): void {
    this.declarations.add(`var<private> ${identifier} = false;`, 'variable');
  }

  /** The IR keeps the code after an exit by putting the exit in an `if true`. WGSL knows such code to be unreachable. */
  isUnconditional({ args: [condition], data }: If): boolean {
    return condition.op === Op.Constant && !isZero(condition) && data.otherwise.length === 0 && endsWithExit(data.then);
  }

  finishLoop(_: Loop, statement: Statement): void {
    (this.loops ??= new Loops()).finish(statement);
  }

  noteForwarded(variable: Instruction, value: Instruction): void {
    if (isEarly(this, value)) this.isEarly[variable.id] = true;
  }

  /** A uniform load is also a barrier, and so cannot wait for its use. */
  needsName(value: Instruction): boolean {
    return value.op === Op.Load && this.survey.uniformLoads.has(value);
  }

  lower(instruction: Instruction): Expression | undefined {
    this.current = instruction;
    return lowerInstruction(this, instruction);
  }
}

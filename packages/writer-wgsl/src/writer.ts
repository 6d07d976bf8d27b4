import {
  Declarations,
  type Dialect,
  Emitter,
  type Expression,
  type Grammar,
  Kills,
  literal,
  name,
  type Namer,
  Statement,
  StatementPrinter,
} from '@shader/emit';
import {
  type Bits,
  type Diagnostic,
  type ErrorCode,
  type GlobalVariable,
  type Instruction,
  limits,
  type Loop,
  type Module,
  Op,
  Overrides,
  Plan,
  selectEntryPoints,
  ShaderError,
  type ShaderFunction,
  warning,
} from '@shader/ir';
import { isAggregate, type Type } from '@shader/types';
import type { EnableExtension, LanguageExtension } from '@shader/wgsl';
import { Layouts } from './analysis/layouts.js';
import { Survey } from './analysis/survey.js';
import { addReturn } from './lower/calls.js';
import type { EntryInterface } from './lower/interface.js';
import { lowerInstruction } from './lower/operations.js';
import { Resources } from './lower/resources.js';
import type { WgslOptions } from './options.js';
import { wgslGrammar } from './print/grammar.js';
import { constantExpression, scalarLiteral, zeroOf } from './print/literals.js';
import { makeNamer } from './print/names.js';
import { TypePrinter } from './print/types.js';

/** The state of writing one module, and WGSL's answers to the emitter. */
export class Writer implements Dialect {
  readonly grammar: Grammar = wgslGrammar;
  readonly plan: Plan;
  readonly overrides: Overrides;
  readonly survey: Survey;
  readonly layouts: Layouts;
  readonly namer: Namer;
  readonly declarations = new Declarations();
  readonly printer = new StatementPrinter();
  readonly emitter: Emitter;
  readonly kills: Kills;
  readonly types = new TypePrinter(this);
  readonly resources = new Resources(this);
  readonly warnings: Diagnostic[];
  readonly functionNames: string[] = [];
  readonly enables: EnableExtension[] = [];
  readonly requires: LanguageExtension[] = [];
  /** The diagnostic rules to switch off. */
  readonly silenced: string[] = [];

  /** The function being written, its interface if it is an entry point, and the instruction being lowered. */
  function: ShaderFunction | undefined = undefined;
  entry: EntryInterface | undefined = undefined;
  current: Instruction | undefined = undefined;
  /** For each value's or variable's id, whether its text may be a constant or override expression. */
  readonly isEarly: (boolean | undefined)[];
  /** How many calls of helper functions have been written. They cannot stand outside a function. */
  helperCalls = 0;
  /** For each function's id, the inputs that it takes as further parameters. */
  readonly passedInputs: GlobalVariable[][] = [];
  /** Assignments of the initial values that WGSL cannot work out ahead. Each entry point starts with them. */
  readonly lateInitializers: string[] = [];
  /** The gradients that have been worked out for a sample ahead of it. */
  readonly gradients = new Map<Instruction, Expression[]>();
  private expansion = 0;
  private readonly allowed: readonly string[];

  constructor(
    readonly module: Module,
    readonly options: WgslOptions,
  ) {
    this.allowed = [...(options.languageExtensions ?? [])];
    this.isEarly = new Array(module.valueCount);
    this.namer = makeNamer(options);
    this.overrides = new Overrides(module, options.overrides);
    this.plan = new Plan(module, selectEntryPoints(module, options.entryPoint));
    this.survey = new Survey(this.plan);
    this.layouts = new Layouts((array) => this.overrides.lengthOf(array));
    this.emitter = new Emitter(this.plan, this.namer, this);
    this.kills = new Kills(this.emitter, {
      declareFlag: (flag) => void this.declarations.add(`var<private> ${flag} = false;`, 'variable'),
      addReturn: () => addReturn(this),
    });
    this.warnings = module.warnings.slice();
  }

  fail(code: ErrorCode, message: string): never {
    throw new ShaderError(code, message, this.current && this.module.locate(this.current.position));
  }

  unsupported(feature: string, advice = ''): never {
    return this.fail('unsupported', `WGSL has no ${feature}${advice && `; ${advice}`}`);
  }

  /** Gives a warning, at the first place that calls for it. */
  warn(message: string): void {
    if (this.warnings.some((given) => given.message === message)) return;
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

  /** Counts the parts of aggregates, and the elements of arrays of resources, that are spelled out. */
  expand(count: number): void {
    if ((this.expansion += count) > limits.expansion)
      this.fail('limit', 'spelling out arrays and structs makes too much code');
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

  caseLabel(type: Type, bits: Bits): string {
    return scalarLiteral(this, type, bits).text;
  }

  declare(type: Type, identifier: string, initial: Expression | undefined, value: Instruction | undefined): string {
    if (!initial) return `var ${identifier}: ${this.types.name(type)}`;
    const isFixed = value && (value.op !== Op.Variable || (!isAggregate(type) && this.survey.isAssignedOnce(value)));
    return `${isFixed ? 'let' : 'var'} ${identifier} = ${initial.text}`;
  }

  /** WGSL refuses a `loop` that it cannot see a way out of. */
  finishLoop({ id, data }: Loop, statement: Statement): void {
    const canEnd = this.plan.uses[id] > 0 || data.continuing.at(-1)?.op === Op.BreakIf;
    if (canEnd && statement.text === 'while (true)') statement.text = 'loop';
    else if (!canEnd && !statement.text.startsWith('while'))
      statement.body = [Statement.if(literal('false'), [new Statement('exit', 'break')]), ...statement.body];
  }

  noteForwarded(variable: Instruction, value: Instruction): void {
    if (value.op <= Op.Override || this.isEarly[value.id]) this.isEarly[variable.id] = true;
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

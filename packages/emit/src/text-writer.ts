import {
  type Diagnostic,
  type ErrorCode,
  type Instruction,
  limits,
  type Module,
  Overrides,
  Plan,
  selectEntryPoints,
  ShaderError,
  type ShaderFunction,
  type TextOptions,
} from '@shader/ir';
import { type ArrayType, voidType } from '@shader/types';
import { Declarations } from './declarations.js';
import { Dialect } from './dialect.js';
import { Emitter } from './emitter.js';
import type { Expression } from './expression.js';
import { Kills } from './kills.js';
import type { Namer } from './namer.js';
import { markFunction } from './origins.js';
import { alwaysExits, setPositions, type Statement, StatementPrinter } from './statement.js';

/** A target's form of an entry point. */
export interface EntryScaffold {
  /** Leaves the entry point, with its outputs. */
  addReturn(): void;
}

/** The state of writing one module as text, and the steps that are the same in every language. */
export abstract class TextWriter<Entry extends EntryScaffold> extends Dialect {
  readonly overrides: Overrides;
  readonly plan: Plan;
  readonly emitter: Emitter;
  readonly kills: Kills;
  readonly declarations = new Declarations();
  readonly printer: StatementPrinter;
  readonly warnings: Diagnostic[];
  readonly functionNames: string[] = [];

  /** The function being written, its interface if it is an entry point, and the instruction being lowered. */
  function: ShaderFunction | undefined = undefined;
  entry: Entry | undefined = undefined;
  current: Instruction | undefined = undefined;
  private expansion = 0;

  constructor(
    private readonly language: string,
    readonly module: Module,
    options: TextOptions,
    readonly namer: Namer,
    /** Whether the text holds marks, for `takeOrigins` to take out. */
    readonly isMarked = Boolean(options.origins),
  ) {
    super();
    this.overrides = new Overrides(module, options.overrides);
    this.plan = new Plan(module, selectEntryPoints(module, options.entryPoint), this.overrides.given);
    this.emitter = new Emitter(this.plan, namer, this, isMarked);
    this.printer = new StatementPrinter(isMarked);
    this.kills = new Kills(this.emitter, this);
    this.warnings = module.warnings.slice();
  }

  /** Declares a boolean of the invocation that starts out false. */
  abstract declareFlag(name: string): void;

  /** A `for` that counts `index` through an array. */
  abstract elementLoopHeader(index: string, array: ArrayType): string;

  fail(code: ErrorCode, message: string): never {
    throw new ShaderError(code, message, this.current && this.module.locate(this.current.position));
  }

  unsupported(feature: string, advice = ''): never {
    return this.fail('unsupported', `${this.language} has no ${feature}${advice && `; ${advice}`}`);
  }

  /** Counts parts that are spelled out one by one. `activity` is what a refusal blames. */
  expand(count: number, activity: string): void {
    if ((this.expansion += count) > limits.expansion) this.fail('limit', `${activity} makes too much code`);
  }

  /** The functions that are not written as entry points themselves, each after those that it calls. */
  calledFunctions(): ShaderFunction[] {
    return this.module.functions.filter(({ id }) => {
      const summary = this.plan.summaries[id];
      return summary !== undefined && (summary.isCalled || summary.entryCount > 1);
    });
  }

  beginFunction(written: ShaderFunction, entry?: Entry): void {
    this.function = written;
    this.entry = entry;
    this.namer.beginFunction();
  }

  /** The current function's statements. Compilers want a return at their end, even where nothing can reach it. */
  captureBody(write: () => void): Statement[] {
    const { emitter } = this;
    const body = emitter.capture(() => {
      write();
      if (!alwaysExits(emitter.statements)) this.addReturn();
    });
    if (body.at(-1)?.text === 'return') body.pop();
    if (this.isMarked) setPositions(body, 0, (this.function as ShaderFunction).position);
    return body;
  }

  addFunction(header: string, body: readonly Statement[]): void {
    const block = this.printer.braced(body, '');
    // An expression of overrides may need a function, and stands in none.
    const { position } = this.function ?? (this.current as Instruction);
    this.declarations.add(this.isMarked ? markFunction(header, block, position) : `${header} ${block}`);
  }

  /** Leaves the current function. Without a value, one that must return something returns zero. */
  addReturn(value?: Instruction): undefined {
    const { emitter } = this;
    const { returnType: type } = this.function as ShaderFunction;
    const result = type === voidType ? undefined : { type, value: value ? emitter.value(value) : this.zero(type) };
    emitter.controlFlow.addReturn(result);
  }

  writeReturn(result: Expression | undefined): void {
    if (this.entry) this.entry.addReturn();
    else this.emitter.addExit(result ? `return ${result.text}` : 'return');
  }

  addDiscard(): undefined {
    this.emitter.addKeyword('discard');
  }

  addKill(): undefined {
    this.kills.add(this.entry !== undefined);
  }
}

// An override is a constant. Unless the caller gives its value, a macro does, so that it can still be set when the
// HLSL is compiled.
import { type Expression, literal, name } from '@shader/emit';
import { type Instruction, isConstant, LazyMap, LazySet, Op, type Override } from '@shader/ir';
import type { HlslMacro } from '../options.js';
import { scalarLiteral } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { lowerFoldable } from './foldable.js';

export class OverrideDeclarations {
  readonly macros: HlslMacro[] = [];
  private readonly macroNames = new LazyMap<Instruction, string>();
  /** The values that depend on a macro, and those that FXC and DXC take for a length. */
  private readonly open = new LazySet<Instruction>();
  private readonly foldable = new LazySet<Instruction>();

  constructor(private readonly writer: Writer) {}

  /** Declares the overrides that are used, and the expressions made of them. */
  declareAll(): void {
    const { writer } = this;
    const values = writer.module.globals.filter(({ op, id }) => op !== Op.Variable && writer.plan.uses[id] > 0);
    // A macro would replace any member of its name, so all are named before the first struct is declared.
    for (const value of values)
      if (value.op === Op.Override && !writer.overrides.given.has(value)) this.nameMacro(value);
    for (const value of values) {
      writer.current = value;
      if (value.op === Op.Override) this.declareOverride(value);
      else this.declareExpression(value);
    }
  }

  isMacro(word: string): boolean {
    return word.startsWith('OVERRIDE_') && this.writer.types.namesInStructs.has(word);
  }

  /** Whether a value can still change when the HLSL is compiled. */
  isOpen(value: Instruction): boolean {
    return this.open.has(value);
  }

  isFoldable(value: Instruction): boolean {
    return isConstant(value) || this.foldable.has(value);
  }

  /** An array's length or a workgroup's size. */
  sizeOf(value: Instruction): Expression {
    const { writer } = this;
    if (value.op !== Op.Constant && this.isFoldable(value)) return writer.emitter.value(value);
    if (this.isOpen(value))
      writer.unsupported('way to compute this length or size from a macro', "the option 'overrides' gives the value");
    return literal(String(writer.overrides.positiveInteger(value, 'a length or size')));
  }

  private nameMacro(override: Override): void {
    const macro = this.writer.namer.global(`OVERRIDE_${override.data ?? override.name}`);
    this.writer.types.namesInStructs.add(macro);
    this.macroNames.set(override, macro);
  }

  private declareOverride(override: Override): void {
    const { writer } = this;
    const { name: authorsName, data: id, type, args } = override;
    const given = writer.overrides.given.get(override);
    if (given !== undefined || args.every((arg) => this.isFoldable(arg))) this.foldable.add(override);
    if (given !== undefined) return this.declareConstant(override, scalarLiteral(writer, type, given));
    if (args.length === 0)
      writer.fail('option', `override '${authorsName || id}' has no default, and so needs a value`);
    const macro = this.macroNames.get(override) as string;
    const { text } = writer.emitter.value(args[0]);
    writer.declarations.add(`#ifndef ${macro}\n#define ${macro} ${text}\n#endif`, macro);
    this.macros.push({ macro, name: authorsName, id, type: writer.types.name(type), default: text });
    this.open.add(override);
    this.declareConstant(override, name(macro), macro);
  }

  private declareExpression(value: Instruction): void {
    const { writer } = this;
    if (value.args.some((arg) => this.isOpen(arg))) this.open.add(value);
    const folded = lowerFoldable(writer, value);
    if (folded) {
      this.foldable.add(value);
      return this.declareConstant(value, folded);
    }
    let expression: Expression | undefined;
    const statements = writer.emitter.capture(() => (expression = writer.lower(value)));
    if (statements.length === 0) return this.declareConstant(value, expression as Expression);
    // A lowering that needs statements gets a function to put them in.
    const result = writer.emitter.capture(() =>
      writer.emitter.addExit(`return ${writer.emitter.temporary(value.type, expression).text}`),
    );
    const compute = writer.namer.global('compute_constant');
    writer.declarations.add(
      `${writer.types.alias(value.type)} ${compute}() ${writer.printer.braced([...statements, ...result], '')}`,
    );
    this.declareConstant(value, name(`${compute}()`));
  }

  private declareConstant(value: Instruction, initial: Expression, group = 'constant'): void {
    const { writer } = this;
    const identifier = writer.namer.global(
      value.name,
      value.op === Op.Override ? `override_${value.data}` : 'constant',
    );
    writer.types.namesInStructs.add(identifier);
    writer.declarations.add(`static const ${writer.declare(value.type, identifier, initial, undefined)};`, group);
    writer.emitter.bind(value, name(identifier));
  }
}

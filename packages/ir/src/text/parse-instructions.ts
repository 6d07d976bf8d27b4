import { describeType, type Type, voidType } from '@shader/types';
import type { Builder } from '../builder.js';
import { Op } from '../enums.js';
import type { Bits, Instruction, Loop, Switch, TextureOp } from '../instruction.js';
import type { ShaderFunction } from '../module.js';
import { operations } from '../operations.js';
import { textureOperandNames, type TextureOperands } from '../texture-operands.js';
import { parseAttributes, parseData, parseVariableInfo, settingReaders } from './attributes.js';
import { LabelTable } from './labels.js';
import { parseNumber } from './numbers.js';
import type { OperandParser } from './parse-operands.js';
import type { Scanner, Token } from './scanner.js';

/** An instruction up to the name of its operation: `%label: type = operation`. */
interface Head {
  readonly label: Token | undefined;
  readonly type: Type | undefined;
  readonly op: Op;
  readonly position: number;
}

/** Reads functions, and the instructions in and outside them. The builder's limit on nesting bounds the recursion. */
export class InstructionParser {
  readonly functions: LabelTable<ShaderFunction>;
  private readonly opsByName = new Map(Object.entries(operations).map(([op, { name }]) => [name, Number(op) as Op]));
  /** The open loops and switches, innermost last. */
  private readonly constructs: (Loop | Switch)[] = [];
  private isInFunction = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly builder: Builder,
    private readonly operands: OperandParser,
  ) {
    this.functions = new LabelTable(scanner, '@', 'a function');
  }

  /** Takes what follows the keyword `function`. */
  function(): void {
    const { scanner, builder, operands } = this;
    const label = this.functions.take();
    const parameters = scanner.list('(', ')', () => {
      const parameter = operands.values.take();
      scanner.expect(':');
      return { label: parameter, type: operands.type(), flags: parseAttributes(scanner) };
    });
    const returnType = scanner.accept('->') ? operands.type() : voidType;
    builder.position = label.offset;
    const types = parameters.map(({ type }) => type);
    const made = builder.beginFunction(this.functions.nameIn(label), types, returnType);
    this.functions.define(label, made);
    operands.values.beginFunction();
    parameters.forEach((each, index) => operands.define(each.label, made.parameters[index], each.flags));
    this.isInFunction = true;
    this.block();
    builder.endFunction();
    operands.values.endFunction();
    this.isInFunction = false;
  }

  instruction(): void {
    const head = this.head();
    if (head.op === Op.If || head.op === Op.Loop || head.op === Op.Switch) return this.construct(head);
    if (head.op === Op.Constant) this.constant(head);
    else if (head.op === Op.Override) this.override(head);
    else if (head.op === Op.Variable) this.variable(head);
    else if (head.op === Op.Call) this.call(head);
    else if (head.op === Op.Swizzle) this.swizzle(head);
    else if (head.op >= Op.Break && head.op <= Op.Fallthrough) this.exit(head);
    else if (head.op >= Op.TextureSample && head.op <= Op.TexelPointer) this.texture(head);
    else this.add(head, this.args());
    this.scanner.endStatement();
  }

  private head(): Head {
    const { scanner, operands } = this;
    const label = operands.values.isNext ? operands.values.take() : undefined;
    const type = label && scanner.accept(':') ? operands.type() : undefined;
    if (label) scanner.expect('=');
    const what = label || this.isInFunction ? 'an operation' : 'a declaration';
    const op = this.opsByName.get(scanner.token.text) ?? scanner.expected(what);
    return { label, type, op, position: scanner.next().offset };
  }

  /** The builder, set to give what it makes the position of an instruction. */
  private at({ position }: Head): Builder {
    this.builder.position = position;
    return this.builder;
  }

  private checkType(head: Head, { type }: Instruction): void {
    if (head.type && head.type !== type) {
      this.at(head).fail(`this is of type ${describeType(type)}, not ${describeType(head.type)}`);
    }
  }

  private define(head: Head, instruction: Instruction, flags: number): void {
    this.checkType(head, instruction);
    this.operands.define(head.label, instruction, flags);
  }

  private args(): Instruction[] {
    const args: Instruction[] = [];
    if (this.scanner.endsStatement || this.scanner.is('[')) return args;
    do args.push(this.operands.value());
    while (this.scanner.accept(','));
    return args;
  }

  private add(head: Head, args: Instruction[], operand?: unknown): void {
    const { data, flags } = parseData(this.scanner, head.op);
    this.define(head, this.at(head).add(head.op, args, head.type, operand ?? data), flags);
  }

  private constant(head: Head): void {
    const { values } = this.operands;
    const label = head.label ?? this.at(head).fail('a constant needs a label');
    if (values.isNext) this.scanner.expected('a literal');
    const constant = this.operands.value(head.type);
    this.checkType(head, constant);
    // Equal scalars are one value, so none has a name of its own.
    if (constant.op !== Op.Constant) constant.name = values.nameIn(label);
    values.define(label, constant);
  }

  private override(head: Head): void {
    const { scanner, operands } = this;
    if (this.isInFunction) this.at(head).fail('an override must stand outside functions');
    const type = operands.type();
    const initial = operands.initialValue(type);
    const given: { id?: number } = {};
    const flags = parseAttributes(scanner, settingReaders(scanner, given, { id: 'number' }));
    this.define(head, this.at(head).override(type, given.id, initial), flags);
  }

  private variable(head: Head): void {
    const { scanner, operands } = this;
    const space = this.isInFunction ? undefined : operands.addressSpace();
    const type = operands.type();
    const initial = operands.initialValue(type);
    const { info, flags } = space ? parseVariableInfo(scanner) : { info: {}, flags: parseAttributes(scanner) };
    const builder = this.at(head);
    this.define(head, space ? builder.global(space, type, info, initial) : builder.local(type, initial), flags);
  }

  private call(head: Head): void {
    const callee = this.functions.use();
    const args = this.scanner.list('(', ')', (index) => this.operands.value(callee.parameters[index]?.type));
    this.add(head, args, callee);
  }

  private swizzle(head: Head): void {
    const { scanner } = this;
    const vector = this.operands.value();
    scanner.expect(',');
    if (!/^[xyzw]+$/.test(scanner.token.text)) scanner.expected('components, such as xyz');
    const components = Array.from(scanner.next().text, (letter) => 'xyzw'.indexOf(letter));
    this.add(head, [vector], components);
  }

  private texture(head: Head): void {
    const { scanner } = this;
    const given: TextureOperands = { texture: this.operands.value() };
    while (scanner.accept(',')) {
      const name = textureOperandNames.find((each) => scanner.is(each));
      if (!name) return scanner.expected(`one of ${textureOperandNames.join(', ')}`);
      if (given[name]) scanner.fail(`'${name}' is given twice`);
      scanner.next();
      scanner.expect('=');
      given[name] = this.operands.value();
    }
    const flags = parseAttributes(scanner);
    this.define(head, this.at(head).texture(head.op as TextureOp, given, head.type), flags);
  }

  private exit(head: Head): void {
    let kind: Op | undefined = head.op === Op.Fallthrough ? Op.Switch : Op.Loop;
    if (head.op === Op.Break && (this.scanner.endsStatement || !this.scanner.accept('loop'))) kind = undefined;
    const target = this.constructs.findLast(({ op }) => kind === undefined || op === kind);
    if (!target) {
      const needed = kind === undefined ? 'loop or switch' : operations[kind].name;
      this.at(head).fail(`'${operations[head.op].name}' stands in no ${needed}`);
    }
    this.add(head, this.args(), target);
  }

  private construct(head: Head): void {
    const { scanner, builder } = this;
    const operand = head.op === Op.Loop ? undefined : this.operands.value();
    const flags = parseAttributes(scanner);
    this.at(head);
    const made = !operand
      ? builder.beginLoop()
      : head.op === Op.If
        ? builder.beginIf(operand)
        : builder.beginSwitch(operand);
    this.define(head, made, flags);
    if (made.op !== Op.If) this.constructs.push(made);
    if (made.op === Op.Switch) this.cases(made);
    else {
      this.block();
      if (scanner.accept(made.op === Op.If ? 'else' : 'continuing')) {
        if (made.op === Op.If) builder.beginElse();
        else builder.beginContinuing();
        this.block();
      }
    }
    if (made.op !== Op.If) this.constructs.pop();
    this.at(head).end();
    scanner.accept(';');
  }

  private cases({ args: [selector] }: Switch): void {
    const { scanner, builder } = this;
    scanner.expect('{');
    while (!scanner.accept('}')) {
      builder.position = scanner.token.offset;
      if (!scanner.is('default') && !scanner.accept('case')) scanner.expected("'case', 'default' or '}'");
      const values: Bits[] = [];
      let isDefault = false;
      do {
        if (scanner.accept('default')) isDefault = true;
        else values.push(this.caseValue(selector.type));
      } while (!isDefault && scanner.accept(','));
      builder.beginCase(values, isDefault);
      this.block();
    }
  }

  private caseValue(selector: Type): Bits {
    const { token } = this.scanner;
    const { type, bits } = parseNumber(this.scanner, selector);
    return type === selector ? bits : this.scanner.expected(`a number of type ${describeType(selector)}`, token);
  }

  private block(): void {
    const { scanner } = this;
    scanner.expect('{');
    while (!scanner.is('}')) {
      if (scanner.token.kind === 'end') scanner.expected("'}'");
      this.instruction();
    }
    this.builder.position = scanner.next().offset;
  }
}

// An override stays one wherever WGSL can say so. WGSL lets one size only a workgroup array, so an override that sizes
// any other array is fixed, at the value that the caller gives or at its default.
import { call, type Expression, name } from '@shader/emit';
import { type Bits, Flag, type Instruction, isConstant, isGlobalVariable, Op, type Override } from '@shader/ir';
import { type ArrayType, f16, isInteger, type Type } from '@shader/types';
import { Use } from '../analysis/survey.js';
import type { WgslOverride } from '../options.js';
import { holdsSpecialFloat, scalarLiteral } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { allComponents, isEarly } from './operands.js';

const maxId = 65_535;
/** A longer expression gets a name, so that those built on it stay short. */
const maxInlineLength = 60;

/** Declares every override, since a host may set one that is unused, and the expressions of them that are used. */
export function declareOverrides(writer: Writer): WgslOverride[] {
  const { globals } = writer.module;
  if (globals.every(isGlobalVariable)) return [];
  const fixed = findFixed(writer);
  const isNeeded = findNeeded(writer, fixed);
  const ahead = findNeededAhead(writer);
  const open = new Map<number, Override>();
  const users = findUsersOfIds(writer);
  const reported: WgslOverride[] = [];
  for (const value of globals) {
    if (!isNeeded.has(value)) continue;
    writer.current = value;
    if (value.op !== Op.Override) declareExpression(writer, value, fixed, ahead.has(value));
    else if (writer.overrides.given.has(value) || fixed.has(value)) reported.push(fixOverride(writer, value, fixed));
    else reported.push(declareOverride(writer, value, open, users.get(value.data)));
  }
  return reported;
}

/** For each id, the overrides with it that are used. */
function findUsersOfIds({ module, plan }: Writer): Map<number | undefined, Override[]> {
  const users = new Map<number | undefined, Override[]>();
  for (const value of module.globals) {
    if (value.op !== Op.Override || value.data === undefined || plan.uses[value.id] === 0) continue;
    if (!users.get(value.data)?.push(value)) users.set(value.data, [value]);
  }
  return users;
}

function findNeeded({ module, plan, overrides }: Writer, fixed: ReadonlySet<Instruction>): Set<Instruction> {
  const needed = new Set<Instruction>();
  for (const value of module.globals.toReversed()) {
    // An unused one of a type that WGSL lacks would be refused for nothing.
    const isKept = value.op === Op.Override && (value.type.bits === 32 || value.type === f16);
    if (value.op === Op.Variable || !(isKept || plan.uses[value.id] > 0 || needed.has(value))) continue;
    needed.add(value);
    const isKnown = (fixed.has(value) && value.type.kind === 'scalar') || overrides.given.has(value);
    if (!isKnown) for (const arg of value.args) needed.add(arg);
  }
  return needed;
}

/** The lengths that must be constant, and all that they depend on. */
function findFixed(writer: Writer): Set<Instruction> {
  const { types, globals } = writer.module;
  const fixed = new Set<Instruction>();
  const all = Array.from({ length: types.count }, (_, id) => types.at(id));
  const sized = all.filter((type): type is ArrayType => type.kind === 'array' && type.length !== undefined);
  const closed = sized.length > 0 ? typesWithFixedLengths(writer, all) : undefined;
  for (const array of sized) {
    if (closed?.has(array)) fixed.add(array.length as Instruction);
    else writer.types.openLengths.add(array);
  }
  for (const value of globals.toReversed()) if (fixed.has(value)) for (const arg of value.args) fixed.add(arg);
  return fixed;
}

/** The types that are more than the whole of a workgroup variable which is used only in parts. */
function typesWithFixedLengths({ module, survey }: Writer, all: readonly Type[]): Set<Type> {
  const closed = new Set<Type>();
  for (const type of all) {
    if (type.kind === 'struct') for (const member of type.members) closed.add(member.type);
    else if (type.kind === 'array' || (type.kind === 'pointer' && type.space !== 'workgroup')) closed.add(type.element);
  }
  for (const each of module.globals)
    if (isGlobalVariable(each) && survey.uses[each.id] & Use.Whole) closed.add(each.type.element);
  return closed;
}

/** The values that WGSL must work out before the shader runs. */
function findNeededAhead({ module, plan, types }: Writer): Set<Instruction> {
  const ahead = new Set(plan.entryPoints.flatMap((entry) => [...entry.workgroupSize, entry.subgroupSize ?? []].flat()));
  for (const { length } of types.openLengths) ahead.add(length as Instruction);
  for (const value of module.globals.toReversed())
    if (value.op === Op.Override || ahead.has(value)) for (const arg of value.args) ahead.add(arg);
  return ahead;
}

function labelOf({ name: given, data: id }: Override): string {
  return `override '${given || id}'`;
}

function fixOverride(writer: Writer, override: Override, fixed: Set<Instruction>): WgslOverride {
  const bits = writer.overrides.valueOf(override) as Bits | undefined;
  if (bits === undefined) return writer.fail('option', `${labelOf(override)} sizes an array, and so needs a value`);
  if (!writer.overrides.given.has(override)) {
    const advice = "the option 'overrides' gives another value";
    writer.warn(`${labelOf(override)} is fixed at its default, since WGSL cannot size this array by one; ${advice}`);
  }
  fixed.add(override);
  declareConstant(writer, override, bits);
  return { name: override.name, id: override.data };
}

/** `open` holds the override that has been declared for each id. SPIR-V lets several have one id, and WGSL does not. */
function declareOverride(
  writer: Writer,
  override: Override,
  open: Map<number, Override>,
  sharers: readonly Override[] = [],
): WgslOverride {
  const { emitter, namer } = writer;
  const { name: authorsName, data: id, type } = override;
  const hasId = id !== undefined && id <= maxId;
  const first = hasId ? open.get(id) : undefined;
  const typeName = writer.types.name(type);
  if (first) {
    if (first.type !== type && !(isInteger(type) && isInteger(first.type)))
      writer.unsupported(`way for overrides of two types to share the id ${id}`);
    emitter.bind(override, first.type === type ? emitter.value(first) : call(typeName, emitter.value(first)));
    return { name: authorsName, id, key: String(id) };
  }
  if (hasId) open.set(id, override);
  const wanted = authorsName || `override_${id ?? ''}`;
  const identifier = hasId ? namer.global(wanted, 'override') : namer.visible(wanted, 'override');
  const text = `override ${identifier}: ${typeName}${defaultText(writer, override, sharers)};`;
  writer.declarations.add(hasId ? `@id(${id}) ${text}` : text, 'constant');
  emitter.bind(override, name(identifier));
  return { name: authorsName, id, key: hasId ? String(id) : identifier };
}

function defaultText(writer: Writer, override: Override, sharers: readonly Override[]): string {
  const { overrides } = writer;
  const [initial] = override.args;
  if (!initial) return '';
  if (!isEarly(writer, initial) || holdsSpecialFloat(writer, initial))
    writer.unsupported(`way to say the default of ${labelOf(override)}`, "the option 'overrides' gives it a value");
  const differs = (other: Instruction): boolean =>
    other !== override && overrides.valueOf(other) !== overrides.valueOf(override);
  if (!sharers.some(differs)) return ` = ${writer.emitter.value(initial).text}`;
  writer.warn(`the overrides with the id ${override.data} have different defaults, so the pipeline must set it`);
  return '';
}

function declareConstant(writer: Writer, value: Instruction, bits: Bits): void {
  const { helperCalls } = writer;
  const text = scalarLiteral(writer, value.type, bits);
  // Infinity and NaN take a call.
  if (!(writer.isEarly[value.id] = writer.helperCalls === helperCalls)) return writer.emitter.bind(value, text);
  const identifier = writer.namer.global(value.name, 'constant');
  writer.declarations.add(`const ${identifier}: ${writer.types.name(value.type)} = ${text.text};`, 'constant');
  writer.emitter.bind(value, name(identifier));
}

/** An expression whose operands are all fixed is fixed too. */
function declareExpression(writer: Writer, value: Instruction, fixed: Set<Instruction>, isNeededAhead: boolean): void {
  const { emitter, declarations, namer, helperCalls } = writer;
  const isFixed = fixed.has(value) || value.args.every((arg) => isConstant(arg) || fixed.has(arg));
  const known = isFixed ? writer.overrides.valueOf(value) : undefined;
  if (isFixed) fixed.add(value);
  if (known !== undefined && typeof known !== 'object') return declareConstant(writer, value, known);
  let expression = name('');
  writer.hasStatements = mustWait(value, isFixed, isNeededAhead);
  const statements = emitter.capture(() => (expression = writer.lower(value) as Expression));
  const isPlain =
    statements.length === 0 &&
    writer.helperCalls === helperCalls &&
    value.args.every((arg) => isEarly(writer, arg) && !(isConstant(arg) && holdsSpecialFloat(writer, arg)));
  writer.isEarly[value.id] = isPlain;
  const isShort = expression.text.length <= maxInlineLength;
  if (isPlain && isShort && (!value.name || value.type.kind !== 'scalar')) return emitter.bind(value, expression);
  const identifier = namer.global(value.name, 'constant');
  const type = writer.types.name(value.type);
  if (isPlain && value.type.kind === 'scalar') {
    declarations.add(`override ${identifier}: ${type} = ${expression.text};`, 'constant');
    return emitter.bind(value, name(identifier));
  }
  // What WGSL cannot work out ahead is worked out at each use.
  const result = emitter.capture(() => emitter.addExit(`return ${expression.text}`));
  writer.addFunction(`fn ${identifier}() -> ${type}`, [...statements, ...result]);
  writer.isEarly[value.id] = false;
  emitter.bind(value, call(identifier));
}

/**
 * Whether an expression must be worked out at run time, since it could be an error ahead of that. One that is needed
 * ahead waits only if its constants make it an error. A WGSL source, which has `Flag.Defined`, has the same errors.
 */
function mustWait({ op, type, args, flags }: Instruction, isFixed: boolean, isNeededAhead: boolean): boolean {
  if (isFixed) return true;
  if (flags & Flag.Defined) return false;
  const mayFail = (isSafe: (operand: number) => boolean): boolean =>
    isConstant(args[1]) ? !allComponents(args[1], isSafe) : !isNeededAhead;
  switch (op) {
    case Op.Divide:
    case Op.Remainder:
    case Op.Modulo:
      return isInteger(type) && mayFail((divisor) => divisor !== 0);
    case Op.ShiftLeft:
    case Op.ShiftRight:
      // A shift to the left is also an error if it loses a bit.
      return mayFail((count) => count >= 0 && count < 32) || (op === Op.ShiftLeft && !isNeededAhead);
    default:
      return !isNeededAhead && (op === Op.QuantizeToF16 || (op === Op.Convert && type.bits === 16));
  }
}

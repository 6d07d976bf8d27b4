// An override stays one wherever WGSL can say so. WGSL lets one size only a workgroup array, so an override that sizes
// any other array is fixed, at the value that the caller gives or at its default.
import { call, type Expression, name } from '@shader/emit';
import { type Bits, type Instruction, isConstant, isGlobalVariable, Op, type Override } from '@shader/ir';
import type { ArrayType, Type } from '@shader/types';
import { Use } from '../analysis/survey.js';
import type { WgslOverride } from '../options.js';
import { holdsSpecialFloat, scalarLiteral } from '../print/literals.js';
import type { Writer } from '../writer.js';
import { isEarly } from './operands.js';

const maxId = 65_535;
/** A longer expression gets a name, so that those built on it stay short. */
const maxInlineLength = 60;

/** Declares every override, since a host may set one that is unused, and the expressions of them that are used. */
export function declareOverrides(writer: Writer): WgslOverride[] {
  const { globals } = writer.module;
  if (globals.every(isGlobalVariable)) return [];
  const fixed = findFixed(writer);
  const isNeeded = findNeeded(writer, fixed);
  const reported: WgslOverride[] = [];
  for (const value of globals) {
    if (!isNeeded.has(value)) continue;
    writer.current = value;
    if (value.op === Op.Override) reported.push(declareOverride(writer, value, fixed.has(value)));
    else declareExpression(writer, value, fixed.has(value));
  }
  return reported;
}

function findNeeded({ module, plan }: Writer, fixed: ReadonlySet<Instruction>): Set<Instruction> {
  const needed = new Set<Instruction>();
  for (const value of module.globals.toReversed()) {
    // WGSL would refuse the type of one that is 64 bits wide, for nothing.
    const isKept = value.op === Op.Override && value.type.bits === 32;
    if (value.op === Op.Variable || !(isKept || plan.uses[value.id] > 0 || needed.has(value))) continue;
    needed.add(value);
    if (!fixed.has(value)) for (const arg of value.args) needed.add(arg);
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

function declareOverride(writer: Writer, override: Override, mustBeFixed: boolean): WgslOverride {
  const { name: authorsName, data: id, type, args } = override;
  const given = writer.overrides.given.get(override);
  const label = authorsName || String(id);
  if (given !== undefined || mustBeFixed) {
    const bits =
      given ??
      writer.overrides.valueOf(override) ??
      writer.fail('option', `override '${label}' sizes an array, and so needs a value`);
    if (given === undefined)
      writer.warn(
        `override '${label}' is fixed at its default, since WGSL cannot size this array by one; the option 'overrides' gives another value`,
      );
    declareConstant(writer, override, bits as Bits);
    return { name: authorsName, id };
  }
  const [initial] = args;
  if (initial && (!isEarly(writer, initial) || holdsSpecialFloat(writer, initial)))
    writer.unsupported(`way to say the default of override '${label}'`, "the option 'overrides' gives it a value");
  const hasId = id !== undefined && id <= maxId;
  const wanted = authorsName || `override_${id ?? ''}`;
  const identifier = hasId ? writer.namer.global(wanted, 'override') : writer.namer.visible(wanted, 'override');
  const value = initial ? ` = ${writer.emitter.value(initial).text}` : '';
  writer.declarations.add(
    `${hasId ? `@id(${id}) ` : ''}override ${identifier}: ${writer.types.name(type)}${value};`,
    'constant',
  );
  writer.emitter.bind(override, name(identifier));
  return { name: authorsName, id, key: hasId ? String(id) : identifier };
}

function declareConstant(writer: Writer, value: Instruction, bits: Bits): void {
  const { helperCalls } = writer;
  const text = scalarLiteral(writer, value.type, bits);
  writer.isEarly[value.id] = true;
  // Infinity and NaN take a call.
  if (writer.helperCalls > helperCalls) return writer.emitter.bind(value, text);
  const identifier = writer.namer.global(value.name, 'constant');
  writer.declarations.add(`const ${identifier}: ${writer.types.name(value.type)} = ${text.text};`, 'constant');
  writer.emitter.bind(value, name(identifier));
}

function declareExpression(writer: Writer, value: Instruction, isFixed: boolean): void {
  const { emitter, declarations, namer } = writer;
  const known = isFixed ? writer.overrides.valueOf(value) : undefined;
  if (known !== undefined && typeof known !== 'object') return declareConstant(writer, value, known);
  const { helperCalls } = writer;
  let expression = name('');
  const statements = emitter.capture(() => (expression = writer.lower(value) as Expression));
  const isPlain =
    statements.length === 0 &&
    writer.helperCalls === helperCalls &&
    value.args.every((arg) => isEarly(writer, arg) && !(isConstant(arg) && holdsSpecialFloat(writer, arg)));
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
  declarations.add(`fn ${identifier}() -> ${type} ${writer.printer.braced([...statements, ...result], '')}`);
  writer.isEarly[value.id] = false;
  emitter.bind(value, call(identifier));
}

// An override is a constant. Unless the caller gives its value, a macro does, so that it can still be set when the
// HLSL is compiled.
import { type Expression, name } from '@shader/emit';
import { type Instruction, Op, type Override } from '@shader/ir';
import type { HlslMacro } from '../options.js';
import { scalarLiteral } from '../print/literals.js';
import type { Writer } from '../writer.js';

/** Declares the overrides that are used, and the expressions made of them. */
export function declareOverrides(writer: Writer): HlslMacro[] {
  const macros: HlslMacro[] = [];
  for (const global of writer.module.globals) {
    if (global.op === Op.Variable || writer.plan.uses[global.id] === 0) continue;
    writer.current = global;
    if (global.op === Op.Override) declareConstant(writer, global, overrideValue(writer, global, macros));
    else declareExpression(writer, global);
  }
  return macros;
}

function overrideValue(writer: Writer, override: Override, macros: HlslMacro[]): Expression {
  const given = writer.overrides.given.get(override);
  if (given !== undefined) return scalarLiteral(writer, override.type, given);
  if (override.args.length === 0) {
    writer.fail('option', `override '${override.name || override.data}' has no default, and so needs a value`);
  }
  const macro = writer.namer.global(`OVERRIDE_${override.data ?? override.name}`);
  const { text } = writer.emitter.value(override.args[0]);
  writer.types.namesInStructs.add(macro);
  writer.declarations.add(`#ifndef ${macro}\n#define ${macro} ${text}\n#endif`, macro);
  macros.push({ macro, name: override.name, id: override.data, type: writer.types.name(override.type), default: text });
  return name(macro);
}

function declareExpression(writer: Writer, value: Instruction): void {
  let expression: Expression | undefined;
  const statements = writer.emitter.capture(() => (expression = writer.lower(value)));
  if (statements.length === 0) return declareConstant(writer, value, expression as Expression);
  // A lowering that needs statements gets a function to put them in.
  const result = writer.emitter.capture(() =>
    writer.emitter.addExit(`return ${writer.emitter.temporary(value.type, expression).text}`),
  );
  const compute = writer.namer.global('compute_constant');
  writer.declarations.add(
    `${writer.types.alias(value.type)} ${compute}() ${writer.printer.braced([...statements, ...result], '')}`,
  );
  declareConstant(writer, value, name(`${compute}()`));
}

function declareConstant(writer: Writer, value: Instruction, initial: Expression): void {
  const identifier = writer.namer.global(value.name, value.op === Op.Override ? `override_${value.data}` : 'constant');
  writer.types.namesInStructs.add(identifier);
  const group = value.op === Op.Override && !writer.overrides.given.has(value) ? initial.text : 'constant';
  writer.declarations.add(`static const ${writer.declare(value.type, identifier, initial, undefined)};`, group);
  writer.emitter.bind(value, name(identifier));
}

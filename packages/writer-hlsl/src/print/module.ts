import { describeEntryPoint, type GlobalVariable, isGlobalVariable, type OutputEntryPoint } from '@shader/ir';
import { name, takeOrigins } from '@shader/emit';
import { findPackedStructs } from '../lower/constant-buffers.js';
import { EntryInterface } from '../lower/interface.js';
import { isResource } from '../lower/resources.js';
import type { HlslOutput } from '../options.js';
import type { Writer } from '../writer.js';
import { printEntryPoint, printFunction } from './functions.js';
import { lineDirectives } from './line-directives.js';

export function printModule(writer: Writer): HlslOutput {
  const { module, plan, namer, resources } = writer;
  // What the host looks up by name has the first pick of names.
  const entryNames = plan.entryPoints.map((entry) => namer.global(entry.name, 'main'));
  const variables = module.globals.filter(
    (global): global is GlobalVariable => plan.uses[global.id] > 0 && isGlobalVariable(global),
  );
  resources.chooseOrdering();
  findPackedStructs(writer, variables);
  writer.constants.declareAll();
  for (const variable of variables) {
    writer.current = variable;
    if (isResource(variable)) resources.declare(variable);
  }
  for (const variable of variables) declarePlainVariable(writer, variable);

  const interfaces = plan.entryPoints.map((entry) => new EntryInterface(writer, entry));
  for (const each of writer.calledFunctions()) printFunction(writer, each);
  const entryPoints = interfaces.map((entryInterface, index): OutputEntryPoint => {
    const described = describeEntryPoint(entryInterface.entry, entryNames[index], writer.overrides);
    printEntryPoint(writer, entryInterface, entryNames[index]);
    return described;
  });
  writer.current = undefined;
  const bindings = resources.assignRegisters();
  const { warnings, compilerFlags } = writer;
  const { macros } = writer.constants;
  const output = { code: writer.declarations.toString(), entryPoints, bindings, macros, compilerFlags, warnings };
  return writer.isMarked ? withoutMarks(writer, output) : output;
}

function withoutMarks({ module, options }: Writer, output: HlslOutput): HlslOutput {
  const { code, origins } = takeOrigins(output.code, module.locate, options.lineInfo ? lineDirectives() : undefined);
  return { ...output, code, ...(options.origins && { origins }) };
}

function declarePlainVariable(writer: Writer, variable: GlobalVariable): void {
  const { space, element } = variable.type;
  if (space !== 'private' && space !== 'workgroup') return;
  writer.current = variable;
  const identifier = writer.namer.global(variable.name, space === 'private' ? 'global' : 'shared_data');
  writer.emitter.bind(variable, name(identifier));
  if (space === 'workgroup') {
    writer.declarations.add(`groupshared ${writer.types.declaration(element, identifier)};`, 'variable');
  } else {
    const initial = variable.args.length > 0 ? writer.emitter.value(variable.args[0]) : undefined;
    writer.declarations.add(`static ${writer.declare(element, identifier, initial, variable)};`, 'variable');
  }
}

import { takeOrigins } from '@shader/emit';
import { describeEntryPoint, type GlobalVariable, isGlobalVariable, isResourceSpace, sortList } from '@shader/ir';
import { proveBarriersUniform } from '../analysis/uniformity.js';
import { declareBuffer } from '../lower/buffers.js';
import { declareHandle, isSampler } from '../lower/handles.js';
import { EntryInterface } from '../lower/interface.js';
import { findExceededLimits } from '../lower/limits.js';
import { declareOverrides } from '../lower/overrides.js';
import { checkArrayLengths } from '../lower/tint-limits.js';
import { declarePrivate, declareWorkgroup } from '../lower/variables.js';
import type { WgslOutput } from '../options.js';
import type { Writer } from '../writer.js';
import { printEntryPoint, printFunction } from './functions.js';
import { minify } from './minify.js';

export function printModule(writer: Writer): WgslOutput {
  const { plan, resources, enables, requires, warnings } = writer;
  // What the host looks up by name has the first pick of names.
  const entryNames = plan.entryPoints.map((entry) => writer.namer.visible(entry.name, 'main'));
  const overrides = declareOverrides(writer);
  writer.hasStatements = true;
  checkArrayLengths(writer);
  const interfaces = plan.entryPoints.map((entry) => new EntryInterface(writer, entry));
  declareVariables(writer, interfaces);
  proveBarriersUniform(writer);
  for (const each of writer.calledFunctions()) printFunction(writer, each);
  const entryPoints = interfaces.map((entryInterface, index) => {
    printEntryPoint(writer, entryInterface, entryNames[index]);
    return describeEntryPoint(entryInterface.entry, entryNames[index], writer.overrides, 1);
  });
  if (writer.survey.hasDoubtfulDerivative) writer.silence('derivative_uniformity');
  const text = directivesOf(writer) + writer.declarations.toString();
  const { bindings, immediateSize } = resources;
  writer.points.checkClashes(bindings);
  const exceededLimits = findExceededLimits(writer, interfaces, entryPoints, bindings);
  const output = {
    code: writer.options.minify ? minify(text, writer.namer) : text,
    entryPoints,
    bindings,
    overrides,
    enables,
    requires,
    immediateSize,
    exceededLimits,
    warnings,
  };
  return writer.isMarked ? { ...output, ...takeOrigins(output.code, writer.module.locate) } : output;
}

function declareVariables(writer: Writer, interfaces: readonly EntryInterface[]): void {
  const variables = writer.module.globals.filter(isGlobalVariable).filter(({ id }) => writer.plan.uses[id] > 0);
  const resources = variables.filter(({ type }) => isResourceSpace(type.space));
  for (const variable of sortList(resources, byBinding)) {
    writer.current = variable;
    if (variable.type.space === 'handle') declareHandle(writer, variable);
    else declareBuffer(writer, variable);
  }
  for (const variable of variables) {
    const { space } = (writer.current = variable).type;
    if (space === 'workgroup') declareWorkgroup(writer, variable);
    else if (space === 'private') declarePrivate(writer, variable);
  }
  for (const each of interfaces) each.declareShared();
}

/** Push constants come first. A sampler follows the texture whose binding it shares, so that it is the one to move. */
function byBinding(first: GlobalVariable, second: GlobalVariable): number {
  const order = first.data.group - second.data.group || first.data.binding - second.data.binding;
  return order || Number(isSampler(first)) - Number(isSampler(second));
}

function directivesOf({ enables, requires, silenced }: Writer): string {
  let text = enables.length > 0 ? `enable ${enables.join(', ')};\n` : '';
  if (requires.length > 0) text += `requires ${requires.join(', ')};\n`;
  for (const rule of silenced) text += `diagnostic(off, ${rule});\n`;
  return text && `${text}\n`;
}

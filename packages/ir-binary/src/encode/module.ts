import {
  checkOrigin,
  type EntryPoint,
  type GlobalVariable,
  type Instruction,
  isGlobalVariable,
  type Module,
  Op,
  type Override,
  reportingBugs,
} from '@shader/ir';
import { DeclarationField, EntryPointField, ModuleField, OverrideField, VariableField } from '../fields.js';
import { formatVersion, headerSize, writeHeader } from '../header.js';
import {
  builtinNumbers,
  interpolationNumbers,
  modeNumbers,
  samplingNumbers,
  spaceNumbers,
  stageNumbers,
} from '../kinds.js';
import { DeclarationWriter } from './declarations.js';
import { FunctionWriter } from './function.js';
import { PositionWriter } from './positions.js';
import { StringTable } from './strings.js';
import { WireWriter } from './wire.js';

export interface EncodeOptions {
  /** With `false`, keeps only the names of entry points and of overrides that have no id. */
  names?: boolean;
  /** With `false`, drops source positions. */
  positions?: boolean;
}

/** A module as the bytes of a `.sir` file. */
export function encode(module: Module, options: EncodeOptions = {}): Uint8Array {
  checkOrigin(module);
  return reportingBugs(() => {
    const strings = new StringTable(options.names ?? true);
    const positions = new PositionWriter((options.positions ?? true) ? module.locate : undefined, strings);
    const out = new DeclarationWriter(strings);
    for (const global of module.globals) {
      positions.add(global.position);
      if (isGlobalVariable(global)) declareVariable(out, global);
      else if (global.op === Op.Override) declareOverride(out, global);
      else out.addInstruction(global);
    }
    const functions = new FunctionWriter(out, positions);
    for (const each of module.functions) functions.write(each);
    for (const entry of module.entryPoints) declareEntryPoint(out, entry);
    return assemble(strings, positions, out.finish());
  });
}

function assemble({ strings }: StringTable, { runs }: PositionWriter, declarations: Uint8Array): Uint8Array {
  const wire = new WireWriter();
  wire.uint(ModuleField.Version, formatVersion);
  for (const text of strings) wire.writeStringField(ModuleField.Strings, text);
  wire.packed(ModuleField.Positions, runs);
  const tables = wire.finish();
  const file = new Uint8Array(headerSize + tables.length + declarations.length);
  file.set(tables, headerSize);
  file.set(declarations, headerSize + tables.length);
  writeHeader(file);
  return file;
}

function declareVariable(out: DeclarationWriter, variable: GlobalVariable): void {
  const { wire } = out;
  const info = variable.data;
  const type = out.type(variable.type.element);
  const initial = variable.args[0] && out.value(variable.args[0]);
  out.declare(DeclarationField.Variable, () => {
    wire.uint(VariableField.Name, out.strings.name(variable.name));
    wire.uint(VariableField.Type, type);
    wire.uint(VariableField.Space, spaceNumbers[variable.type.space]);
    wire.uint(VariableField.Flags, variable.flags);
    wire.optional(VariableField.Initial, initial);
    wire.optional(VariableField.Group, info.group);
    wire.optional(VariableField.Binding, info.binding);
    wire.optional(VariableField.Attachment, info.attachment);
    wire.optional(VariableField.Builtin, info.builtin && builtinNumbers[info.builtin]);
    wire.optional(VariableField.Location, info.location);
    wire.uint(VariableField.Component, info.component);
    wire.uint(VariableField.BlendSource, info.blendSource);
    wire.uint(VariableField.Interpolation, interpolationNumbers[info.interpolation]);
    wire.uint(VariableField.Sampling, samplingNumbers[info.sampling]);
  });
  out.define(variable);
}

function declareOverride(out: DeclarationWriter, override: Override): void {
  const { wire, strings } = out;
  const { name, data: id } = override;
  const type = out.type(override.type);
  const initial = override.args[0] && out.value(override.args[0]);
  out.declare(DeclarationField.Override, () => {
    wire.uint(OverrideField.Name, id === undefined ? strings.requiredName(name) : strings.name(name));
    wire.uint(OverrideField.Type, type);
    wire.uint(OverrideField.Flags, override.flags);
    wire.optional(OverrideField.Initial, initial);
    wire.optional(OverrideField.Id, id);
  });
  out.define(override);
}

function declareEntryPoint(out: DeclarationWriter, entry: EntryPoint): void {
  const { wire } = out;
  const numbersOf = (values: readonly Instruction[]): number[] => values.map((value) => out.value(value));
  const [inputs, outputs, workgroupSize] = [entry.inputs, entry.outputs, entry.workgroupSize].map(numbersOf);
  const subgroupSize = entry.subgroupSize && out.value(entry.subgroupSize);
  const modes = Array.from(new Set(entry.modes), (mode) => modeNumbers[mode]);
  out.declare(DeclarationField.EntryPoint, () => {
    wire.uint(EntryPointField.Name, out.strings.requiredName(entry.name));
    wire.uint(EntryPointField.Stage, stageNumbers[entry.stage]);
    wire.uint(EntryPointField.Function, entry.function.id);
    wire.packed(EntryPointField.Inputs, inputs);
    wire.packed(EntryPointField.Outputs, outputs);
    wire.packed(EntryPointField.WorkgroupSize, workgroupSize);
    wire.packed(EntryPointField.Modes, modes);
    wire.optional(EntryPointField.SubgroupSize, subgroupSize);
  });
}

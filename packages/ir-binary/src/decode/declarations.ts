// Reads the declarations that are not types. Each reader starts at the length of its message.
import { Flag, type GlobalVariable, isGlobalVariable, type VariableInfo } from '@shader/ir';
import type { Type } from '@shader/types';
import { malformed } from '../errors.js';
import { CodeField, EntryPointField, FunctionField, OverrideField, ParameterField, VariableField } from '../fields.js';
import {
  builtinNumbers,
  interpolationNumbers,
  kindOf,
  modeNumbers,
  samplingNumbers,
  spaceNumbers,
  stageNumbers,
} from '../kinds.js';
import type { CodeReader } from './code.js';
import { type Context, knownFlags } from './context.js';
import { part } from './types.js';
import type { WireReader } from './wire.js';

interface Parameter {
  readonly name: string;
  readonly type: Type;
  readonly flags: number;
}

export function readModuleCode({ wire, values }: Context, code: CodeReader): void {
  const outerEnd = wire.enter();
  const start = wire.hasDelimited(CodeField.Code) ? wire.skipDelimited() : wire.pos;
  const end = wire.pos;
  wire.leave(outerEnd, CodeField.Code);
  code.read(start, end, values);
}

export function readVariable(context: Context): void {
  const { wire } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(VariableField.Name));
  const type = wire.uint(VariableField.Type);
  const space = kindOf(spaceNumbers, wire.uint(VariableField.Space), 'address space');
  const flags = wire.uint(VariableField.Flags);
  const initial = context.optionalValue(wire.optional(VariableField.Initial));
  const info = readVariableInfo(wire);
  wire.leave(outerEnd, VariableField.Sampling);
  const variable = context.builderForNext(flags).global(space, part(context, type), info, initial);
  variable.name = name;
  context.values.push(variable);
}

function readVariableInfo(wire: WireReader): VariableInfo {
  const group = wire.optional(VariableField.Group) ?? -1;
  const binding = wire.optional(VariableField.Binding) ?? -1;
  const attachment = wire.optional(VariableField.Attachment) ?? -1;
  const builtin = wire.optional(VariableField.Builtin);
  return {
    group,
    binding,
    attachment,
    builtin: builtin === undefined ? undefined : kindOf(builtinNumbers, builtin, 'built-in'),
    location: wire.optional(VariableField.Location) ?? -1,
    component: wire.uint(VariableField.Component),
    blendSource: wire.uint(VariableField.BlendSource),
    interpolation: kindOf(interpolationNumbers, wire.uint(VariableField.Interpolation), 'interpolation'),
    sampling: kindOf(samplingNumbers, wire.uint(VariableField.Sampling), 'sampling'),
  };
}

export function readOverride(context: Context): void {
  const { wire } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(OverrideField.Name));
  const type = context.type(wire.uint(OverrideField.Type));
  const flags = wire.uint(OverrideField.Flags);
  const initial = context.optionalValue(wire.optional(OverrideField.Initial));
  const id = wire.optional(OverrideField.Id);
  wire.leave(outerEnd, OverrideField.Id);
  const override = context.builderForNext(flags).override(type, id, initial);
  override.name = name;
  context.values.push(override);
}

export function readFunction(context: Context, code: CodeReader): void {
  const { wire, builder } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(FunctionField.Name));
  const returnType = context.type(wire.uint(FunctionField.ReturnType));
  const parameters: Parameter[] = [];
  while (wire.hasDelimited(FunctionField.Parameters)) parameters.push(readParameter(context));
  const start = wire.hasDelimited(FunctionField.Code) ? wire.skipDelimited() : wire.pos;
  const end = wire.pos;
  wire.leave(outerEnd, FunctionField.Code);

  const types = parameters.map((parameter) => parameter.type);
  const declared = context.builderForNext(Flag.None).beginFunction(name, types, returnType);
  declared.parameters.forEach((value, index) => {
    value.name = parameters[index].name;
    value.flags = parameters[index].flags;
  });
  code.read(start, end, declared.parameters.slice());
  builder.endFunction();
  context.functions.push(declared);
}

function readParameter(context: Context): Parameter {
  const { wire } = context;
  const outerEnd = wire.enter();
  const name = context.name(wire.uint(ParameterField.Name));
  const type = context.type(wire.uint(ParameterField.Type));
  const flags = knownFlags(wire.uint(ParameterField.Flags));
  wire.leave(outerEnd, ParameterField.Flags);
  return { name, type, flags };
}

export function readEntryPoint(context: Context): void {
  const { wire } = context;
  const variable = (number: number): GlobalVariable => {
    const value = context.value(number);
    return isGlobalVariable(value) ? value : malformed('an input or output must be a variable');
  };
  const outerEnd = wire.enter();
  const entry = {
    name: context.name(wire.uint(EntryPointField.Name)),
    stage: kindOf(stageNumbers, wire.uint(EntryPointField.Stage), 'stage'),
    function: context.function(wire.uint(EntryPointField.Function)),
    inputs: wire.packed(EntryPointField.Inputs).map(variable),
    outputs: wire.packed(EntryPointField.Outputs).map(variable),
    workgroupSize: wire.packed(EntryPointField.WorkgroupSize).map((number) => context.value(number)),
    modes: wire.packed(EntryPointField.Modes).map((number) => kindOf(modeNumbers, number, 'mode')),
    subgroupSize: context.optionalValue(wire.optional(EntryPointField.SubgroupSize)),
  };
  wire.leave(outerEnd, EntryPointField.SubgroupSize);
  context.builder.position = entry.function.position;
  context.builder.entryPoint(entry);
}

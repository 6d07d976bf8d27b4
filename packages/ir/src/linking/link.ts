// Makes a vertex and a fragment shader agree on what passes between them, so that each can then be written on its own.
import { scalarOf, scalarOrVector } from '@shader/types';
import { Overrides, overridesByKey } from '../analysis/overrides.js';
import { Plan } from '../analysis/plan.js';
import { boundVariables, describeResource } from '../bindings/resources.js';
import { type Diagnostic, reportingBugs, ShaderError } from '../error.js';
import type { GlobalVariable, Instruction } from '../instruction.js';
import { builtins, countRenderTargets, type VariableInfo } from '../interface.js';
import type { Module } from '../module.js';
import { checkOrigin } from '../origin.js';
import type { OtherStage, OverrideValues } from '../output.js';
import { findReadVariables } from './reads.js';
import { type Filler, findUnstorable, type InterfaceChanges, reviseInterface } from './reviser.js';
import { endOf, isWritten, matchVaryings, type Side, valueType, type Varying } from './varyings.js';

export interface Pair<Each> {
  vertex: Each;
  fragment: Each;
}

export interface LinkOptions {
  /** Needed where a module has several entry points of the stage. */
  vertexEntryPoint?: string;
  fragmentEntryPoint?: string;
  /** Leaves out the vertex shader's outputs that the fragment shader does not read, and the work that only they need. */
  dropUnread?: boolean;
  /** Each is for the stages that have it. */
  overrides?: OverrideValues;
  /**
   * Which outputs the fragment shader is made to declare. Direct3D links by order, and so needs `all`, the default.
   * WebGPU needs the `components` of each location that is read, and Vulkan `none`.
   */
  fill?: 'all' | 'components' | 'none';
}

export interface LinkedStage {
  /** It has the one entry point. The fragment shader's also has the warnings about the pair. */
  module: Module;
  /** To be given to the writer, beside the caller's own. */
  options: { overrides: OverrideValues; otherStage: OtherStage };
}

/** Checks that two stages match, and throws an `invalid` error that names each mismatch. They may be of one module. */
export function linkStages(modules: Pair<Module>, options: LinkOptions = {}): Pair<LinkedStage> {
  checkOrigin(modules?.vertex);
  checkOrigin(modules.fragment);
  return reportingBugs(() => {
    const vertex = sideOf(modules.vertex, 'vertex', options.vertexEntryPoint);
    const fragment = sideOf(modules.fragment, 'fragment', options.fragmentEntryPoint);
    const read = findReadVariables(fragment.plan);
    const { varyings, diagnostics } = matchVaryings(vertex, fragment, read);
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) throw new ShaderError('invalid', errors);

    // An input that is interpolated for each sample makes the shader run for each, read or not.
    const isNeeded = ({ inputs }: Varying): boolean =>
      inputs.some((input) => read.has(input) || input.data.sampling === 'sample');
    const unstorable = options.dropUnread ? findUnstorable(modules.vertex) : undefined;
    const kept = varyings.filter(
      (varying) => !unstorable || isNeeded(varying) || varying.outputs.some((output) => unstorable.has(output)),
    );
    const overrides = shareOverrides(modules, options.overrides ?? {});
    const first = revise(vertex, vertexChanges(varyings, kept), [], overrides.vertex);
    const second = revise(fragment, fragmentChanges(vertex, fragment, kept, options), diagnostics, overrides.fragment);
    return {
      vertex: { module: first.module, options: { overrides: overrides.vertex, otherStage: second.summary } },
      fragment: { module: second.module, options: { overrides: overrides.fragment, otherStage: first.summary } },
    };
  });
}

function sideOf(module: Module, stage: keyof Pair<unknown>, name: string | undefined): Side {
  const ofStage = module.entryPoints.filter((entry) => entry.stage === stage);
  const fitting = ofStage.filter((entry) => name === undefined || entry.name === name);
  if (fitting.length === 1) return { entry: fitting[0], plan: new Plan(module, fitting) };
  const known = ofStage.map((entry) => `'${entry.name}'`).join(', ');
  const problem =
    fitting.length > 1
      ? `name one of the ${stage} entry points ${known}`
      : `there is no ${stage} entry point${name === undefined ? '' : ` '${name}'`}${known && `; the module has ${known}`}`;
  throw new ShaderError('option', problem);
}

function shareOverrides(modules: Pair<Module>, values: OverrideValues): Pair<OverrideValues> {
  const known = [modules.vertex, modules.fragment].map(overridesByKey);
  const entries = Object.entries(values);
  const stray = entries.find(([key]) => !known.some((keys) => keys.has(key)));
  if (stray) throw new ShaderError('option', `neither stage has an override '${stray[0]}'`);
  const [vertex, fragment] = known.map((keys) => Object.fromEntries(entries.filter(([key]) => keys.has(key))));
  return { vertex, fragment };
}

/** The fragment shader decides. If it declares nothing, a filler must not make it run for each sample. */
function modeOf({ inputs, outputs }: Varying): Pick<VariableInfo, 'interpolation' | 'sampling'> {
  const { interpolation, sampling } = (inputs[0] ?? outputs[0]).data;
  return {
    interpolation: interpolation === 'per_vertex' ? 'flat' : interpolation,
    sampling: inputs.length === 0 && sampling === 'sample' ? 'center' : sampling,
  };
}

function vertexChanges(varyings: readonly Varying[], kept: readonly Varying[]): InterfaceChanges {
  const changed = new Map<Instruction, Partial<VariableInfo>>();
  const dropped = new Set(varyings.flatMap(({ outputs }) => outputs));
  for (const varying of kept) {
    const mode = modeOf(varying);
    for (const output of varying.outputs) {
      const { interpolation, sampling } = output.data;
      if (interpolation !== mode.interpolation || sampling !== mode.sampling) changed.set(output, mode);
      dropped.delete(output);
    }
  }
  return { changed, dropped, added: [] };
}

function fragmentChanges(
  vertex: Side,
  { entry, plan }: Side,
  kept: readonly Varying[],
  { fill = 'all' }: LinkOptions,
): InterfaceChanges {
  const isUsedBuiltin = ({ id, data }: GlobalVariable): boolean => data.builtin !== undefined && plan.uses[id] > 0;
  const matched = new Set(kept.flatMap(({ inputs }) => inputs));
  const dropped = entry.inputs.filter((input) =>
    input.data.builtin ? isPassedOn(input) && !isUsedBuiltin(input) : !matched.has(input),
  );
  const added = kept
    .filter(({ inputs }) => fill === 'all' || (fill === 'components' && inputs.length > 0))
    .flatMap(fillerFor);
  // System values come after the locations, and so only a shader that reads one has to declare any.
  if (fill === 'all' && entry.inputs.some(isUsedBuiltin)) {
    for (const output of vertex.entry.outputs) {
      const { builtin } = output.data;
      const isDeclared = entry.inputs.some((input) => input.data.builtin === builtin && isUsedBuiltin(input));
      if (isPassedOn(output) && !isDeclared && (builtin === 'position' || isWritten(vertex, output)))
        added.push({ name: output.name, type: output.type.element, info: { builtin } });
    }
  }
  return { changed: new Map(), dropped: new Set(dropped), added };
}

/** Whether it is a built-in that goes from the vertex shader to the fragment shader. */
function isPassedOn({ data: { builtin } }: GlobalVariable): boolean {
  return builtin !== undefined && builtins[builtin].writtenIn === 'v' && builtins[builtin].readIn === 'f';
}

/** For the components of a location that follow those which the fragment shader declares. */
function fillerFor(varying: Varying): Filler[] {
  const [component, end] = [varying.inputs, varying.outputs].map((variables) => Math.max(0, ...variables.map(endOf)));
  if (component === end) return [];
  const [output] = varying.outputs;
  const type = scalarOrVector(scalarOf(valueType(output)), end - component);
  return [{ name: output.name, type, info: { location: output.data.location, component, ...modeOf(varying) } }];
}

function revise(
  { entry, plan }: Side,
  changes: InterfaceChanges,
  warnings: readonly Diagnostic[],
  values: OverrideValues,
): { module: Module; summary: OtherStage } {
  const revised = reviseInterface(plan.module, entry, changes);
  const module = { ...revised, warnings: [...revised.warnings, ...warnings] };
  const overrides = new Overrides(module, values);
  const { entryPoints } = module;
  const { uses } = new Plan(module, entryPoints, overrides.given);
  const resources = boundVariables(module).map((variable) => ({
    ...describeResource(variable, overrides),
    isUsed: uses[variable.id] > 0,
  }));
  return { module, summary: { resources, renderTargetCount: countRenderTargets(entryPoints) } };
}

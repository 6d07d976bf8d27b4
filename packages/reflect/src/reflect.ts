import {
  checkOrigin,
  findStaticUses,
  isResource,
  type Module,
  Op,
  type OverrideValues,
  reportingBugs,
  resourceName,
  selectEntryPoints,
} from '@shader/ir';
import { Describer } from './describe/describer.js';
import { describeEntryPoint } from './describe/entry-points.js';
import { describeOverride } from './describe/overrides.js';
import { describeResource } from './describe/resources.js';
import type { Reflection } from './reflection.js';

export interface ReflectOptions {
  /** The entry point to describe. By default, all of them. Every resource is listed either way. */
  entryPoint?: string;
  /** Values for the overrides that decide workgroup sizes and the lengths of arrays, by name or by id. */
  overrides?: OverrideValues;
}

/** A shader's interface as plain JSON data. It is the source's: a writer's `Output` says what that writer changed. */
export function reflect(module: Module, options: ReflectOptions = {}): Reflection {
  checkOrigin(module);
  return reportingBugs(() => {
    const describer = new Describer(module, options.overrides);
    const variables = module.globals.filter(isResource);
    const pushed = variables.filter(({ type }) => type.space === 'push');
    const bound = variables
      .filter(({ type }) => type.space !== 'push')
      .sort(({ data: a }, { data: b }) => a.group - b.group || a.binding - b.binding);
    for (const list of [pushed, bound]) list.forEach((variable, index) => describer.indices.set(variable, index));
    const entryPoints = selectEntryPoints(module, options.entryPoint);
    const uses = findStaticUses(module, entryPoints);
    return {
      entryPoints: entryPoints.map((entry, index) => describeEntryPoint(describer, entry, uses[index])),
      resources: bound.map((variable) => describeResource(describer, variable)),
      pushConstants: pushed.map((variable) => ({
        name: describer.name(resourceName(variable)),
        type: describer.data(variable.type.element),
      })),
      overrides: module.globals
        .filter((global) => global.op === Op.Override)
        .map((override) => describeOverride(describer, override)),
    };
  });
}

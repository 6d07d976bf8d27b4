// The `bindings` option of every writer.
import type { Overrides } from '../analysis/overrides.js';
import { ShaderError } from '../error.js';
import type { GlobalVariable } from '../instruction.js';
import type { Module } from '../module.js';
import type { WriterOptions } from '../output.js';
import { type NumberingRule, Packing } from './packing.js';
import { bindingKey, type BindingPoint, boundVariables, describeResource, type SourceBinding } from './resources.js';

/**
 * Where resources go: a table keyed by a resource's name or by `group:binding`, a function, or `packed` to number each
 * group from 0 without gaps. A resource that a table or function does not mention stays where it is.
 */
export type BindingMap =
  'packed' | Readonly<Record<string, BindingPoint>> | ((resource: SourceBinding) => BindingPoint | undefined);

/** What the option says of each resource. A function is asked about each at most once. */
export class BindingChoices {
  private readonly map: BindingMap;
  private readonly packing: Packing | undefined;
  private readonly described = new Map<number, SourceBinding>();
  private readonly answers = new Map<SourceBinding, BindingPoint | undefined>();

  private constructor(
    module: Module,
    { bindings, otherStage }: WriterOptions,
    private readonly overrides: Overrides,
    rule: NumberingRule,
  ) {
    this.map = checkBindingMap(bindings);
    if (this.map !== 'packed') return;
    const own = boundVariables(module).map((variable) => this.describe(variable));
    this.packing = new Packing(own.concat(otherStage?.resources ?? []), rule);
  }

  /** Undefined if the option is not given. */
  static from(
    module: Module,
    options: WriterOptions,
    overrides: Overrides,
    rule: NumberingRule,
  ): BindingChoices | undefined {
    return options.bindings === undefined ? undefined : new BindingChoices(module, options, overrides, rule);
  }

  get isPacked(): boolean {
    return this.map === 'packed';
  }

  describe(variable: GlobalVariable): SourceBinding {
    let resource = this.described.get(variable.id);
    if (!resource) this.described.set(variable.id, (resource = describeResource(variable, this.overrides)));
    return resource;
  }

  /** Where a resource of this module, or of the other stage, goes. Undefined if the option does not mention it. */
  placeOf(resource: SourceBinding, lane = ''): BindingPoint | undefined {
    if (this.packing) return { group: resource.group, binding: this.packing.startOf(resource, lane) };
    if (!this.answers.has(resource)) this.answers.set(resource, remapBinding(this.map, resource));
    return this.answers.get(resource);
  }

  /** For push constants and draw parameters, which packing leaves at their `usual` place. */
  placeOfUnbound(name: string, kind: 'push' | 'draw_parameters', usual: BindingPoint): BindingPoint | undefined {
    const { group, binding } = usual;
    const point = remapBinding(this.map, { name, group, binding, kind, count: 1, isOpenEnded: false });
    return point ?? (kind === 'push' ? this.placeOfCompanion('push_constants') : undefined);
  }

  /** For what a writer adds beside a resource, such as its sampler. It follows that resource unless a table names it. */
  placeOfCompanion(name: string): BindingPoint | undefined {
    const { map } = this;
    return typeof map === 'object' && Object.hasOwn(map, name) ? checkBindingPoint(map[name], `'${name}'`) : undefined;
  }
}

/** Where a table or a function puts a resource, if it mentions it. */
function remapBinding(map: BindingMap, resource: SourceBinding): BindingPoint | undefined {
  if (typeof map === 'string') return undefined;
  let point: BindingPoint | undefined;
  if (typeof map === 'function') point = map({ ...resource });
  else {
    const key = [resource.name, bindingKey(resource)].find((each) => Object.hasOwn(map, each));
    point = key === undefined ? undefined : map[key];
  }
  return point === undefined ? undefined : checkBindingPoint(point, `'${resource.name}'`);
}

export function checkBindingPoint(point: BindingPoint, owner: string): BindingPoint {
  if (isIndex(point?.group) && isIndex(point.binding)) return point;
  throw new ShaderError('option', `the new group and binding of ${owner} must be integers from 0 up`);
}

function checkBindingMap(map: BindingMap | undefined): BindingMap {
  const isTable = typeof map === 'object' && map !== null && !(Symbol.iterator in map);
  if (isTable || map === 'packed' || typeof map === 'function') return map;
  throw new ShaderError('option', "'bindings' must be a table, a function or 'packed'");
}

function isIndex(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= 0xffff_ffff;
}

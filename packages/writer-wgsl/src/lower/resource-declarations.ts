// Names each element of a resource, declares it at its binding, and reports it.
import { type Expression, name } from '@shader/emit';
import { type BindingPoint, type GlobalVariable, resourceName } from '@shader/ir';
import type { WgslBinding } from '../options.js';
import { indexLiteral } from '../print/literals.js';
import { withoutPrefix } from '../print/names.js';
import type { Writer } from '../writer.js';
import type { Companion } from './bindings.js';
import { elementCount, isResourceArray } from './resource-arrays.js';
import { Resource } from './resources.js';

/** What the elements of a resource, or their companions, are declared as. */
export interface Description extends Pick<WgslBinding, 'kind' | 'type' | 'access' | 'size' | 'contents'> {
  /** `var`, with the address space of a buffer. */
  readonly keyword: string;
  readonly typeName: string;
}

const suffixes: Record<Companion, string> = {
  own: '',
  sampler: '_sampler',
  otherSampler: '_plain_sampler',
  otherTexture: '_as_color',
};

export function addResource(writer: Writer, variable: GlobalVariable): Resource {
  const { resources } = writer;
  const { element } = variable.type;
  const resource = new Resource(variable, elementCount(writer, element));
  resources.hasArrays ||= isResourceArray(element);
  resource.movedTo = writer.points.apartFromAliases(variable);
  resources.all.set(variable, resource);
  return resource;
}

export function declareElements(
  writer: Writer,
  resource: Resource,
  companion: Companion,
  description: Description,
): Expression[] {
  const { variable, count } = resource;
  const isArray = isResourceArray(variable.type.element);
  const base = baseName(variable);
  const elements: Expression[] = [];
  for (let element = 0; element < count; element++) {
    const wanted = `${base}${isArray ? `_${element}` : ''}${suffixes[companion]}`;
    const point = writer.points.place(resource, element, companion, suffixes[companion]);
    const emittedName = writer.namer.global(wanted, 'resource');
    const text = `${bindingAttributes(point)} ${description.keyword} ${emittedName}: ${description.typeName};`;
    if (resource.declaration) resource.declaration.text += `\n${text}`;
    else resource.declaration = writer.declarations.add(text, 'resource');
    const reported = report(resource, description, emittedName, point);
    if (isArray) reported.element = element;
    resource.bindings.push(reported);
    elements.push(name(emittedName));
  }
  return (resource.declared[companion] = elements);
}

export function bindingAttributes({ group, binding }: BindingPoint): string {
  return `@group(${indexLiteral(group)}) @binding(${indexLiteral(binding)})`;
}

/** A block without a name of its own goes by that of its type. */
function baseName(variable: GlobalVariable): string {
  if (variable.name) return variable.name;
  const { group, binding } = variable.data;
  const typeName = withoutPrefix(resourceName(variable));
  if (typeName) return typeName.replace(/^[A-Z]+/, (capitals) => capitals.toLowerCase());
  return variable.type.space === 'push' ? 'push_constants' : `binding_${group}_${binding}`;
}

function report(
  { variable, movedTo }: Resource,
  { kind, type, access, size, contents }: Description,
  emittedName: string,
  { group, binding }: BindingPoint,
): WgslBinding {
  const reported: WgslBinding = { name: resourceName(variable), emittedName, kind, group, binding };
  if (variable.data.group >= 0) reported.source = { group: variable.data.group, binding: variable.data.binding };
  if (type) reported.type = type;
  if (access) reported.access = access;
  if (size !== undefined) reported.size = size;
  const moved =
    kind === 'sampler'
      ? 'the sampler of its binding in the source'
      : 'the same resource as its binding in the source has';
  if (contents || movedTo) reported.contents = contents ?? moved;
  return reported;
}

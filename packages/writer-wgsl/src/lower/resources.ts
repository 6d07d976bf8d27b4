// Declares buffers, textures and samplers. An array of them becomes one declaration for each element.
import { type Declaration, type Expression, name } from '@shader/emit';
import {
  type BindingPoint,
  Flag,
  type GlobalVariable,
  type Instruction,
  isBufferArray,
  isGlobalVariable,
  Op,
  pointeeOf,
  resourceName,
  rootOf,
} from '@shader/ir';
import { describeType, textureIn, type TextureType, type Type, withoutArrays } from '@shader/types';
import type { Stored } from '../analysis/layouts.js';
import { Use } from '../analysis/survey.js';
import { pushConstantsPoint, type WgslBinding } from '../options.js';
import type { Writer } from '../writer.js';
import { Bindings, companionOffsets, keyOf } from './bindings.js';
import { elementCount, elementOf } from './resource-arrays.js';
import { formOf, type TextureForm, textureTypeName } from './texture-types.js';

type Companion = keyof typeof companionOffsets;

/** One variable of the source, and what has been declared for it. */
export class Resource {
  readonly bindings: WgslBinding[] = [];
  readonly declared: Partial<Record<Companion, Expression[]>> = {};
  form: TextureForm | undefined = undefined;
  /** Set where another resource has its binding. */
  movedTo: BindingPoint | undefined = undefined;
  declaration: Declaration | undefined = undefined;

  constructor(
    readonly variable: GlobalVariable,
    readonly count: number,
  ) {}
}

/** The variable that a pointer leads into, as far as an array of buffers goes, and the first index that is left. */
export interface MemoryRoot {
  readonly text: Expression;
  readonly type: Type;
  readonly stored: Stored | undefined;
  readonly firstIndex: number;
}

export class Resources {
  readonly all = new Map<Instruction, Resource>();
  readonly points: Bindings;
  /** The resources that no variable of the source stands behind. */
  readonly added: WgslBinding[] = [];
  /** For each variable's id, how its memory is declared, and for a combined parameter's, its sampler. */
  readonly stored: (Stored | undefined)[] = [];
  readonly pairedSamplers: (Expression | undefined)[] = [];
  /** The value of each run-time index into an array of resources, in the case that is being written. */
  readonly chosen = new Map<Instruction, number>();
  hasArrays = false;
  hasReadWriteTexture = false;
  immediateSize = 0;

  constructor(private readonly writer: Writer) {
    this.points = new Bindings(writer);
  }

  declare(variable: GlobalVariable): void {
    const { space, element: type } = variable.type;
    const isArray = space === 'handle' ? type.kind === 'array' : isBufferArray(type);
    const resource = new Resource(variable, isArray ? elementCount(this.writer, type) : 1);
    this.hasArrays ||= isArray;
    this.separateFromAliases(resource);
    this.all.set(variable, resource);
    const held = isArray ? withoutArrays(type) : type;
    if (space !== 'handle') this.declareBuffer(resource, held);
    else if (held.kind === 'sampler') this.samplers(resource, 'own', held.comparison);
    else {
      resource.form = formOf(this.writer, variable, textureIn(held) as TextureType);
      this.hasReadWriteTexture ||= resource.form.access === 'read_write';
      this.textures(resource, 'own');
    }
  }

  /** A vertex shader can only read, and what is only read is uniform. Otherwise the source's word stands. */
  isReadOnly(variable: Instruction): boolean {
    const { plan, survey } = this.writer;
    if (survey.uses[variable.id] & Use.Written || variable.flags & Flag.Defined)
      return (variable.flags & Flag.ReadOnly) !== 0;
    return (
      (variable.flags & Flag.ReadOnly) !== 0 ||
      survey.hasBarrier ||
      plan.entryPoints.some(({ stage }) => stage === 'vertex')
    );
  }

  memoryOf(root: Instruction, indices: readonly Instruction[]): MemoryRoot {
    const stored = this.stored[root.id];
    const resource = stored && this.hasArrays && isBufferArray(pointeeOf(root)) ? this.all.get(root) : undefined;
    if (!resource || !stored)
      return { text: this.writer.emitter.value(root), type: pointeeOf(root), stored, firstIndex: 1 };
    const [element, firstIndex] = elementOf(this.writer, root, indices);
    return { text: (resource.declared.own as Expression[])[element], type: stored.type, stored, firstIndex };
  }

  /** How the texture behind a pointer is declared. */
  formOf(pointer: Instruction): TextureForm {
    return (
      this.all.get(rootOf(pointer))?.form ?? formOf(this.writer, pointer, textureIn(pointeeOf(pointer)) as TextureType)
    );
  }

  /** With `asColor`, a depth texture is bound a second time as one of floats. */
  texture(pointer: Instruction, asColor = false): Expression {
    const resource = this.all.get(rootOf(pointer));
    return resource
      ? this.pick(pointer, this.textures(resource, asColor ? 'otherTexture' : 'own'))
      : this.writer.emitter.value(pointer);
  }

  /** A sampler that is used both with and without comparison is declared once for each. */
  sampler(pointer: Instruction, compares: boolean): Expression {
    const resource = this.all.get(rootOf(pointer));
    if (!resource) return this.pairedSamplers[pointer.id] ?? this.writer.emitter.value(pointer);
    const held = pointeeOf(pointer);
    const isUsual = compares === (held.kind === 'sampler' ? held.comparison : textureIn(held)?.shape.depth);
    return this.pick(
      pointer,
      this.samplers(resource, !isUsual ? 'otherSampler' : held.kind === 'sampler' ? 'own' : 'sampler', compares),
    );
  }

  private pick(pointer: Instruction, elements: readonly Expression[]): Expression {
    return elements[pointer.op === Op.Access ? elementOf(this.writer, pointer.args[0], pointer.args)[0] : 0];
  }

  private samplers(resource: Resource, companion: Companion, compares: boolean): Expression[] {
    const type = compares ? 'sampler_comparison' : 'sampler';
    const contents =
      companion === 'sampler'
        ? 'its sampler'
        : companion === 'otherSampler'
          ? 'its sampler, without the comparison'
          : undefined;
    const suffix = companion === 'own' ? '' : companion === 'sampler' ? '_sampler' : '_plain_sampler';
    return (resource.declared[companion] ??= this.declareElements(resource, companion, suffix, 'var', type, {
      kind: 'sampler',
      type,
      contents,
    }));
  }

  private textures(resource: Resource, companion: Companion): Expression[] {
    if (resource.declared[companion]) return resource.declared[companion];
    const isOwn = companion === 'own';
    const form = resource.form as TextureForm;
    const type = textureTypeName(this.writer, isOwn ? form : { ...form, shape: { ...form.shape, depth: false } });
    const contents = isOwn ? form.contents : 'the same texture, with a sample type of floats';
    const details = { kind: form.access ? 'storage_texture' : 'texture', type, access: form.access, contents } as const;
    return (resource.declared[companion] = this.declareElements(
      resource,
      companion,
      isOwn ? '' : '_as_color',
      'var',
      type,
      details,
    ));
  }

  private declareBuffer(resource: Resource, type: Type): void {
    const { writer } = this;
    const { variable } = resource;
    const { space } = variable.type;
    const stored = (this.stored[variable.id] = writer.layouts.of(type, writer.survey.atomics.get(variable)));
    if (!stored.isPossible) writer.unsupported(`way to lay out ${describeType(type)} as the source does`);
    if (space === 'push' && isImmediate(writer, variable)) return this.declareImmediate(variable, stored);
    const access = space !== 'storage' ? undefined : this.isReadOnly(variable) ? 'read' : 'read_write';
    if (!access && !stored.isBaselineUniform) writer.require('uniform_buffer_standard_layout');
    if (access === 'read_write' && variable.flags & (Flag.Coherent | Flag.Volatile))
      writer.warn('in WGSL, only atomics are coherent between workgroups');
    const keyword = !access ? 'var<uniform>' : access === 'read' ? 'var<storage>' : 'var<storage, read_write>';
    const contents = space === 'push' ? 'the push constants, each at its own byte offset' : undefined;
    const elements = this.declareElements(resource, 'own', '', keyword, writer.types.storedName(stored), {
      kind: space as 'uniform',
      access,
      contents,
    });
    writer.emitter.bind(variable, (resource.declared.own = elements)[0]);
  }

  private declareImmediate(variable: GlobalVariable, stored: Stored): void {
    const { writer } = this;
    if (holdsArray(stored.type))
      writer.unsupported('arrays in immediate data', "without the option 'pushConstants', they go in a uniform buffer");
    writer.require('immediate_address_space');
    const type = writer.types.storedName(stored);
    const identifier = writer.namer.global(variable.name, 'push_constants');
    writer.declarations.add(`var<immediate> ${identifier}: ${type};`, 'resource');
    writer.emitter.bind(variable, name(identifier));
    this.immediateSize = Math.max(this.immediateSize, stored.size);
  }

  private declareElements(
    resource: Resource,
    companion: Companion,
    suffix: string,
    keyword: string,
    type: string,
    details: Pick<WgslBinding, 'kind' | 'type' | 'access' | 'contents'>,
  ): Expression[] {
    const { writer } = this;
    const { variable, count } = resource;
    const { group, binding } = variable.data;
    const sourceName = resourceName(variable);
    const isArray =
      count > 1 ||
      (withoutArrays(variable.type.element) !== variable.type.element &&
        (variable.type.space === 'handle' || isBufferArray(variable.type.element)));
    const base =
      variable.name ||
      (sourceName
        ? lowerFirst(sourceName)
        : details.kind === 'push'
          ? 'push_constants'
          : `binding_${group}_${binding}`);
    const contents = details.contents ?? (resource.movedTo && 'the same resource as its binding in the source has');
    const elements: Expression[] = [];
    for (let element = 0; element < count; element++) {
      const wanted = `${base}${isArray ? `_${element}` : ''}${suffix}`;
      const point = this.pointFor(resource, element, companion, wanted);
      const emittedName = writer.namer.global(wanted, 'resource');
      const text = `@group(${point.group}) @binding(${point.binding}) ${keyword} ${emittedName}: ${type};`;
      if (resource.declaration) resource.declaration.text += `\n${text}`;
      else resource.declaration = writer.declarations.add(text, 'resource');
      const reported: WgslBinding = {
        name: sourceName,
        emittedName,
        kind: details.kind,
        group: point.group,
        binding: point.binding,
      };
      if (group >= 0) reported.source = { group, binding };
      if (isArray) reported.element = element;
      if (details.type) reported.type = details.type;
      if (details.access) reported.access = details.access;
      if (contents) reported.contents = contents;
      resource.bindings.push(reported);
      elements.push(name(emittedName));
    }
    return elements;
  }

  private pointFor(
    { variable, movedTo }: Resource,
    element: number,
    companion: Companion,
    wanted: string,
  ): BindingPoint {
    const { pushConstants } = this.writer.options;
    if (variable.type.space === 'push')
      return typeof pushConstants === 'object'
        ? this.checkFree(pushConstants)
        : this.points.add(wanted, pushConstantsPoint);
    if (movedTo && element === 0 && companion === 'own') return movedTo;
    return this.points.companionOf(variable, element, companionOffsets[companion], wanted);
  }

  private checkFree(point: BindingPoint): BindingPoint {
    const holder = this.writer.module.globals.find(
      (each) => isGlobalVariable(each) && each.data.binding >= 0 && keyOf(this.points.pointOf(each)) === keyOf(point),
    );
    if (holder)
      this.writer.fail(
        'option',
        `the push constants cannot go at ${keyOf(point)}, where '${resourceName(holder as GlobalVariable)}' is`,
      );
    return point;
  }

  /** Vulkan lets one entry point declare a binding twice, and WGSL does not. */
  private separateFromAliases(resource: Resource): void {
    const { writer, points } = this;
    const { variable } = resource;
    if (variable.data.binding < 0) return;
    const point = points.pointOf(variable);
    for (const { variable: other, bindings } of this.all.values()) {
      if (bindings[0]?.binding !== point.binding || bindings[0].group !== point.group) continue;
      const users = writer.plan.entryPoints.map((entry) => writer.plan.globalsOf(entry.function));
      if (!users.some((globals) => globals.has(other) && globals.has(variable))) continue;
      const names = `'${resourceName(other)}' and '${resourceName(variable)}'`;
      if (keyOf(other.data) !== keyOf(variable.data))
        writer.fail('option', `${names} are both given the binding ${keyOf(point)}`);
      // WebGPU refuses to bind the same memory twice if it can be written.
      if ((writer.survey.uses[other.id] | writer.survey.uses[variable.id]) & Use.Written)
        writer.unsupported(`way for ${names} to share a binding that is written`);
      resource.movedTo = points.add(variable.name, {
        group: point.group,
        binding: point.binding + companionOffsets.otherTexture,
      });
      return;
    }
  }
}

function isImmediate({ options }: Writer, { flags }: GlobalVariable): boolean {
  return options.pushConstants === undefined ? (flags & Flag.Defined) !== 0 : options.pushConstants === 'immediate';
}

function holdsArray(type: Type): boolean {
  return type.kind === 'array' || (type.kind === 'struct' && type.members.some((member) => holdsArray(member.type)));
}

function lowerFirst(text: string): string {
  return text[0].toLowerCase() + text.slice(1);
}

// Declares buffers, textures and samplers. Their registers are filled in last, once it is known which the code adds.
import { type Declaration, type Expression, indentation, name } from '@shader/emit';
import {
  type BindingPoint,
  externalTextureContents,
  Flag,
  type GlobalVariable,
  type Instruction,
  isBufferArray,
  isGlobalVariable,
  LazyMap,
  type Mode,
  resourceKind,
  resourceName,
} from '@shader/ir';
import { type ArrayType, type Type, withoutArrays } from '@shader/types';
import { drawParametersPoint, type HlslBinding, pushConstantsPoint, type RegisterClass } from '../options.js';
import { samplerTypeName } from '../print/handles.js';
import type { Writer } from '../writer.js';
import { compares } from './calls.js';
import { type ConstantBuffer, declareConstantBuffer } from './constant-buffers.js';
import { assignRegisters, type Claim, numberRegisters, registerClasses } from './registers.js';

interface Resource extends Claim {
  /** The declaration's text ends where its register goes, and `tail` comes after that. */
  readonly declaration: Declaration;
  readonly tail: string;
}

export type DrawParameter = 'base_vertex' | 'base_instance' | 'draw_index' | 'num_workgroups';

const drawParameters: readonly [DrawParameter, string, string][] = [
  ['base_vertex', 'uint', 'c0'],
  ['base_instance', 'uint', 'c0.y'],
  ['draw_index', 'uint', 'c0.z'],
  ['num_workgroups', 'uint3', 'c1'],
];

const coherent = Flag.Coherent | Flag.Volatile;

/** Only a whole buffer can be coherent in HLSL. */
function hasCoherentMember(type: Type): boolean {
  if (type.kind !== 'struct') return false;
  const structs = new Set<Type>([type]);
  for (const each of structs) {
    if (each.kind !== 'struct') continue;
    if (each.members.some(({ flags }) => flags & coherent)) return true;
    for (const member of each.members) structs.add(withoutArrays(member.type));
  }
  return false;
}

export function isResource({ data, type }: GlobalVariable): boolean {
  return data.binding >= 0 || type.space === 'push';
}

function kindOf({ type: { space, element } }: GlobalVariable): HlslBinding['kind'] {
  if (space === 'uniform' || space === 'push' || space === 'storage') return space;
  return withoutArrays(element).kind === 'sampler' ? 'sampler' : 'texture';
}

function registerOf(variable: GlobalVariable | undefined, kind: HlslBinding['kind']): RegisterClass {
  return kind === 'sampler' ? 's' : registerClasses[variable ? resourceKind(variable) : 'draw_parameters'][0];
}

/** The arrays whose elements are whole resources, outermost first. */
function resourceArraysOf({ type: { element, space } }: GlobalVariable): ArrayType[] {
  const arrays: ArrayType[] = [];
  for (
    let type: Type = element;
    type.kind === 'array' && (space === 'handle' || isBufferArray(type));
    type = type.element
  )
    arrays.push(type);
  return arrays;
}

export class Resources {
  readonly constantBuffers = new LazyMap<Instruction, ConstantBuffer>();
  /** The sampler half of each combined variable and parameter. */
  readonly pairedSamplers = new LazyMap<Instruction, Expression>();
  /** What the names of writable resource types start with. */
  writablePrefix = 'RW';
  private readonly all: Resource[] = [];

  constructor(private readonly writer: Writer) {}

  /** HLSL has no interlock instruction: a resource orders all access to itself instead. */
  chooseOrdering(): void {
    const { entryPoints } = this.writer.plan;
    const isInterlock = (mode: Mode): boolean => mode.includes('interlock');
    if (!entryPoints.some(({ modes }) => modes.some(isInterlock))) return;
    if (entryPoints.some(({ stage }) => stage !== 'fragment')) {
      this.writer.unsupported('way to share ordered resources with other stages', 'write one entry point at a time');
    }
    this.writablePrefix = 'RasterizerOrdered';
  }

  declare(variable: GlobalVariable): void {
    const { writer } = this;
    const kind = kindOf(variable);
    if (kind === 'uniform' || kind === 'push') {
      const [identifier, head, tail] = declareConstantBuffer(writer, variable);
      return void this.add(variable, kind, identifier, head, tail);
    }
    const held = withoutArrays(variable.type.element);
    const isWritable = registerOf(variable, kind) === 'u';
    const typeName =
      kind === 'storage' ? `${isWritable ? this.writablePrefix : ''}ByteAddressBuffer` : writer.types.name(held);
    const identifier = writer.namer.global(resourceName(variable), `${kind}_${variable.data.binding}`);
    writer.emitter.bind(variable, name(identifier));
    const coherence = isWritable && (variable.flags & coherent || hasCoherentMember(held)) ? 'globallycoherent ' : '';
    this.add(variable, kind, identifier, `${coherence}${typeName} ${identifier}${this.dimensionsOf(variable)}`);
    if (held.kind === 'combined')
      this.pairedSamplers.set(variable, name(this.declareSampler(variable, 'sampler', compares(held))));
  }

  /** An HLSL sampler either compares or does not, so one that the shader uses both ways needs a twin. */
  plainTwinOf(variable: GlobalVariable): Expression {
    const declare = (): string => {
      const identifier = this.declareSampler(variable, 'plain', false);
      const { binding } = this.all[this.all.length - 1];
      binding.contents = `the sampler of '${binding.name}', without its comparison`;
      return identifier;
    };
    return name(this.writer.declarations.once(`plain sampler ${variable.id}`, declare));
  }

  /** A value that Vulkan gives as a built-in, and that Direct3D's host must supply. */
  drawParameter(wanted: DrawParameter): Expression {
    const { writer } = this;
    const nameOf = (parameter: string): string =>
      writer.declarations.once(parameter, () => writer.namer.global(parameter));
    writer.declarations.once('draw parameters', () => {
      const identifier = writer.namer.global('draw_parameters');
      const lines = drawParameters.map(
        ([each, type, place]) => `${indentation}${type} ${nameOf(each)} : packoffset(${place});\n`,
      );
      this.add(undefined, 'draw_parameters', identifier, `cbuffer ${identifier}`, ` {\n${lines.join('')}};`).contents =
        "32-bit integers: the draw's base vertex at byte 0, its base instance at 4, its index at 8, and the three workgroup counts at 16";
      return identifier;
    });
    return name(nameOf(wanted));
  }

  assignRegisters(): HlslBinding[] {
    if (this.writer.model === 50) numberRegisters(this.writer, this.all, this.unusedClaims());
    else assignRegisters(this.writer, this.all, () => this.unusedClaims());
    return this.all.map(({ binding, declaration, tail }) => {
      const space = this.writer.model > 50 ? `, space${binding.group}` : '';
      declaration.text += ` : register(${binding.register}${binding.binding}${space})${tail}`;
      return binding;
    });
  }

  private declareSampler(variable: GlobalVariable, suffix: string, isComparison: boolean): string {
    const identifier = this.writer.namer.global(`${this.writer.emitter.value(variable).text}_${suffix}`);
    this.add(
      variable,
      'sampler',
      identifier,
      `${samplerTypeName(isComparison)} ${identifier}${this.dimensionsOf(variable)}`,
    );
    return identifier;
  }

  private dimensionsOf({ type }: GlobalVariable): string {
    return isBufferArray(type.element) || type.space === 'handle' ? this.writer.types.dimensions(type.element) : '';
  }

  /** What the resources that the code does not use would need. An open-ended one comes last, and so shifts nothing. */
  private unusedClaims(): Claim[] {
    const { module, plan } = this.writer;
    return module.globals.flatMap((global) => {
      if (!isGlobalVariable(global) || !isResource(global) || plan.uses[global.id] > 0 || this.isOpenEnded(global))
        return [];
      const claim = this.claimOf(global, kindOf(global), '');
      const isPair = withoutArrays(global.type.element).kind === 'combined';
      return isPair ? [claim, this.claimOf(global, 'sampler', '')] : [claim];
    });
  }

  private add(
    variable: GlobalVariable | undefined,
    kind: HlslBinding['kind'],
    emittedName: string,
    head: string,
    tail = ';',
  ): HlslBinding {
    const { writer } = this;
    const { binding, isOpenEnded } = this.claimOf(variable, kind, emittedName);
    if (binding.count === 0) writer.requireModel(51, 'an array of resources without a bound');
    if (binding.count === 0 && writer.isFxc) writer.requireFlags('/enable_unbounded_descriptor_tables');
    const declaration = writer.declarations.add(head, tail === ';' ? 'resource' : '');
    this.all.push({ binding, variable, isOpenEnded, tail, declaration });
    return binding;
  }

  private claimOf(variable: GlobalVariable | undefined, kind: HlslBinding['kind'], emittedName: string): Claim {
    const isBound = variable && kind !== 'push';
    const point: BindingPoint = isBound ? variable.data : variable ? pushConstantsPoint : drawParametersPoint;
    const arrays = variable ? resourceArraysOf(variable) : [];
    const binding: HlslBinding = {
      name: variable ? resourceName(variable) : kind,
      emittedName,
      kind,
      register: registerOf(variable, kind),
      group: point.group,
      binding: point.binding,
      count: arrays.reduce((count, array) => count * this.writer.overrides.lengthOf(array), 1),
    };
    if (isBound) binding.source = { group: point.group, binding: point.binding };
    else if (variable) binding.contents = 'the push constants, each at its own byte offset';
    if (variable && variable.flags & Flag.External) binding.contents = externalTextureContents;
    return { binding, variable, isOpenEnded: arrays.length > 0 && this.isOpenEnded(variable as GlobalVariable) };
  }

  private isOpenEnded(variable: GlobalVariable): boolean {
    return resourceArraysOf(variable).some(({ length, count }) =>
      length ? this.writer.constants.isOpen(length as Instruction) : count === 0,
    );
  }
}

// Declares buffers, textures and samplers. Their registers are filled in last, once it is known which the code adds.
import { type Declaration, type Expression, name } from '@shader/emit';
import {
  type BindingPoint,
  externalTextureContents,
  Flag,
  type GlobalVariable,
  type Instruction,
  isBufferArray,
  type Mode,
  resourceName,
} from '@shader/ir';
import { textureIn, type Type, withoutArrays } from '@shader/types';
import { drawParametersPoint, type HlslBinding, pushConstantsPoint, type RegisterClass } from '../options.js';
import { samplerTypeName } from '../print/handles.js';
import { indentation, type Writer } from '../writer.js';
import { compares } from './calls.js';
import { type ConstantBuffer, declareConstantBuffer } from './constant-buffers.js';
import { assignRegisters } from './registers.js';

export interface Resource {
  /** Holds the wanted place until registers are assigned. */
  readonly binding: HlslBinding;
  /** The variable that it stands for or was added for. */
  readonly variable: GlobalVariable | undefined;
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

export class Resources {
  readonly constantBuffers = new Map<Instruction, ConstantBuffer>();
  /** The sampler half of each combined variable and parameter. */
  readonly pairedSamplers = new Map<Instruction, Expression>();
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
    const { space, element } = variable.type;
    if (space === 'uniform' || space === 'push') {
      const [identifier, head, tail] = declareConstantBuffer(writer, variable);
      return void this.add(variable, space, 'b', identifier, head, tail);
    }
    const held = withoutArrays(element);
    const isWritable =
      space === 'storage' ? !(variable.flags & Flag.ReadOnly) : textureIn(held)?.shape.format !== undefined;
    const typeName =
      space === 'storage' ? `${isWritable ? this.writablePrefix : ''}ByteAddressBuffer` : writer.types.name(held);
    const kind = space === 'storage' ? space : held.kind === 'sampler' ? 'sampler' : 'texture';
    const identifier = writer.namer.global(resourceName(variable), `${kind}_${variable.data.binding}`);
    writer.emitter.bind(variable, name(identifier));
    const coherence = isWritable && variable.flags & (Flag.Coherent | Flag.Volatile) ? 'globallycoherent ' : '';
    const register = kind === 'sampler' ? 's' : isWritable ? 'u' : 't';
    this.add(
      variable,
      kind,
      register,
      identifier,
      `${coherence}${typeName} ${identifier}${this.dimensionsOf(variable)}`,
    );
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
    return name(this.writer.once(`plain sampler ${variable.id}`, declare));
  }

  /** A value that Vulkan gives as a built-in, and that Direct3D's host must supply. */
  drawParameter(wanted: DrawParameter): Expression {
    const { writer } = this;
    const nameOf = (parameter: string): string => writer.once(parameter, () => writer.namer.global(parameter));
    writer.once('draw parameters', () => {
      const identifier = writer.namer.global('draw_parameters');
      const lines = drawParameters.map(
        ([each, type, place]) => `${indentation}${type} ${nameOf(each)} : packoffset(${place});\n`,
      );
      this.add(
        undefined,
        'draw_parameters',
        'b',
        identifier,
        `cbuffer ${identifier}`,
        ` {\n${lines.join('')}};`,
      ).contents =
        "32-bit integers: the draw's base vertex at byte 0, its base instance at 4, its index at 8, and the three workgroup counts at 16";
      return identifier;
    });
    return name(nameOf(wanted));
  }

  assignRegisters(): HlslBinding[] {
    assignRegisters(this.writer, this.all);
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
      's',
      identifier,
      `${samplerTypeName(isComparison)} ${identifier}${this.dimensionsOf(variable)}`,
    );
    return identifier;
  }

  private dimensionsOf({ type }: GlobalVariable): string {
    return isBufferArray(type.element) || type.space === 'handle' ? this.writer.types.dimensions(type.element) : '';
  }

  private add(
    variable: GlobalVariable | undefined,
    kind: HlslBinding['kind'],
    register: RegisterClass,
    emittedName: string,
    head: string,
    tail = ';',
  ): HlslBinding {
    const isBound = variable && kind !== 'push';
    const point: BindingPoint = isBound ? variable.data : variable ? pushConstantsPoint : drawParametersPoint;
    const binding: HlslBinding = {
      name: variable ? resourceName(variable) : kind,
      emittedName,
      kind,
      register,
      group: point.group,
      binding: point.binding,
      count: variable ? this.registerCount(variable) : 1,
    };
    if (isBound) binding.source = { group: point.group, binding: point.binding };
    else if (variable) binding.contents = 'the push constants, each at its own byte offset';
    if (variable && variable.flags & Flag.External) binding.contents = externalTextureContents;
    this.all.push({
      binding,
      variable,
      tail,
      declaration: this.writer.declarations.add(head, tail === ';' ? 'resource' : ''),
    });
    return binding;
  }

  private registerCount({ type: { element, space } }: GlobalVariable): number {
    const { writer } = this;
    let count = 1;
    for (
      let type: Type = element;
      type.kind === 'array' && (space === 'handle' || isBufferArray(type));
      type = type.element
    ) {
      count *= writer.overrides.lengthOf(type);
    }
    if (count === 0) writer.requireModel(51, 'an array of resources without a bound');
    if (count === 0 && writer.isFxc) writer.requireFlags('/enable_unbounded_descriptor_tables');
    return count;
  }
}

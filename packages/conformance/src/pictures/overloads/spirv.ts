// Spells texture overloads in SPIR-V assembly, from its specification and with no help from our writer. GLSL lacks
// many of them.
import type { TextureChoice, TextureForm, TextureOverload } from '../../textures/index.js';
import { constantOffset, gatheredChannel, inputList, outputName } from './inputs.js';

const dimensionNames = { '1d': '1D', '2d': '2D', '3d': '3D', cube: 'Cube', buffer: 'Buffer', subpass: 'SubpassData' };
const formatNames: Record<string, string> = { rgba32float: 'Rgba32f', r32uint: 'R32ui' };
const gatherOffsets = [
  [1, -2],
  [-3, 0],
  [2, 4],
  [0, 7],
];

/** SPIR-V samples at a layer that is a float, and has no queries on a subpass input. */
export function existsInSpirv({ operation, texture, choices }: TextureOverload): boolean {
  if (texture.dimension === 'subpass') return operation === 'load';
  return operation === 'load' || !choices.includes('integer_layer');
}

/** A fragment shader with one output for each overload. All are on the same texture. */
export function spirvOverloads(overloads: readonly TextureOverload[]): string {
  return new Assembly(overloads[0]).build(overloads);
}

function capabilitiesOf({ operation, texture, choices }: TextureOverload): string[] {
  const { dimension, arrayed, multisampled, format } = texture;
  const kind = format ? 'Image' : 'Sampled';
  return [
    dimension === '1d' && `${kind}1D`,
    dimension === 'buffer' && `${kind}Buffer`,
    dimension === 'cube' && arrayed && `${kind}CubeArray`,
    dimension === 'subpass' && 'InputAttachment',
    format && multisampled && 'StorageImageMultisample',
    format && multisampled && arrayed && 'ImageMSArray',
    !['sample', 'gather', 'load'].includes(operation) && 'ImageQuery',
    choices.includes('min_level') && 'MinLod',
    choices.includes('sparse') && 'SparseResidency',
    (choices.includes('dynamic_offset') || choices.includes('offsets')) && 'ImageGatherExtended',
  ].filter((each): each is string => Boolean(each));
}

class Assembly {
  private readonly annotations: string[] = [];
  private readonly names: string[] = [];
  /** Types, constants and variables: the id of each definition. */
  private readonly definitions = new Map<string, string>();
  private readonly body: string[] = [];
  private readonly interface: string[] = [];
  private readonly texture: TextureForm;
  private readonly imageType: string;
  private nextId = 1;

  constructor(private readonly first: TextureOverload) {
    const { dimension, texel, depth, arrayed, multisampled, format } = (this.texture = first.texture);
    const flags = [depth, arrayed, multisampled].map((flag) => Number(Boolean(flag))).join(' ');
    const usage = format ? `2 ${formatNames[format]}` : `${dimension === 'subpass' ? 2 : 1} Unknown`;
    this.imageType = this.define(`OpTypeImage ${this.type(texel)} ${dimensionNames[dimension]} ${flags} ${usage}`);
  }

  build(overloads: readonly TextureOverload[]): string {
    this.loadInputs();
    for (const [location, overload] of overloads.entries()) {
      const output = this.variable(outputName(overload), 'Output', this.type('f32', 4), `Location ${location}`);
      const result = this.resultOf(overload);
      this.body.push(`OpStore ${output} ${result}`);
    }
    const returned = this.define('OpTypeVoid');
    const header = `%main = OpFunction ${returned} None ${this.define(`OpTypeFunction ${returned}`)}`;
    return [
      ...[...new Set(['Shader', ...overloads.flatMap(capabilitiesOf)])].map((name) => `OpCapability ${name}`),
      'OpMemoryModel Logical GLSL450',
      `OpEntryPoint Fragment %main "main" ${this.interface.join(' ')}`,
      'OpExecutionMode %main OriginUpperLeft',
      ...this.names,
      ...this.annotations,
      ...[...this.definitions].map(([text, id]) => `${id} = ${text}`),
      ...[header, '%entry = OpLabel', ...this.body, 'OpReturn', 'OpFunctionEnd'],
    ].join('\n');
  }

  private define(text: string, id = `%t${this.nextId++}`): string {
    if (!this.definitions.has(text)) this.definitions.set(text, id);
    return this.definitions.get(text) as string;
  }

  private type(scalar: string, count = 1): string {
    const element = this.define(scalar === 'f32' ? 'OpTypeFloat 32' : `OpTypeInt 32 ${Number(scalar === 'i32')}`);
    return count === 1 ? element : this.define(`OpTypeVector ${element} ${count}`);
  }

  private constant(scalar: string, ...values: number[]): string {
    const parts = values.map((value) => this.define(`OpConstant ${this.type(scalar)} ${value}`));
    return parts.length === 1
      ? parts[0]
      : this.define(`OpConstantComposite ${this.type(scalar, parts.length)} ${parts.join(' ')}`);
  }

  private variable(name: string, storage: string, type: string, ...decorations: string[]): string {
    const id = `%${name}_variable`;
    // The remark tells variables of one type apart.
    const text = `OpVariable ${this.define(`OpTypePointer ${storage} ${type}`)} ${storage} ; ${name}`;
    if (this.definitions.has(text)) return id;
    this.names.push(`OpName ${id} "${name}"`);
    this.annotations.push(...decorations.map((decoration) => `OpDecorate ${id} ${decoration}`));
    if (storage !== 'UniformConstant') this.interface.push(id);
    return this.define(text, id);
  }

  private add(opcode: string, type: string, ...operands: string[]): string {
    const id = `%v${this.nextId++}`;
    this.body.push(`${id} = ${opcode} ${type} ${operands.join(' ')}`);
    return id;
  }

  private loadInputs(): void {
    for (const [location, { name, scalar, count }] of inputList(this.first).entries()) {
      const type = this.type(scalar, count);
      const variable = this.variable(
        name,
        'Input',
        type,
        `Location ${location}`,
        ...(scalar === 'i32' ? ['Flat'] : []),
      );
      this.body.push(`%${name} = OpLoad ${type} ${variable}`);
    }
  }

  private loadResource(name: string, binding: number, type: string, ...decorations: string[]): string {
    const variable = this.variable(
      name,
      'UniformConstant',
      type,
      'DescriptorSet 0',
      `Binding ${binding}`,
      ...decorations,
    );
    return this.add('OpLoad', type, variable);
  }

  private image(): string {
    const { dimension, format } = this.texture;
    const decorations = dimension === 'subpass' ? ['InputAttachmentIndex 0'] : format ? ['NonWritable'] : [];
    return this.loadResource('image', 0, this.imageType, ...decorations);
  }

  private sampledImage(compares: boolean): string {
    const sampler = this.loadResource(compares ? 'comparing' : 'plain', compares ? 2 : 1, this.define('OpTypeSampler'));
    return this.add('OpSampledImage', this.define(`OpTypeSampledImage ${this.imageType}`), this.image(), sampler);
  }

  /** Four floats. */
  private resultOf(overload: TextureOverload): string {
    const { operation, choices } = overload;
    if (operation === 'lod') {
      const levels = this.add('OpImageQueryLod', this.type('f32', 2), this.sampledImage(false), '%position');
      return this.widen(levels, 'f32', 2);
    }
    if (!['sample', 'gather', 'load'].includes(operation)) return this.query(overload);
    const { texel } = this.texture;
    const count = operation === 'sample' && choices.includes('reference') ? 1 : 4;
    const [name, ...operands] = operation === 'load' ? this.load(overload) : this.sample(overload);
    const type = this.type(texel, count);
    if (!choices.includes('sparse')) return this.widen(this.add(`OpImage${name}`, type, ...operands), texel, count);
    const pair = this.add(`OpImageSparse${name}`, this.define(`OpTypeStruct ${this.type('i32')} ${type}`), ...operands);
    return this.widen(this.add('OpCompositeExtract', type, pair, '1'), texel, count);
  }

  private widen(value: string, scalar: string, count: number): string {
    const floats =
      scalar === 'f32'
        ? value
        : this.add(`OpConvert${scalar === 'i32' ? 'S' : 'U'}ToF`, this.type('f32', count), value);
    const padding = Array<string>(4 - count).fill(this.constant('f32', 1));
    return count === 4 ? floats : this.add('OpCompositeConstruct', this.type('f32', 4), floats, ...padding);
  }

  /** The end of the opcode's name, and the operands. */
  private sample(overload: TextureOverload): string[] {
    const { operation, choices, coordinateCount } = overload;
    const compares = choices.includes('reference');
    const position = this.texture.arrayed
      ? this.add('OpCompositeConstruct', this.type('f32', coordinateCount + 1), '%position', '%float_layer')
      : '%position';
    const operands = [this.sampledImage(compares), position, ...(compares ? ['%reference'] : [])];
    const rest = this.imageOperands(overload);
    if (operation === 'gather' && compares) return ['DrefGather', ...operands, ...rest];
    if (operation === 'gather')
      return ['Gather', ...operands, this.constant('i32', gatheredChannel(overload)), ...rest];
    const isExplicit = choices.some((choice) => ['level', 'level_zero', 'gradients'].includes(choice));
    return [`Sample${compares ? 'Dref' : ''}${isExplicit ? 'Explicit' : 'Implicit'}Lod`, ...operands, ...rest];
  }

  private load(overload: TextureOverload): string[] {
    const { dimension, arrayed, format } = this.texture;
    let position = dimension === 'subpass' ? this.constant('i32', 0, 0) : '%texel';
    if (arrayed && dimension !== 'cube')
      position = this.add(
        'OpCompositeConstruct',
        this.type('i32', overload.coordinateCount + 1),
        position,
        '%integer_layer',
      );
    return [
      format || dimension === 'subpass' ? 'Read' : 'Fetch',
      this.image(),
      position,
      ...this.imageOperands(overload),
    ];
  }

  /** The mask, and then its operands in the order of its bits. */
  private imageOperands(overload: TextureOverload): string[] {
    const has = (choice: TextureChoice): boolean => overload.choices.includes(choice);
    const present = [
      has('bias') && ['Bias', '%bias'],
      has('level') && ['Lod', overload.operation === 'load' ? '%integer_level' : '%level'],
      has('level_zero') && ['Lod', this.constant('f32', 0)],
      has('gradients') && ['Grad', '%gradient_x', '%gradient_y'],
      has('offset') && ['ConstOffset', this.constant('i32', ...constantOffset(overload))],
      has('dynamic_offset') && ['Offset', '%dynamic_offset'],
      has('offsets') && ['ConstOffsets', this.fourOffsets()],
      this.texture.multisampled && ['Sample', '%index'],
      has('min_level') && ['MinLod', '%min_level'],
    ].filter((each) => Array.isArray(each));
    return present.length === 0 ? [] : [present.map(([bit]) => bit).join('|'), ...present.flatMap(([, ...ids]) => ids)];
  }

  private fourOffsets(): string {
    const type = this.define(`OpTypeArray ${this.type('i32', 2)} ${this.constant('i32', 4)}`);
    return this.define(
      `OpConstantComposite ${type} ${gatherOffsets.map((pair) => this.constant('i32', ...pair)).join(' ')}`,
    );
  }

  /** A query gives the same everywhere, so it is weighted. The number of layers is the end of the size. */
  private query({ operation, choices, coordinateCount }: TextureOverload): string {
    const { dimension, arrayed, multisampled, format } = this.texture;
    const isSize = operation === 'size' || operation === 'layers';
    const count = isSize ? (dimension === 'cube' ? 2 : coordinateCount) + Number(Boolean(arrayed)) : 1;
    const hasLevel = isSize && !multisampled && !format && dimension !== 'buffer';
    const level = hasLevel ? [choices.includes('level') ? '%integer_level' : this.constant('i32', 0)] : [];
    const name = isSize ? `Size${hasLevel ? 'Lod' : ''}` : operation === 'levels' ? 'Levels' : 'Samples';
    const answer = this.add(`OpImageQuery${name}`, this.type('i32', count), this.image(), ...level);
    return this.add('OpVectorTimesScalar', this.type('f32', 4), this.widen(answer, 'i32', count), '%weight');
  }
}

// The one table of texture overloads, which drives the tests of every writer. It knows nothing of any target.
// Tests import it as `@shader/conformance/textures`, which jest maps to this file.

export interface TextureForm {
  readonly dimension: keyof typeof coordinateCounts;
  readonly texel: 'f32' | 'i32' | 'u32';
  readonly arrayed?: boolean;
  readonly depth?: boolean;
  readonly multisampled?: boolean;
  /** For a storage texture. */
  readonly format?: string;
}

export type TextureOperation =
  'sample' | 'gather' | 'load' | 'store' | 'atomic' | 'size' | 'layers' | 'levels' | 'samples' | 'lod';

/** An operand that an overload chooses, or a form of one. `sparse` asks for the status too. */
export type TextureChoice =
  | 'reference'
  | 'bias'
  | 'level'
  | 'level_zero'
  | 'gradients'
  | 'min_level'
  | 'offset'
  | 'dynamic_offset'
  | 'offsets'
  | 'float_layer'
  | 'integer_layer'
  | 'sparse';

export interface TextureOverload {
  readonly title: string;
  readonly operation: TextureOperation;
  readonly texture: TextureForm;
  readonly choices: readonly TextureChoice[];
  /** The components of the position, which is made of the first so many of the values `u`, `v` and `w`. */
  readonly coordinateCount: number;
  /**
   * A fragment shader in IR text that applies the operation to `image`, with `state` as its sampler. Each other value
   * is named after its operand, but the gradients are `dpdx` and `dpdy` and the sample `index`. Gathers read green.
   */
  readonly source: string;
}

const coordinateCounts = { '1d': 1, '2d': 2, '3d': 3, cube: 3, buffer: 1, subpass: 0 };

function textureForms(): TextureForm[] {
  const shapes: TextureForm[] = (['1d', '2d', '3d', 'cube'] as const).flatMap((dimension) =>
    (dimension === '3d' ? [false] : [false, true]).map((arrayed) => ({ dimension, arrayed, texel: 'f32' })),
  );
  const multisampled = shapes
    .filter(({ dimension }) => dimension === '2d')
    .map((form) => ({ ...form, multisampled: true }));
  const buffer: TextureForm = { dimension: 'buffer', texel: 'f32' };
  return [
    ...shapes,
    ...multisampled,
    ...[...shapes, ...multisampled]
      .filter(({ dimension }) => dimension !== '3d')
      .map((form) => ({ ...form, depth: true })),
    ...[...shapes, ...multisampled, buffer].map((form) => ({ ...form, format: 'rgba32float' })),
    ...[...shapes, buffer].map((form): TextureForm => ({ ...form, texel: 'u32', format: 'r32uint' })),
    buffer,
    { dimension: '2d', texel: 'i32' },
    { dimension: '2d', texel: 'f32', format: 'rg8unorm' },
    { dimension: 'subpass', texel: 'f32' },
    { dimension: 'subpass', texel: 'f32', multisampled: true },
  ];
}

type Choices = readonly TextureChoice[];

/** Every way to take one alternative from each list. */
function combinations(...lists: (readonly Choices[])[]): Choices[] {
  return lists.reduce<Choices[]>((all, list) => all.flatMap((start) => list.map((end) => [...start, ...end])), [[]]);
}

function hasLevels({ dimension, format, multisampled }: TextureForm): boolean {
  return !format && !multisampled && dimension !== 'buffer' && dimension !== 'subpass';
}

/** For each operation, the choices that a texture allows. */
function choicesFor(texture: TextureForm): Record<TextureOperation, Choices[]> {
  const { dimension, arrayed, depth, format, multisampled } = texture;
  const when = (condition: unknown, choices: Choices[] = [[]]): Choices[] => (condition ? choices : []);
  const optional = (condition: unknown, ...choices: TextureChoice[]): Choices[] => [
    [],
    ...when(
      condition,
      choices.map((choice) => [choice]),
    ),
  ];
  const isCube = dimension === 'cube';
  const isSampled = hasLevels(texture);
  const reference: Choices[] = [depth ? ['reference'] : []];
  const layers: Choices[] = arrayed ? [['float_layer'], ['integer_layer']] : [[]];
  const texelLayer: Choices[] = [arrayed && !isCube ? ['integer_layer'] : []];
  // Sparse textures have two or three dimensions.
  const sparse = optional(coordinateCounts[dimension] > 1, 'sparse');
  const levels = [
    ...combinations(optional(true, 'bias', 'gradients'), optional(true, 'min_level')),
    ...combinations([['level'], ['level_zero']]),
  ];
  const takesLoadOffset = !format && dimension !== 'subpass' && dimension !== 'buffer';
  return {
    sample: when(isSampled, [
      ...combinations(reference, layers, levels, optional(!isCube, 'offset'), sparse),
      ...when(depth, combinations(layers)),
    ]),
    gather: when(
      isSampled && (isCube || dimension === '2d'),
      combinations(
        optional(depth, 'reference'),
        layers,
        optional(!isCube, 'offset', 'dynamic_offset', 'offsets'),
        sparse,
      ),
    ),
    load: when(
      !isCube || format,
      combinations([isSampled ? ['level'] : []], texelLayer, optional(takesLoadOffset, 'offset'), sparse),
    ),
    store: when(format, texelLayer),
    atomic: when(format === 'r32uint', texelLayer),
    size: when(dimension !== 'subpass', optional(isSampled, 'level')),
    layers: when(arrayed),
    levels: when(isSampled),
    samples: when(multisampled),
    lod: when(isSampled),
  };
}

function vectorOf(scalar: string, count: number): string {
  return count === 1 ? scalar : `vec${count}<${scalar}>`;
}

function typeOf({ dimension, texel, arrayed, depth, multisampled, format }: TextureForm): string {
  const parts = [dimension, texel, arrayed && 'arrayed', multisampled && 'multisampled', depth && 'depth', format];
  return `texture<${parts.filter(Boolean).join(', ')}>`;
}

function resultOf(operation: TextureOperation, { dimension, texel }: TextureForm, choices: Choices): string {
  if (operation === 'size') return vectorOf('u32', dimension === 'cube' ? 2 : coordinateCounts[dimension]);
  if (operation === 'lod') return 'vec2<f32>';
  if (operation === 'sample' && choices.includes('reference')) return texel;
  return ['sample', 'gather', 'load', 'store'].includes(operation) ? vectorOf(texel, 4) : 'u32';
}

/** Writes the module of one overload. Its operands come from inputs, so that no compiler can fold them. */
class SourceBuilder {
  private readonly inputs: string[] = [];
  private readonly declarations: string[] = [];
  private readonly body: string[] = [];
  private readonly operands = ['%image'];

  constructor(
    private readonly operation: TextureOperation,
    private readonly texture: TextureForm,
    private readonly choices: Choices,
  ) {}

  build(): string {
    const { operation, texture, choices } = this;
    const result = resultOf(operation, texture, choices);
    const attachment = texture.dimension === 'subpass' ? ', attachment = 0' : '';
    this.declarations.push(
      `%image = variable handle ${typeOf(texture)} [group = 0, binding = 1${attachment}]`,
      `%result = variable output ${result} [location = 0]`,
    );
    this.addPosition();
    for (const choice of choices) this.addChoice(choice);
    this.addOperation(result);
    const entry = `entry_point fragment @main [inputs(${this.inputs.join(', ')}), outputs(%result)]`;
    return [...this.declarations, 'function @main() {', ...this.body, '}', entry].join('\n');
  }

  private input(name: string, type: string): string {
    this.declarations.push(
      `%${name}_in = variable input ${type} [location = ${this.inputs.length}, interpolation = flat]`,
    );
    this.inputs.push(`%${name}_in`);
    this.body.push(`%${name} = load %${name}_in`);
    return `%${name}`;
  }

  private addInput(operand: string, type: string, name = operand): void {
    this.operands.push(`${operand} = ${this.input(name, type)}`);
  }

  private addPosition(): void {
    const { operation, texture, choices, operands } = this;
    const samples = ['sample', 'gather', 'lod'].includes(operation);
    if (!samples && !['load', 'store', 'atomic'].includes(operation)) return;
    if (samples) {
      const type = choices.includes('reference') ? 'sampler_comparison' : 'sampler';
      this.declarations.push(`%state = variable handle ${type} [group = 0, binding = 2]`);
      operands.push('sampler = %state');
    }
    const scalar = samples ? 'f32' : 'i32';
    const parts = [...'uvw'.slice(0, coordinateCounts[texture.dimension])].map((name) => this.input(name, scalar));
    if (parts.length > 1) this.body.push(`%0: ${vectorOf(scalar, parts.length)} = construct ${parts.join(', ')}`);
    if (parts.length > 0) operands.push(`coordinates = ${parts.length > 1 ? '%0' : parts[0]}`);
    if (texture.multisampled) this.addInput('sample', 'i32', 'index');
    if (operation === 'gather' && !choices.includes('reference')) operands.push('component = 1');
  }

  private addChoice(choice: TextureChoice): void {
    const count = coordinateCounts[this.texture.dimension];
    switch (choice) {
      case 'sparse':
        return;
      case 'float_layer':
      case 'integer_layer':
        return this.addInput('layer', choice === 'float_layer' ? 'f32' : 'i32');
      case 'level':
        return this.addInput('level', this.operation === 'sample' ? 'f32' : 'i32');
      case 'min_level':
        return this.addInput('minLevel', 'f32', choice);
      case 'level_zero':
        return void this.operands.push('level = 0.0');
      case 'gradients':
        this.addInput('gradientX', vectorOf('f32', count), 'dpdx');
        return this.addInput('gradientY', vectorOf('f32', count), 'dpdy');
      case 'offset':
        return void this.operands.push(`offset = ${['1', 'vec2<i32>(1, -2)', 'vec3<i32>(1, -2, 3)'][count - 1]}`);
      case 'dynamic_offset':
        return this.addInput('offset', vectorOf('i32', count));
      case 'offsets':
        return void this.operands.push(
          `offsets = array<vec2<i32>, 4>(${[1, 2, 3, 4].map((x) => `vec2<i32>(${x}, 0)`).join(', ')})`,
        );
      default:
        return this.addInput(choice, 'f32');
    }
  }

  private addOperation(result: string): void {
    const { operation, body } = this;
    if (operation === 'store') this.addInput('texel', result);
    const operands = this.operands.join(', ');
    if (operation === 'store') body.push(`texture_store ${operands}`);
    else if (operation === 'atomic')
      body.push(`%1 = texel_pointer ${operands}`, '%2 = atomic_add %1, 1u', 'store %result, %2');
    else if (!this.choices.includes('sparse')) body.push(`%1 = texture_${operation} ${operands}`, 'store %result, %1');
    else {
      this.declarations.push(`struct $Sparse { status: u32; texel: ${result} }`);
      body.push(
        `%1: $Sparse = texture_${operation} ${operands}`,
        '%2 = extract %1, 0u; %3 = is_resident %2; %4 = extract %1, 1u',
        'if %3 { store %result, %4 }',
      );
    }
  }
}

/** Every operation on every form of texture, with every combination of the operands that it may take. */
export function textureOverloads(): TextureOverload[] {
  return textureForms().flatMap((texture) =>
    (Object.entries(choicesFor(texture)) as [TextureOperation, Choices[]][]).flatMap(([operation, all]) =>
      all.map((choices) => ({
        title: [operation, typeOf(texture), ...choices].join(' '),
        operation,
        texture,
        choices,
        coordinateCount: coordinateCounts[texture.dimension],
        source: new SourceBuilder(operation, texture, choices).build(),
      })),
    ),
  );
}

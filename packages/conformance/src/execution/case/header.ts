// Turns the directives of a case into what the host gives the shader and what must come back.
import {
  type Descriptor,
  type DescriptorType,
  levelsOf,
  type Memory,
  type Setup,
  type Slot,
  type Specialization,
} from '../../judges/dispatch.js';
import { oneOf, parseExtent, parseFormat, parseSampler, parseShape, parseSlot } from './arguments.js';
import { atLine, type Directive, readDirectives } from './directives.js';
import { filler, NotationError, valueOf, type Word } from './values.js';

/** What one memory must hold after the run. Words beyond the list must be untouched. */
export interface Expectation {
  readonly label: string;
  readonly before: readonly number[];
  words: readonly Word[];
}

export interface Header {
  readonly setup: Setup;
  /** One for each memory. */
  readonly expectations: readonly Expectation[];
  /** The specialisations, as the compiler takes them. */
  readonly overrides: Readonly<Record<string, number | boolean>>;
  /** The words of each override that the case sets by name. Only a translation can say which id it has. */
  readonly namedOverrides: ReadonlyMap<string, readonly number[]>;
  /** The routes whose target cannot express the shader. */
  readonly refusedBy: readonly string[];
  /** The routes whose target cannot promise the results, so that the output must say so in a warning. */
  readonly warnedBy: readonly string[];
  /** The routes, or the reference, on which a tool that only we use, such as vkd3d, turns right code into wrong results. */
  readonly misjudgedBy: readonly string[];
}

/** An output is this many words longer than its values, so that a write past their end shows. */
const guardWords = 4;

const bitsOf = (words: readonly Word[]): number[] => words.map(({ bits }) => bits);

class HeaderBuilder {
  readonly memories: Memory[] = [];
  readonly descriptors: Descriptor[] = [];
  readonly pushConstants: number[] = [];
  readonly specializations: Specialization[] = [];
  workgroups: Setup['workgroups'] = [1, 1, 1];
  readonly expectations: Expectation[] = [];
  readonly overrides: Record<string, number | boolean> = {};
  readonly namedOverrides = new Map<string, readonly number[]>();
  readonly refusedBy: string[] = [];
  readonly warnedBy: string[] = [];
  readonly misjudgedBy: string[] = [];

  buffer(type: DescriptorType, { args, words }: Directive): void {
    this.addMemory(type, args[0], { words: bitsOf(words) });
  }

  texels(type: DescriptorType, { args, words }: Directive): void {
    this.addMemory(type, args[0], { words: bitsOf(words), format: parseFormat(args[1]) });
  }

  image(type: DescriptorType, { args, words }: Directive): void {
    const [format, image] = [parseFormat(args[1]), parseShape(args.slice(2))];
    const needed = levelsOf(image, format).reduce((sum, { wordCount }) => sum + wordCount, 0);
    if (words.length !== needed) throw new NotationError(`the image holds ${needed} words, not ${words.length}`);
    this.addMemory(type, args[0], { words: bitsOf(words), format, image });
  }

  output(directive: Directive): void {
    const words = new Array<number>(directive.words.length + guardWords).fill(filler);
    this.addMemory('storage', directive.args[0], { words });
    this.expect(directive);
  }

  expect({ args, words }: Directive): void {
    const memory = this.descriptors[this.indexOf(parseSlot(args[0]))]?.memory;
    if (memory === undefined) throw new NotationError(`no buffer or image is at binding ${args[0]} so far`);
    const expectation = this.expectations[memory];
    if (expectation.words.length > 0) throw new NotationError(`binding ${args[0]} already has expected values`);
    if (words.length > expectation.before.length) throw new NotationError(`binding ${args[0]} is not that long`);
    expectation.words = words;
  }

  /** A sampler at the binding of a texture makes it a combined image sampler. */
  sampler({ args }: Directive): void {
    const [slot, sampler] = [parseSlot(args[0]), parseSampler(args.slice(1))];
    const index = this.indexOf(slot);
    const texture = this.descriptors[index];
    if (texture?.type === 'texture') this.descriptors[index] = { ...texture, type: 'combined', sampler };
    else this.addDescriptor({ type: 'sampler', ...slot, sampler });
  }

  override({ args: [key], words }: Directive): void {
    if (!key || words.length !== (words[0]?.type === 'f64' ? 2 : 1)) {
      throw new NotationError('an override takes an id or a name, and one value');
    }
    if (/^\d+$/.test(key)) this.specializations.push({ id: Number(key), words: bitsOf(words) });
    else this.namedOverrides.set(key, bitsOf(words));
    this.overrides[key] = valueOf(words);
  }

  private addMemory(type: DescriptorType, slot: string, memory: Memory): void {
    if (memory.words.length === 0) throw new NotationError('the values are missing');
    this.addDescriptor({ type, ...parseSlot(slot), memory: this.memories.length });
    this.memories.push(memory);
    this.expectations.push({ label: `binding ${slot}`, before: memory.words, words: [] });
  }

  private addDescriptor(descriptor: Descriptor): void {
    if (this.indexOf(descriptor) >= 0) throw new NotationError('this binding is taken');
    const { element } = descriptor;
    if (element > 0 && this.indexOf({ ...descriptor, element: element - 1 }) < 0) {
      throw new NotationError(`element ${element - 1} must come first`);
    }
    this.descriptors.push(descriptor);
  }

  private indexOf({ group, binding, element }: Slot): number {
    return this.descriptors.findIndex((at) => at.group === group && at.binding === binding && at.element === element);
  }
}

const actions: Record<string, (builder: HeaderBuilder, directive: Directive) => unknown> = {
  uniform: (builder, directive) => builder.buffer('uniform', directive),
  storage: (builder, directive) => builder.buffer('storage', directive),
  texels: (builder, directive) => builder.texels('texels', directive),
  storage_texels: (builder, directive) => builder.texels('storage_texels', directive),
  texture: (builder, directive) => builder.image('texture', directive),
  image: (builder, directive) => builder.image('image', directive),
  sampler: (builder, directive) => builder.sampler(directive),
  output: (builder, directive) => builder.output(directive),
  expect: (builder, directive) => builder.expect(directive),
  override: (builder, directive) => builder.override(directive),
  push: (builder, { words }) => builder.pushConstants.push(...bitsOf(words)),
  workgroups: (builder, { args }) => (builder.workgroups = parseExtent(args[0])),
  refused: (builder, { args }) => builder.refusedBy.push(...args),
  warned: (builder, { args }) => builder.warnedBy.push(...args),
  misjudged: (builder, { args }) => builder.misjudgedBy.push(...args),
};

/** Throws a `NotationError` that names the line. */
export function parseHeader(text: string): Header {
  const builder = new HeaderBuilder();
  for (const directive of readDirectives(text)) {
    atLine(directive.line, () => actions[oneOf(directive.name, Object.keys(actions))](builder, directive));
  }
  const { expectations, overrides, namedOverrides, refusedBy, warnedBy, misjudgedBy, ...setup } = builder;
  if (!expectations.some(({ words }) => words.some(({ match }) => match !== 'untouched'))) {
    throw new NotationError('the case expects nothing');
  }
  return { setup, expectations, overrides, namedOverrides, refusedBy, warnedBy, misjudgedBy };
}

// What a Vulkan host sees of a module, as lines of text that do not depend on ids or on the SPIR-V version.
import { type Line, Listing } from './listing.js';

type Decorations = Map<string, string>;

const access = ['NonWritable', 'NonReadable', 'Coherent', 'Volatile', 'Aliased'];
const interpolation = ['Flat', 'NoPerspective', 'Centroid', 'Sample', 'PerVertexKHR'];

function pick(decorations: Decorations, names: string[]): string[] {
  return names.filter((name) => decorations.has(name)).map((name) => `${name} ${decorations.get(name)}`.trim());
}

function join(...parts: (string | string[] | undefined)[]): string {
  return parts.flat().filter(Boolean).join(' ');
}

/** The facts that only one of two modules has, after a minus or a plus. */
export function differences(before: HostView, after: HostView): string[] {
  const onlyIn = (view: HostView, other: HostView): string[] =>
    view.facts.filter((fact) => !other.facts.includes(fact) && !view.idleBuiltins.has(fact));
  return [...onlyIn(before, after).map((fact) => `- ${fact}`), ...onlyIn(after, before).map((fact) => `+ ${fact}`)];
}

export class HostView {
  private readonly listing: Listing;
  readonly facts: string[];
  /** The facts about built-ins that no code names, and that make no difference to the pipeline. */
  readonly idleBuiltins = new Set<string>();

  constructor(words: Uint32Array | Uint8Array) {
    const listing = (this.listing = new Listing(words));
    const specializable = listing.lines.filter(({ id }) => id && listing.decorationsOf(id).has('SpecId'));
    this.facts = [
      ...listing.all('Variable').flatMap((variable) => this.resource(variable)),
      ...specializable.map((constant) => this.specializationConstant(constant)),
      ...listing.all('EntryPoint').flatMap((entry) => this.entryPoint(entry)),
      ...['NoContraction', 'NonUniform'].filter((name) =>
        listing.all('Decorate').some((line) => line.operands[1] === name),
      ),
    ].sort();
  }

  private pointeeOf({ operands }: Line): string {
    return this.listing.at(operands[0]).operands[1];
  }

  private value(id: string): string {
    const { op, operands } = this.listing.at(id);
    const specId = this.listing.decorationsOf(id).get('SpecId');
    if (specId) return `spec${specId}`;
    return op === 'SpecConstantOp' ? 'expression' : operands[1];
  }

  private specializationConstant({ id, op, operands: [type, value] }: Line): string {
    const name = this.listing.decorationsOf(id).get('Name');
    return join(this.value(id), name, this.type(type), value ?? op);
  }

  /** `inherited` are the access decorations that hold for every member. */
  private type(id: string, inherited: Decorations = new Map()): string {
    const { op, operands } = this.listing.at(id);
    const [first, ...rest] = operands;
    const stride = pick(this.listing.decorationsOf(id), ['ArrayStride']);
    switch (op) {
      case 'TypeInt':
        return `${rest[0] === '1' ? 'i' : 'u'}${first}`;
      case 'TypeFloat':
        return `f${first}`;
      case 'TypeVector':
      case 'TypeMatrix':
        return `${this.type(first)}x${rest[0]}`;
      case 'TypeArray':
      case 'TypeRuntimeArray':
        return `${this.type(first, inherited)}[${join(
          rest.map((length) => this.value(length)),
          stride,
        )}]`;
      case 'TypeImage':
        // Vulkan ignores the depth operand, and the format of a sampled image.
        return `image(${join(this.type(first), rest.slice(0, rest[4] === '1' ? 5 : 6).toSpliced(1, 1))})`;
      case 'TypeSampledImage':
        // One of a buffer is bound as a plain texel buffer.
        return this.type(first).includes('Buffer') ? this.type(first) : `combined(${this.type(first)})`;
      case 'TypeStruct':
        return `{${operands.map((member, index) => this.member(id, index, member, inherited)).join(', ')}}`;
      default:
        return op.slice(4).toLowerCase();
    }
  }

  private member(struct: string, index: number, id: string, inherited: Decorations): string {
    const all = new Map([...inherited, ...this.listing.decorationsOf(struct, index)]);
    const type = this.type(id);
    const matrix = /^f\d+x\dx\d/.test(type) ? ['MatrixStride', 'RowMajor'] : [];
    return join(all.get('Name'), type, pick(all, ['Offset', ...matrix, ...access]));
  }

  private resource(variable: Line): string[] {
    const { listing } = this;
    const storageClass = variable.operands[1];
    const decorations = listing.decorationsOf(variable.id);
    if (!/^(Uniform|UniformConstant|StorageBuffer|PushConstant)$/.test(storageClass)) return [];
    let held = listing.at(this.pointeeOf(variable));
    while (held.op.endsWith('Array')) held = listing.at(held.operands[0]);
    const kind = listing.decorationsOf(held.id).has('BufferBlock') ? 'StorageBuffer' : storageClass;
    const own = new Map([...decorations].filter(([name]) => access.includes(name) && kind !== 'Uniform'));
    const slot = `${decorations.get('DescriptorSet') ?? 0}:${decorations.get('Binding')}`;
    return [
      join(
        kind === 'PushConstant' ? kind : [slot, kind],
        decorations.get('Name'),
        held.op === 'TypeStruct' ? listing.decorationsOf(held.id).get('Name') : undefined,
        this.type(this.pointeeOf(variable), own),
        pick(decorations, ['InputAttachmentIndex', ...(held.op === 'TypeStruct' ? [] : access)]),
      ),
    ];
  }

  private entryPoint({ operands: [model, id, name, ...listed] }: Line): string[] {
    const modes = [...this.listing.all('ExecutionMode'), ...this.listing.all('ExecutionModeId')]
      .filter(({ operands }) => operands[0] === id)
      .map(({ operands }) => operands.slice(1));
    const size = modes.find(([mode]) => mode.startsWith('LocalSize'));
    const title = join(model, name);
    return [
      join(title, model === 'GLCompute' ? this.workgroupSize(size?.slice(1) ?? []) : ''),
      ...modes.filter((mode) => mode !== size).map((mode) => join(title, mode)),
      ...listed.flatMap((variable) => this.interfaceOf(this.listing.at(variable), title)),
    ];
  }

  private workgroupSize(operands: string[]): string {
    const { listing } = this;
    const builtin = listing.lines.find(({ id }) => id && listing.decorationsOf(id).get('BuiltIn') === 'WorkgroupSize');
    const sizes = builtin ? builtin.operands.slice(1) : operands;
    return join(
      'LocalSize',
      sizes.map((size) => (size.startsWith('%') ? this.value(size) : size)),
    );
  }

  /** One line for each location and built-in. */
  private interfaceOf(variable: Line, entry: string): string[] {
    const { listing } = this;
    const direction = variable.operands[1];
    if (direction !== 'Input' && direction !== 'Output') return [];
    const isVarying = entry.startsWith('Vertex') === (direction === 'Output');
    const facts: string[] = [];
    let location = 0;
    const visit = (id: string, own: Decorations, outer: Decorations, member?: number): void => {
      const all = new Map([...outer, ...own]);
      const { op, operands } = listing.at(id);
      location = Number(own.get('Location') ?? location);
      if (all.has('BuiltIn')) {
        const fact = join(entry, direction, all.get('BuiltIn'), pick(all, ['Invariant']));
        facts.push(fact);
        // These two turn on sample shading by being listed.
        if (!/Sample(Id|Position)/.test(fact) && !this.isUsed(variable, member)) this.idleBuiltins.add(fact);
      } else if (op === 'TypeStruct') {
        operands.forEach((type, index) => visit(type, listing.decorationsOf(id, index), all, index));
      } else if (op === 'TypeArray' || op === 'TypeMatrix') {
        const count = op === 'TypeArray' ? listing.at(operands[1]).operands[1] : operands[1];
        const isOverVertices = all.has('PerVertexKHR') && id === this.pointeeOf(variable);
        for (let left = isOverVertices ? 1 : Number(count); left > 0; left--) visit(operands[0], new Map(), all);
      } else {
        const place = ['Component', 'Index'].map((name) => all.get(name) ?? '0');
        const qualifiers = pick(all, ['Invariant', ...(isVarying ? interpolation : [])]);
        const [scalar, count = '1'] = this.type(id).split('x');
        // Four 64-bit components fill two locations.
        const counts = scalar.endsWith('64') && count > '2' ? [2, Number(count) - 2] : [count];
        for (const each of counts)
          facts.push(join(entry, direction, [location++, ...place].join('.'), `${scalar}x${each}`, qualifiers));
      }
    };
    visit(this.pointeeOf(variable), listing.decorationsOf(variable.id), new Map());
    return facts;
  }

  private isUsed(variable: Line, member: number | undefined): boolean {
    const { lines } = this.listing;
    if (variable.operands.length > 2 && member === undefined) return true;
    return lines.slice(lines.findIndex(({ op }) => op === 'Function')).some(({ op, operands }) => {
      if (!operands.includes(variable.id)) return false;
      return member === undefined || !op.endsWith('AccessChain') || this.value(operands[2]) === String(member);
    });
  }
}

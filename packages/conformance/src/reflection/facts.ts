// What reflection tools can be compared on, as lines of text. Resources go by their bindings and members by their
// places, since each tool names things in its own way.
import type { ReflectedData, Reflection } from '@shader/compiler';

export class Facts {
  readonly lines = new Set<string>();

  binding(owner: string, kind: string): void {
    this.lines.add(`${owner} is ${kind}`);
  }

  number(path: string, what: 'offset' | 'array stride' | 'matrix stride' | 'size', value: number): void {
    this.lines.add(`${path} has ${what} ${value}`);
  }

  rowMajor(path: string): void {
    this.lines.add(`${path} is row-major`);
  }

  location(entryPoint: string, direction: 'input' | 'output', location: number): void {
    this.lines.add(`${entryPoint} has an ${direction} at ${location}`);
  }
}

export const pushConstantsOwner = 'push constants';

export function ownerOf(group: number, binding: number): string {
  return `${group}:${binding}`;
}

/** Which facts a peer tells. */
export interface Coverage {
  readonly matrices: boolean;
  /** Those of structs, unless they end in a runtime-sized array, which we count as one element and peers as none. */
  readonly sizes: boolean;
}

export function factsOf({ resources, pushConstants, entryPoints }: Reflection, coverage: Coverage): Facts {
  const facts = new Facts();
  for (const { group, binding, kind, type } of resources) {
    facts.binding(ownerOf(group, binding), kind);
    if (type.kind !== 'texture' && type.kind !== 'sampler') addLayout(facts, ownerOf(group, binding), type, coverage);
  }
  for (const { type } of pushConstants) addLayout(facts, pushConstantsOwner, type, coverage);
  for (const { name, inputs, outputs } of entryPoints) {
    for (const { location } of inputs) facts.location(name, 'input', location);
    for (const { location } of outputs) facts.location(name, 'output', location);
  }
  return facts;
}

/** Of arrays of arrays, the peers give only the outer stride. */
function addLayout(facts: Facts, path: string, type: ReflectedData, coverage: Coverage): void {
  if (type.kind === 'array') facts.number(path, 'array stride', type.stride);
  while (type.kind === 'array') type = type.element;
  if (type.kind === 'matrix' && coverage.matrices) {
    facts.number(path, 'matrix stride', type.stride);
    if (type.rowMajor) facts.rowMajor(path);
  }
  if (type.kind !== 'struct') return;
  const last = type.members.at(-1)?.type;
  if (coverage.sizes && !(last?.kind === 'array' && last.count === null)) facts.number(path, 'size', type.size);
  for (const [index, member] of type.members.entries()) {
    facts.number(`${path}.${index}`, 'offset', member.offset);
    addLayout(facts, `${path}.${index}`, member.type, coverage);
  }
}

/** A line for each fact that only one side has. */
export function differences(ours: Facts, theirs: Facts): string[] {
  const only = (side: string, one: Facts, other: Facts): string[] =>
    [...one.lines].filter((line) => !other.lines.has(line)).map((line) => `${side}: ${line}`);
  return [...only('only we say', ours, theirs), ...only('only the peer says', theirs, ours)];
}

// What `spirv-cross --reflect` says of a module.
import { Decoration, Opcode } from '@shader/spirv';
import type { Shader } from '../shaders/shader.js';
import { installDebianPackages } from '../tools/install.js';
import { run } from '../tools/run.js';
import { Facts, ownerOf, pushConstantsOwner } from './facts.js';
import type { ReflectingPeer } from './peers.js';

interface Declared {
  /** A GLSL type, or the key of a struct. */
  readonly type: string;
  readonly array?: readonly number[];
  readonly location?: number;
  readonly set?: number;
  readonly binding?: number;
  readonly offset?: number;
  readonly array_stride?: number;
  readonly matrix_stride?: number;
  readonly row_major?: boolean;
}

const headerWords = 5;

const kinds = {
  ubos: 'uniform',
  ssbos: 'storage',
  textures: 'combined',
  separate_images: 'texture',
  separate_samplers: 'sampler',
  images: 'storage_texture',
  subpass_inputs: 'input_attachment',
};

interface Report extends Partial<Record<keyof typeof kinds | 'inputs' | 'outputs' | 'push_constants', Declared[]>> {
  readonly entryPoints: readonly { readonly name: string }[];
  readonly types?: Readonly<Record<string, { readonly members: readonly Declared[] }>>;
}

export const spirvCross: ReflectingPeer = {
  name: 'SPIRV-Cross',
  language: 'spirv',
  coverage: { matrices: true, sizes: false },
  async load() {
    await installDebianPackages(['spirv-cross']);
    return reflectModule;
  },
};

async function reflectModule({ bytes, entryPoints }: Shader): Promise<Facts | undefined> {
  // It reports the inputs and outputs of one entry point.
  if (entryPoints.length !== 1) return undefined;
  const { ok, stdout } = await run('spirv-cross', ['-', '--reflect'], {}, bytes);
  return ok ? factsOfReport(JSON.parse(stdout.toString()), perVertexLocations(bytes)) : undefined;
}

/** The outermost array of a per-vertex input takes no locations, and the report does not say which inputs those are. */
function perVertexLocations(bytes: Uint8Array): Set<number> {
  const words = new Uint32Array(bytes.slice().buffer);
  const locations = new Map<number, number>();
  const perVertex: number[] = [];
  for (let at = headerWords; at < words.length; at += words[at] >>> 16) {
    if ((words[at] & 0xffff) !== Opcode.Decorate) continue;
    if (words[at + 2] === Decoration.Location) locations.set(words[at + 1], words[at + 3]);
    if (words[at + 2] === Decoration.PerVertexKHR) perVertex.push(words[at + 1]);
  }
  return new Set(perVertex.flatMap((id) => locations.get(id) ?? []));
}

function factsOfReport(report: Report, perVertex: ReadonlySet<number>): Facts {
  const facts = new Facts();
  for (const [list, kind] of Object.entries(kinds)) {
    for (const { type, set = 0, binding = 0 } of report[list as keyof typeof kinds] ?? []) {
      const texelBuffer = list === 'images' ? 'storage_texel_buffer' : 'texel_buffer';
      facts.binding(ownerOf(set, binding), type.endsWith('Buffer') ? texelBuffer : kind);
      addMembers(facts, report, ownerOf(set, binding), type);
    }
  }
  for (const { type } of report.push_constants ?? []) addMembers(facts, report, pushConstantsOwner, type);
  for (const direction of ['input', 'output'] as const) {
    const add = (location: number): void => facts.location(report.entryPoints[0].name, direction, location);
    for (const variable of report[`${direction}s`] ?? []) {
      // It lists the outermost dimension last.
      const isPerVertex = direction === 'input' && perVertex.has(variable.location ?? -1);
      spread(report, isPerVertex ? { ...variable, array: variable.array?.slice(0, -1) } : variable, 0, add);
    }
  }
  return facts;
}

function addMembers(facts: Facts, report: Report, owner: string, type: string): void {
  for (const [index, member] of report.types?.[type]?.members.entries() ?? []) {
    const path = `${owner}.${index}`;
    facts.number(path, 'offset', member.offset ?? NaN);
    if (member.array_stride) facts.number(path, 'array stride', member.array_stride);
    if (member.matrix_stride) facts.number(path, 'matrix stride', member.matrix_stride);
    if (member.row_major) facts.rowMajor(path);
    addMembers(facts, report, path, member.type);
  }
}

/** Adds the locations that a variable or a member takes, and gives the one after them. */
function spread(report: Report, declared: Declared, next: number, add: (location: number) => void): number {
  const { type, array = [], location = next } = declared;
  const members = report.types?.[type]?.members;
  const columns = Number(/mat(\d)/.exec(type)?.[1] ?? 1);
  next = location;
  for (let left = array.reduce((product, count) => product * count, columns); left > 0; left--) {
    if (members) for (const member of members) next = spread(report, member, next, add);
    else add(next++);
  }
  return next;
}

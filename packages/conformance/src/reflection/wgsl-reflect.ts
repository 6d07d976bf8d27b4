// What the npm package `wgsl_reflect` says of a WGSL file.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installNpmPackages } from '../tools/install.js';
import { Facts, ownerOf, pushConstantsOwner } from './facts.js';
import type { ReflectingPeer } from './peers.js';

interface TypeInfo {
  readonly name: string;
  readonly size: number;
  readonly isArray: boolean;
  readonly count?: number;
  readonly stride?: number;
  readonly format?: TypeInfo;
  readonly members?: readonly { readonly offset: number; readonly type: TypeInfo }[];
}

interface VariableInfo {
  readonly group: number;
  readonly binding: number;
  readonly type: TypeInfo;
}

interface Port {
  readonly locationType: string;
  readonly location: number;
}

interface Report extends Record<'uniforms' | 'storage' | 'textures' | 'samplers' | 'immediates', VariableInfo[]> {
  readonly entry: Record<string, readonly { name: string; inputs: readonly Port[]; outputs: readonly Port[] }[]>;
}

/** Installs the package if need be. The function that it gives throws on what it cannot parse. */
export async function loadWgslReflect(): Promise<(code: string) => Report> {
  const folder = await installNpmPackages('wgsl-reflect', ['wgsl_reflect@1.6.0']);
  const file = path.join(folder, 'node_modules/wgsl_reflect/wgsl_reflect.module.js');
  const { WgslReflect }: { WgslReflect: new (code: string) => Report } = await import(pathToFileURL(file).href);
  return (code) => new WgslReflect(code);
}

export const wgslReflect: ReflectingPeer = {
  name: 'wgsl_reflect',
  language: 'wgsl',
  coverage: { matrices: false, sizes: true },
  async load() {
    const reflect = await loadWgslReflect();
    return async ({ wgsl }) => {
      let report: Report;
      try {
        report = reflect(wgsl?.text as string);
      } catch {
        return undefined;
      }
      // It takes the name of WGSL's `buffer` type for an unknown type of no size.
      return report.storage.some(({ type }) => type.name === 'buffer') ? undefined : factsOfReport(report);
    };
  },
};

function factsOfReport({ uniforms, storage, textures, samplers, immediates, entry }: Report): Facts {
  const facts = new Facts();
  const lists = { uniform: uniforms, storage, texture: textures, sampler: samplers };
  for (const [kind, list] of Object.entries(lists)) {
    for (const { group, binding, type } of list) {
      const special = /^texture_(storage|external)/.exec(type.name);
      facts.binding(ownerOf(group, binding), special ? `${special[1]}_texture` : kind);
      addLayout(facts, ownerOf(group, binding), type);
    }
  }
  for (const { type } of immediates) addLayout(facts, pushConstantsOwner, type);
  for (const { name, inputs, outputs } of Object.values(entry).flat()) {
    for (const port of inputs) if (port.locationType === 'location') facts.location(name, 'input', port.location);
    for (const port of outputs) if (port.locationType === 'location') facts.location(name, 'output', port.location);
  }
  return facts;
}

function addLayout(facts: Facts, owner: string, type: TypeInfo): void {
  if (type.isArray) facts.number(owner, 'array stride', type.stride ?? NaN);
  while (type.isArray && type.format) type = type.format;
  if (!type.members) return;
  if (type.members.at(-1)?.type.count !== 0) facts.number(owner, 'size', type.size);
  for (const [index, member] of type.members.entries()) {
    facts.number(`${owner}.${index}`, 'offset', member.offset);
    addLayout(facts, `${owner}.${index}`, member.type);
  }
}

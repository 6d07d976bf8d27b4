// Gives a subject all that it is drawn from. Our reader says what the shaders take; the seed says what they get.
import { read } from '@shader/compiler';
import { type EntryPoint, findStaticUses, type GlobalVariable, type Module, type StaticUses } from '@shader/ir';
import type { NumericKind } from '@shader/types';
import type { Format } from '../../judges/dispatch.js';
import type { Range } from '../header.js';
import { isWgsl, type Output, type Picture, type Stage, type Subject } from '../picture.js';
import { pictureSize } from './images.js';
import { type Attribute, positionLocation, seedMesh } from './mesh.js';
import { makeRelay, relayLocation } from './relay.js';
import { seedResources } from './resources.js';
import { hasLeastLevel, maySampleApart } from './sampling.js';
import { SceneError, Seeder } from './seeder.js';

/** The base vertex and the base instance of every draw. */
const bases = [3, 2] as const;

/** By the number of channels that are written, which WebGPU wants no fewer of than the target has. */
const targetFormats: Record<NumericKind, readonly Format[]> = {
  float: ['r32f', 'rg32f', 'rg32f', 'rgba32f'],
  int: ['r32i', 'rg32i', 'rg32i', 'rgba32i'],
  uint: ['r32ui', 'rg32ui', 'rg32ui', 'rgba32ui'],
  bool: [],
};

interface Interface extends StaticUses {
  readonly module: Module;
  readonly entry: EntryPoint;
  readonly inputs: readonly GlobalVariable[];
}

export function compose(subject: Subject, seed: number): Picture {
  const { name, isOwn, header, fragment, vertex } = subject;
  const seeder = new Seeder(seed);
  const last = interfaceOf(fragment, 'fragment');
  const first = vertex && interfaceOf(vertex, 'vertex');
  const needs = { isWgsl: isWgsl(subject), isPinned: !isOwn && maySampleApart(last.module) };
  const { written, ...resources } = seedResources(seeder, first ? [last, first] : [last], needs);
  const attributes = first ? ownAttributes(first.inputs, header.ranges) : relayAttributes(last.inputs, header.ranges);
  const isResolved = header.samples > 1;
  const outputs = last.entry.outputs.filter(({ data }) => !data.builtin);
  return {
    name,
    isOwn,
    header: hasLeastLevel(last.module) ? { ...header, misjudgedBy: [...header.misjudgedBy, 'hlsl'] } : header,
    fragment,
    vertex: vertex ?? makeRelay(last.inputs, isWgsl(subject) ? 'wgsl' : 'spirv'),
    setup: { ...resources, specializations: [], workgroups: [1, 1, 1], bases },
    frame: {
      size: pictureSize,
      samples: header.samples,
      isYDown: header.flipY && !isWgsl(subject),
      mesh: seedMesh(seeder, attributes, bases[0]),
      instances: header.instances,
      targets: targetsOf(outputs, isResolved, isWgsl(subject)),
      observed: written,
    },
    outputs: outputs.map(describeOutput),
    writesDepth: last.entry.outputs.some(({ data }) => data.builtin === 'frag_depth'),
  };
}

function interfaceOf({ input, entryPoint }: Stage, stage: EntryPoint['stage']): Interface {
  const module = read(input, { entryPoint });
  const entry = module.entryPoints.find((each) => each.stage === stage);
  if (!entry) throw new SceneError(`'${entryPoint}' is not a ${stage} shader`);
  return {
    ...findStaticUses(module, [entry])[0],
    module,
    entry,
    inputs: entry.inputs.filter(({ data }) => !data.builtin),
  };
}

function numericOf({ type }: GlobalVariable): NumericKind {
  return type.element.numeric ?? 'float';
}

function attributeFor(input: GlobalVariable, location: number, ranges: Record<number, Range>): Attribute {
  return { location, numeric: numericOf(input), range: ranges[input.data.location] };
}

function ownAttributes(inputs: readonly GlobalVariable[], ranges: Record<number, Range>): Attribute[] {
  const attributes = inputs.map((input) => attributeFor(input, input.data.location, ranges));
  return [...new Map(attributes.map((attribute) => [attribute.location, attribute])).values()];
}

function relayAttributes(inputs: readonly GlobalVariable[], ranges: Record<number, Range>): Attribute[] {
  const varyings = inputs.map((input, index) => attributeFor(input, relayLocation(index), ranges));
  return [{ location: positionLocation, numeric: 'float' }, ...varyings];
}

function targetsOf(outputs: readonly GlobalVariable[], isResolved: boolean, isWgsl: boolean): (Format | null)[] {
  if (outputs.some(({ data }) => data.blendSource > 0)) throw new SceneError('pictures are drawn without blending');
  const count = Math.max(-1, ...outputs.map(({ data }) => data.location)) + 1;
  return Array.from({ length: count }, (_, location) => {
    const sharers = outputs.filter(({ data }) => data.location === location);
    if (sharers.length === 0) return null;
    const width = Math.max(...sharers.map(({ data, type }) => data.component + type.element.count));
    // No format has three channels. Vulkan lets three be written to four.
    return isResolved ? 'rgba16f' : targetFormats[numericOf(sharers[0])][width === 3 && !isWgsl ? 3 : width - 1];
  });
}

function describeOutput({ name, type, data: { location, component } }: GlobalVariable): Output {
  const channels = Array.from({ length: type.element.count }, (_, index) => component + index);
  return { name: name || `location ${location}`, location, channels };
}

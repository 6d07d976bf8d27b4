// The inputs and outputs at locations. Variables that share a location share one vector.
import { type GlobalVariable, sortList, type Stage } from '@shader/ir';
import { isInteger, scalarOf, scalarOrVector } from '@shader/types';
import { indexLiteral } from '../print/literals.js';
import { interfaceName } from '../print/names.js';
import type { Writer } from '../writer.js';
import type { Slot } from './signature.js';

export interface Location extends Slot {
  readonly sharers: readonly GlobalVariable[];
  /** The components that the sharers take together. */
  readonly width: number;
}

function slotOf({ data }: GlobalVariable): number {
  return data.location * 2 + data.blendSource;
}

/** The locations that some of the variables are at, in ascending order. */
export function locationsOf(writer: Writer, stage: Stage, variables: readonly GlobalVariable[]): Location[] {
  const located = sortList(
    variables.filter(({ data }) => !data.builtin),
    (a, b) => slotOf(a) - slotOf(b),
  );
  const isDualSource = located.some(({ data }) => data.blendSource > 0);
  if (isDualSource) checkDualSource(writer, located);
  const groups: GlobalVariable[][] = [];
  located.forEach((variable, index) => {
    if (index > 0 && slotOf(located[index - 1]) === slotOf(variable)) groups[groups.length - 1].push(variable);
    else groups.push([variable]);
  });
  return groups.map((sharers) => describeLocation(writer, stage, sharers, isDualSource));
}

function checkDualSource(writer: Writer, outputs: readonly GlobalVariable[]): void {
  const [first] = outputs;
  const isPair = outputs.every(
    (each, index) => slotOf(each) === index && each.type === first.type && each.data.component === first.data.component,
  );
  if (outputs.length !== 2 || !isPair)
    writer.unsupported('dual-source blending other than of two outputs of one type at location 0');
  writer.enable('dual_source_blending');
}

function describeLocation(
  writer: Writer,
  stage: Stage,
  sharers: readonly GlobalVariable[],
  isDualSource: boolean,
): Location {
  const first = (writer.current = sharers[0]);
  const { location, blendSource } = first.data;
  if (sharers.some(({ data }) => data.interpolation === 'per_vertex')) writer.unsupported('per-vertex inputs');
  const scalar = scalarOf(first.type.element);
  const interpolation = interpolationOf(stage, first);
  let width = 0;
  for (const sharer of sharers) {
    if (scalarOf(sharer.type.element) !== scalar || interpolationOf(stage, sharer) !== interpolation)
      writer.unsupported('location that holds two types, or is interpolated in two ways');
    width = Math.max(width, sharer.data.component + sharer.type.element.count);
  }
  const isColor = stage === 'fragment' && first.type.space === 'output';
  // WebGPU wants every channel of a target written, and the targets that Vulkan writes three to have four.
  if (isColor && width === 3) width = 4;
  return {
    attributes: `@location(${indexLiteral(location)})${isDualSource ? ` @blend_src(${blendSource})` : interpolation}`,
    name: interfaceName(first) || (isColor ? `color${location > 0 ? `_${location}` : ''}` : `location_${location}`),
    type: writer.types.name(scalarOrVector(scalar, width)),
    sharers,
    width,
  };
}

function interpolationOf(stage: Stage, { type, data: { interpolation, sampling } }: GlobalVariable): string {
  if (stage !== (type.space === 'input' ? 'fragment' : 'vertex')) return '';
  if (interpolation === 'flat' || isInteger(type.element)) return ' @interpolate(flat)';
  if (sampling !== 'center') return ` @interpolate(${interpolation}, ${sampling})`;
  return interpolation === 'linear' ? ' @interpolate(linear)' : '';
}

// The attributes that make a member, a parameter or a result part of a pipeline stage's interface.
import type { Builtin, Interpolation, Mode, Sampling } from '@shader/ir';
import { bool, f32, isScalarOrVector, type Type, u32, vectorType } from '@shader/types';
import type { EnableExtension, LanguageExtension } from '@shader/wgsl';
import type { Span } from '../source.js';
import type { Attribute } from '../syntax/ast.js';
import type { AttributeName } from '../syntax/attribute-forms.js';
import { type Attributes, numberArgument } from './attributes.js';
import { pickWord } from './directives.js';
import type { Resolver } from './resolver.js';
import { typeName, type WgslType } from './types.js';

export const ioAttributeNames: readonly AttributeName[] = [
  'builtin',
  'location',
  'blend_src',
  'interpolate',
  'invariant',
];

/** The built-in values that the IR lacks, and that are computed from others. */
export type LinearIndex = 'global_invocation_index' | 'workgroup_index';

interface BuiltinValue {
  /** The stages that read it and those that write it, each by its first letter. */
  readonly readIn: string;
  readonly writtenIn: string;
  readonly type: 'u32' | 'vec3<u32>' | 'vec4<f32>' | 'f32' | 'bool' | 'array<f32, N>';
  readonly enable?: EnableExtension;
  readonly extension?: LanguageExtension;
}

export const builtinValues = {
  vertex_index: { readIn: 'v', writtenIn: '', type: 'u32' },
  instance_index: { readIn: 'v', writtenIn: '', type: 'u32' },
  clip_distances: { readIn: '', writtenIn: 'v', type: 'array<f32, N>', enable: 'clip_distances' },
  position: { readIn: 'f', writtenIn: 'v', type: 'vec4<f32>' },
  front_facing: { readIn: 'f', writtenIn: '', type: 'bool' },
  frag_depth: { readIn: '', writtenIn: 'f', type: 'f32' },
  primitive_index: { readIn: 'f', writtenIn: '', type: 'u32', enable: 'primitive_index' },
  sample_index: { readIn: 'f', writtenIn: '', type: 'u32' },
  sample_mask: { readIn: 'f', writtenIn: 'f', type: 'u32' },
  local_invocation_id: { readIn: 'c', writtenIn: '', type: 'vec3<u32>' },
  local_invocation_index: { readIn: 'c', writtenIn: '', type: 'u32' },
  global_invocation_id: { readIn: 'c', writtenIn: '', type: 'vec3<u32>' },
  global_invocation_index: { readIn: 'c', writtenIn: '', type: 'u32', extension: 'linear_indexing' },
  workgroup_id: { readIn: 'c', writtenIn: '', type: 'vec3<u32>' },
  workgroup_index: { readIn: 'c', writtenIn: '', type: 'u32', extension: 'linear_indexing' },
  num_workgroups: { readIn: 'c', writtenIn: '', type: 'vec3<u32>' },
  subgroup_invocation_id: { readIn: 'fc', writtenIn: '', type: 'u32', enable: 'subgroups' },
  subgroup_size: { readIn: 'fc', writtenIn: '', type: 'u32', enable: 'subgroups' },
  subgroup_id: { readIn: 'c', writtenIn: '', type: 'u32', enable: 'subgroups', extension: 'subgroup_id' },
  num_subgroups: { readIn: 'c', writtenIn: '', type: 'u32', enable: 'subgroups', extension: 'subgroup_id' },
} as const satisfies Partial<Record<Builtin | LinearIndex, BuiltinValue>>;

type BuiltinName = keyof typeof builtinValues;

const maxClipDistances = 8;

export class IoAttributes {
  builtin: BuiltinName | undefined = undefined;
  depthMode: Mode | undefined = undefined;
  /** -1 where there is none, here and in `blendSource`. */
  location = -1;
  blendSource = -1;
  interpolation: Interpolation = 'perspective';
  sampling: Sampling = 'center';
  isInvariant = false;

  /** `span` is the declaration that has the attributes. */
  constructor(readonly span: Span) {}
}

/** Checks all that does not depend on the stage. */
export function resolveIoAttributes(
  resolver: Resolver,
  attributes: Attributes,
  type: WgslType,
  span: Span,
): IoAttributes {
  const { builtin, location, blend_src: blendSource, interpolate, invariant } = attributes;
  const io = new IoAttributes(span);
  if (builtin) resolveBuiltin(resolver, io, builtin, type);
  if (location) {
    if (!isScalarOrVector(type as Type) || type.numeric === 'bool')
      resolver.fail(location, `'@location' needs a numeric scalar or vector, not '${typeName(type)}'`);
    io.location = numberArgument(resolver, location, 0);
  }
  const needsLocation = blendSource ?? interpolate;
  if (needsLocation && !location) resolver.fail(needsLocation, `'@${needsLocation.name}' needs '@location' beside it`);
  if (blendSource) {
    resolver.requireEnabled('dual_source_blending', blendSource, "'@blend_src'");
    io.blendSource = numberArgument(resolver, blendSource, 0, 1);
  }
  if (interpolate) resolveInterpolation(resolver, io, interpolate, type);
  if (invariant && io.builtin !== 'position')
    resolver.fail(invariant, "'@invariant' applies only to '@builtin(position)'");
  io.isInvariant = invariant !== undefined;
  return io;
}

function resolveBuiltin(resolver: Resolver, io: IoAttributes, attribute: Attribute, type: WgslType): void {
  const [word, depthMode] = attribute.words;
  const name = Object.hasOwn(builtinValues, word.text)
    ? (word.text as BuiltinName)
    : pickWord(resolver, word, Object.keys(builtinValues) as BuiltinName[], 'a built-in value');
  const { type: wanted, enable, extension }: BuiltinValue = builtinValues[name];
  if (enable) resolver.requireEnabled(enable, word, `'${name}'`);
  if (extension) resolver.requireAllowed(extension, word, `'${name}'`);
  if (!isOfType(type, wanted))
    resolver.fail(
      attribute,
      `'${name}' must be of type '${wanted}'${name === 'clip_distances' ? `, with N at most ${maxClipDistances}` : ''}, not '${typeName(type)}'`,
    );
  io.builtin = name;
  if (!depthMode) return;
  if (name !== 'frag_depth') resolver.fail(depthMode, "only 'frag_depth' takes a second argument");
  resolver.requireAllowed('fragment_depth', depthMode, 'a depth mode');
  io.depthMode = `depth_${pickWord(resolver, depthMode, ['less', 'greater'] as const, 'a depth mode')}`;
}

function isOfType(type: WgslType, wanted: BuiltinValue['type']): boolean {
  switch (wanted) {
    case 'array<f32, N>':
      return (
        type.kind === 'array' &&
        type.element === f32 &&
        !type.length &&
        type.count > 0 &&
        type.count <= maxClipDistances
      );
    case 'vec3<u32>':
      return type === vectorType(u32, 3);
    case 'vec4<f32>':
      return type === vectorType(f32, 4);
    default:
      return type === (wanted === 'u32' ? u32 : wanted === 'f32' ? f32 : bool);
  }
}

function resolveInterpolation(resolver: Resolver, io: IoAttributes, attribute: Attribute, type: WgslType): void {
  const [kind, sampling] = attribute.words;
  io.interpolation = pickWord(resolver, kind, ['perspective', 'linear', 'flat'] as const, 'an interpolation type');
  if (io.interpolation === 'flat') {
    if (sampling) pickWord(resolver, sampling, ['first', 'either'], "a sampling for 'flat'");
    return;
  }
  if (type.numeric !== 'float') resolver.fail(attribute, "an integer's interpolation must be 'flat'");
  if (sampling)
    io.sampling = pickWord(
      resolver,
      sampling,
      ['center', 'centroid', 'sample'] as const,
      `a sampling for '${kind.text}'`,
    );
}

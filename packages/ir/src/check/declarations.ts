// Rules for a module's variables and entry points.
import {
  bool,
  channelOf,
  describeType,
  f32,
  f64,
  isHandle,
  isInteger,
  isScalarOrVector,
  type PointerType,
  scalarOrVector,
  type StructType,
  textureIn,
  type TextureType,
  type Type,
  voidType,
  withoutArrays,
} from '@shader/types';
import type { GlobalVariable } from '../instruction.js';
import { type Builtin, builtins, type EntryPoint, type VariableInfo } from '../interface.js';
import type { LazyMap } from '../lazy.js';
import { limits } from '../limits.js';
import { hasLayout } from './layout.js';
import type { RuleContext } from './context.js';

export function checkTypeDepth(context: RuleContext, type: Type): void {
  if (type.depth > limits.typeDepth) context.fail(`a type is nested more than ${limits.typeDepth} deep`, 'limit');
}

/** `laidOut` remembers the structs whose layout has been checked, since they can be shared many times over. */
export function checkGlobalVariable(
  context: RuleContext,
  { space, element: type }: PointerType,
  info: VariableInfo,
  laidOut: LazyMap<StructType, number>,
): void {
  checkTypeDepth(context, type);
  if (Math.max(info.group, info.binding, info.location) > 0xffff_ffff)
    context.fail('a group, a binding or a location must fit in 32 bits');
  let fits: boolean;
  switch (space) {
    case 'input':
    case 'output':
      if (!info.builtin && info.location < 0) context.fail(`an ${space} needs a location`);
      fits = info.builtin ? fitsBuiltin(type, info.builtin) : fitsLocation(type, info);
      break;
    case 'uniform':
    case 'storage':
    case 'push':
      fits = hasLayout(context, isBufferArray(type) ? withoutArrays(type) : type, laidOut);
      break;
    case 'handle':
      fits = isHandle(type) && isPossibleTexture(textureIn(withoutArrays(type)));
      break;
    case 'workgroup':
      fits = holdsOnlyMemory(type, new Set());
      break;
    default:
      fits = space === 'private' && type.isData;
  }
  if (!fits)
    context.fail(`${info.builtin ?? `a variable in the ${space} space`} cannot be of type ${describeType(type)}`);
  const isBound = space === 'uniform' || space === 'storage' || space === 'handle';
  if (isBound && (info.group < 0 || info.binding < 0)) context.fail('a resource needs a group and a binding');
  if (!isBound && (info.group >= 0 || info.binding >= 0))
    context.fail(`a variable in the ${space} space has no binding`);
}

/** Whether the type of a uniform or storage variable is an array of buffers, and not one buffer that holds an array. */
export function isBufferArray(type: Type): boolean {
  return type.kind === 'array' && type.stride === 0;
}

function isPossibleTexture(texture: TextureType | undefined): boolean {
  if (!texture) return true;
  const { element, shape } = texture;
  if (element === bool || element === f64) return false;
  if (shape.arrayed && (shape.dimension === '3d' || shape.dimension === 'buffer')) return false;
  if (!shape.format) return true;
  // Vulkan lets an integer texture differ from its format in sign.
  const fitsFormat = shape.format === 'unknown' || isInteger(channelOf(shape.format)) === isInteger(element);
  return fitsFormat && shape.dimension !== 'subpass';
}

function holdsOnlyMemory(type: Type, seen: Set<Type>): boolean {
  if (type.isData || type.kind === 'atomic' || seen.has(type)) return true;
  seen.add(type);
  if (type.kind === 'array') return type.count > 0 && holdsOnlyMemory(type.element, seen);
  return type.kind === 'struct' && type.members.every((member) => holdsOnlyMemory(member.type, seen));
}

function fitsLocation(type: Type, { interpolation, component }: VariableInfo): boolean {
  if (interpolation === 'per_vertex') {
    if (type.kind !== 'array' || type.count < 1 || type.count > 3) return false;
    type = type.element;
  }
  return isScalarOrVector(type) && type.numeric !== 'bool' && component + type.count <= 4;
}

function fitsBuiltin(type: Type, builtin: Builtin): boolean {
  const { scalar, count } = builtins[builtin];
  switch (scalar) {
    case 'bool':
      return type === bool;
    case 'float':
      return type === scalarOrVector(f32, count);
    case 'index':
      return isInteger(type) && type.bits === 32 && type.count === count;
    case 'floats':
      return type.kind === 'array' && type.element === f32 && type.count > 0 && type.count <= 8 && !type.length;
  }
}

export function checkEntryPoint(context: RuleContext, entry: EntryPoint): void {
  const fail = (problem: string): never => context.fail(`entry point '${entry.name}' ${problem}`);
  if (entry.function.parameters.length > 0 || entry.function.returnType !== voidType) {
    fail('must take no parameters and return nothing');
  }
  const { workgroupSize, subgroupSize, stage } = entry;
  if (workgroupSize.length !== (stage === 'compute' ? 3 : 0))
    fail('needs a workgroup size if, and only if, it computes');
  if (!workgroupSize.every(({ type }) => isInteger(type) && type.count === 1)) fail('needs an integer workgroup size');
  if (subgroupSize && stage !== 'compute') fail('can have a subgroup size only if it computes');
  if (subgroupSize && !(isInteger(subgroupSize.type) && subgroupSize.type.count === 1))
    fail('needs an integer subgroup size');
  checkInterface(entry, entry.inputs, 'input', fail);
  checkInterface(entry, entry.outputs, 'output', fail);
}

function checkInterface(
  { stage }: EntryPoint,
  variables: readonly GlobalVariable[],
  space: 'input' | 'output',
  fail: (problem: string) => never,
): void {
  /** For each location and blend source, a bit for each component that is taken. */
  const taken: (number | undefined)[] = [];
  for (const { type, data } of variables) {
    if (type.space !== space) fail(`lists a variable of the ${type.space} space as an ${space}`);
    if (data.builtin) {
      const { readIn, writtenIn } = builtins[data.builtin];
      if (!(space === 'input' ? readIn : writtenIn).includes(stage[0]))
        fail(`cannot have ${data.builtin} as an ${space}`);
      if (space === 'output' && variables.find((other) => other.data.builtin === data.builtin)?.data !== data)
        fail(`has two outputs for ${data.builtin}`);
      continue;
    }
    if (stage === 'compute') fail(`cannot have an ${space} at a location`);
    if (data.blendSource > 0 && (stage !== 'fragment' || space !== 'output'))
      fail('can have a blend source only on a fragment output');
    const slot = data.location * 2 + (data.blendSource ? 1 : 0);
    const components = ((1 << withoutArrays(type.element).count) - 1) << data.component;
    const others = taken[slot] ?? 0;
    if (others & components) fail(`has two ${space}s at location ${data.location}`);
    taken[slot] = others | components;
  }
}

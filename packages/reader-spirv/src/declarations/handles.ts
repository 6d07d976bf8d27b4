// In the IR, an image or sampler operand is a pointer to its variable or parameter. SPIR-V loads, copies, combines
// and splits them, so each operand is traced back through those steps.
import { Flag, type Instruction, Op, spaceOf } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import { comparisonSampler, isHandle, type TextureType, type Type, type TypeManager } from '@shader/types';
import type { Reader } from '../reader.js';

type Half = 'image' | 'sampler';

interface Trace {
  /** The variable, parameter or access chain, and the variable or parameter that it leads into. */
  pointerId: number;
  rootId: number;
  isNonUniform: boolean;
}

/** Far more steps than any compiler puts between a variable and its use. */
const maxSteps = 1000;

function trace({ words, outline }: Reader, id: number, half: Half): Trace | undefined {
  let pointerId = 0;
  let flags = Flag.None;
  for (let step = 0; step < maxSteps; step++) {
    const at = outline.definitions[id];
    if (at === undefined) return undefined;
    flags |= outline.decorations[id]?.flags ?? Flag.None;
    const opcode = words[at] & 0xffff;
    if (opcode === Opcode.Variable || opcode === Opcode.FunctionParameter) {
      return { pointerId: pointerId || id, rootId: id, isNonUniform: (flags & Flag.NonUniform) !== 0 };
    }
    if (opcode === Opcode.Constant || opcode === Opcode.String) return undefined;
    if (opcode === Opcode.AccessChain || opcode === Opcode.InBoundsAccessChain) pointerId ||= id;
    else if (opcode === Opcode.Image && half === 'sampler') return undefined;
    const isSamplerOfPair = opcode === Opcode.SampledImage && half === 'sampler';
    id = words[at + (isSamplerOfPair ? 4 : 3)];
  }
  return undefined;
}

/** The pointer to the image or the sampler that an operand of the current instruction stands for. */
export function readHandle(reader: Reader, operand: number, half: Half): Instruction {
  const found = trace(reader, reader.word(operand), half);
  const pointer = found && reader.valueOfId(found.pointerId);
  if (pointer?.type.kind !== 'pointer' || !isHandle(pointer.type.element)) return failToFind(reader, operand, half);
  if (found?.isNonUniform) markNonUniform(pointer);
  return pointer;
}

export function failToFind(reader: Reader, operand: number, half: Half): never {
  return reader.fail(`the ${half} of %${reader.word(operand)} is not found in any variable or parameter`);
}

/** The flag belongs where a resource is indexed. A parameter holds it for the calls, which pass it on. */
export function markNonUniform(pointer: Instruction): void {
  const isPassedResource = pointer.op === Op.Parameter && spaceOf(pointer) !== 'function';
  if (pointer.op === Op.Access || isPassedResource) pointer.flags |= Flag.NonUniform;
}

/** The ids of the variables and parameters that a depth comparison uses, and of all that calls tie to them. */
export function findComparedHandles(reader: Reader): Set<number> {
  const { outline } = reader;
  const compared = new Set<number>();
  for (const at of outline.comparisons) {
    reader.seek(at);
    for (const half of ['image', 'sampler'] as const) compared.add(trace(reader, reader.word(2), half)?.rootId ?? 0);
  }
  const ties = findCallTies(reader);
  for (const id of compared) for (const tied of ties.get(id) ?? []) compared.add(tied);
  return compared;
}

/** An argument and its parameter must have the same type, so each is tied to the other. */
function findCallTies(reader: Reader): Map<number, number[]> {
  const { functions } = reader.outline;
  const ties = new Map<number, number[]>();
  const tie = (from: number, to: number): unknown => ties.get(from)?.push(to) ?? ties.set(from, [to]);
  for (const { calls } of functions.values()) {
    for (const call of calls) {
      reader.seek(call);
      functions.get(reader.word(2))?.parameters.forEach((at, index) => {
        const root = trace(reader, reader.word(3 + index), 'image')?.rootId;
        if (root === undefined) return;
        tie(root, reader.words[at + 2]);
        tie(reader.words[at + 2], root);
      });
    }
  }
  return ties;
}

/** The type of a variable or parameter that holds handles, with depth and comparison as its uses imply. */
export function handleTypeOf(reader: Reader, id: number, declared: Type): Type {
  return reader.comparedIds?.has(id) ? forComparison(reader.builder.types, declared) : declared;
}

function forComparison(types: TypeManager, type: Type): Type {
  switch (type.kind) {
    case 'array':
      return types.array(forComparison(types, type.element), type.count, type.stride, type.length);
    case 'texture':
      return types.texture(type.element, { ...type.shape, depth: true });
    case 'combined':
      return types.combined(forComparison(types, type.element) as TextureType);
    default:
      return comparisonSampler;
  }
}

// A size is open if it depends on an override that the pipeline may still set.
import { type Bits, decodeBits, type EntryPoint, type Instruction, type OutputEntryPoint } from '@shader/ir';
import { BuiltIn, Decoration, ExecutionMode, Opcode } from '@shader/spirv';
import { u32, vectorType } from '@shader/types';
import { bitcast } from '../lower/arithmetic.js';
import type { Writer } from '../writer.js';
import type { Section } from './section.js';

type Sizes = Pick<OutputEntryPoint, 'workgroupSize' | 'subgroupSize'>;

/** Vulkan counts them in 32 bits. */
const maxInvocations = 0xffff_ffff;

function hasOpenSize(writer: Writer, { workgroupSize }: EntryPoint): boolean {
  return workgroupSize.some((size) => writer.constants.openOverrideIn(size));
}

/**
 * Whether open sizes go in `LocalSizeId`. The older way is a built-in constant, which holds for all of a module's entry
 * points. This may raise the version past 1.3, and so comes before all else.
 */
export function chooseSizeMode(writer: Writer): boolean {
  const computing = writer.plan.entryPoints.filter(({ stage }) => stage === 'compute');
  if (computing.length > 1 && computing.some((entry) => hasOpenSize(writer, entry))) {
    writer.requireVersion(6, 'writing several compute entry points with specialisable sizes');
  }
  return writer.minor >= 6;
}

/** States the workgroup size of the function `id`, and gives what the host needs to know. */
export function printSizes(writer: Writer, entry: EntryPoint, id: number, asIds: boolean, modes: Section): Sizes {
  const defaults = entry.workgroupSize.map((size) => defaultOf(writer, size));
  const literals = defaults.map((size) => size ?? 1);
  if (literals[0] * literals[1] * literals[2] > maxInvocations)
    writer.fail('limit', `a workgroup has more than ${maxInvocations} invocations`);
  const isOpen = hasOpenSize(writer, entry);
  if (!isOpen || !asIds) modes.add(Opcode.ExecutionMode, [id, ExecutionMode.LocalSize, ...literals]);
  if (isOpen) {
    const ids = entry.workgroupSize.map(
      (size, axis) => openSizeId(writer, size) ?? writer.constants.u32(literals[axis]),
    );
    if (asIds) modes.add(Opcode.ExecutionModeId, [id, ExecutionMode.LocalSizeId, ...ids]);
    else declareBuiltin(writer, ids);
  }
  const sizes: Sizes = {};
  if (!defaults.includes(undefined)) sizes.workgroupSize = literals as [number, number, number];
  if (entry.subgroupSize) sizes.subgroupSize = requiredSubgroupSize(writer, entry, entry.subgroupSize);
  return sizes;
}

/** An open size may have no usable value until the pipeline gives it one. */
function defaultOf({ constants, overrides }: Writer, size: Instruction): number | undefined {
  if (!constants.openOverrideIn(size)) return overrides.positiveInteger(size, 'a workgroup size');
  const bits = overrides.valueOf(size) as Bits | undefined;
  const value = bits === undefined ? 0 : Number(decodeBits(size.type, bits));
  return value >= 1 ? value : undefined;
}

function openSizeId(writer: Writer, size: Instruction): number | undefined {
  const { constants } = writer;
  if (!constants.openOverrideIn(size)) return undefined;
  if (size.type.bits !== 32) writer.unsupported(`specialisable workgroup size of ${size.type.bits} bits`);
  return constants.specializing(() => bitcast(writer, constants.sizeId(size), size.type, u32));
}

function declareBuiltin(writer: Writer, ids: readonly number[]): void {
  const typeId = writer.types.id(vectorType(u32, 3));
  const constant = writer.newId();
  writer.globals.addResult(Opcode.SpecConstantComposite, typeId, constant, ids);
  writer.decorate(constant, Decoration.BuiltIn, BuiltIn.WorkgroupSize);
}

/** SPIR-V for Vulkan cannot state it, so the host has to be told a number. */
function requiredSubgroupSize({ constants, overrides }: Writer, entry: EntryPoint, size: Instruction): number {
  const open = constants.openOverrideIn(size);
  const known = overrides.subgroupSizeOf(entry);
  if (known === undefined && open) constants.failWithout(open, 'the subgroup size is not known');
  return known ?? overrides.positiveInteger(size, 'a subgroup size');
}

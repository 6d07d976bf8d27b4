// An entry point's stage, sizes and modes.
import { type EntryPoint, type Instruction, type Mode, numberOf, Op, spaceOf, Trait } from '@shader/ir';
import { Use } from '../analysis/survey.js';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';
import { isEarly } from './operands.js';
import { checkWorkgroupSize } from './tint-limits.js';

export function entryAttributes(writer: Writer, { entry, used }: EntryInterface): string {
  const { stage, modes, workgroupSize, subgroupSize } = entry;
  for (const mode of modes) checkMode(writer, entry, mode);
  if (stage !== 'compute') {
    checkGraphicsStage(writer, entry, used);
    return `@${stage}\n`;
  }
  if (writer.plan.summaryOf(entry.function).traits & Trait.Derivative)
    writer.unsupported('derivatives in a compute shader');
  checkWorkgroupSize(writer, workgroupSize);
  const isMixed = workgroupSize.some((size) => size.op !== Op.Constant && size.type.numeric === 'uint');
  const sizes = workgroupSize.map((size) =>
    isMixed && size.op !== Op.Constant && size.type.numeric === 'int'
      ? `u32(${sizeText(writer, size)})`
      : sizeText(writer, size),
  );
  while (sizes.length > 1 && sizes.at(-1) === '1') sizes.pop();
  if (subgroupSize) for (const extension of ['subgroups', 'subgroup_size_control'] as const) writer.enable(extension);
  return `@compute @workgroup_size(${sizes.join(', ')})${subgroupSize ? ` @subgroup_size(${sizeText(writer, subgroupSize)})` : ''}\n`;
}

function sizeText(writer: Writer, size: Instruction): string {
  if (size.op === Op.Constant) return String(numberOf(size));
  if (!isEarly(writer, size)) writer.unsupported('way to work out this size from overrides');
  return writer.emitter.value(size).text;
}

function checkGraphicsStage(writer: Writer, entry: EntryPoint, used: ReadonlySet<Instruction>): void {
  const { resources, survey, plan } = writer;
  const isVertex = entry.stage === 'vertex';
  if (survey.reachesBarrier(entry.function) && !survey.waitsNowhere)
    writer.unsupported('barrier outside a compute shader');
  if (isVertex && plan.summaryOf(entry.function).traits & Trait.Convergent)
    writer.unsupported('subgroup operations in a vertex shader');
  for (const variable of used) {
    if (spaceOf(variable) === 'workgroup') writer.unsupported('workgroup memory outside a compute shader');
    const access = isVertex && resources.all.get(variable)?.bindings[0].access;
    if (access && access !== 'read') writer.unsupported('writable resource in a vertex shader');
  }
}

function checkMode(writer: Writer, entry: EntryPoint, mode: Mode): void {
  if (mode === 'early_fragment_tests') {
    // Early tests change nothing for a shader that leaves no trace but its colours.
    const discards = writer.survey.hasDiscard;
    const writes = [...writer.resources.all.keys()].some(({ id }) => writer.survey.uses[id] & Use.Written);
    const decides = entry.outputs.some(({ data, id }) => data.builtin && writer.plan.uses[id] > 0);
    if (discards || writes || decides)
      writer.unsupported('early fragment tests in a shader that discards, writes memory or sets its depth or coverage');
  } else if (mode.startsWith('preserve_specials_'))
    writer.warn('WGSL may assume that no float is infinite or NaN, so keeping those and -0 is a best effort');
  else if (!mode.startsWith('depth_') && !mode.startsWith('derivative_')) writer.unsupported(`mode ${mode}`);
}

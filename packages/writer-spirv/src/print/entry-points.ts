import {
  type EntryPoint,
  type GlobalVariable,
  type Instruction,
  type Mode,
  type OutputEntryPoint,
  type Stage,
  Trait,
} from '@shader/ir';
import { BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, Opcode, StorageClass } from '@shader/spirv';
import { f32, voidType } from '@shader/types';
import { pointerTo } from '../lower/memory.js';
import type { Writer } from '../writer.js';
import { defineFunction } from './functions.js';
import { Section, withString } from './section.js';
import { needsInitialStore } from './variables.js';
import { printSizes } from './workgroup-size.js';

const executionModels: Record<Stage, ExecutionModel> = {
  vertex: ExecutionModel.Vertex,
  fragment: ExecutionModel.Fragment,
  compute: ExecutionModel.GLCompute,
};

type WithoutWidth<Name> = Name extends `${infer Kind}_${16 | 32 | 64}` ? Kind : Name;

const modeSpellings: Record<WithoutWidth<Mode>, readonly [ExecutionMode, Capability?]> = {
  early_fragment_tests: [ExecutionMode.EarlyFragmentTests],
  post_depth_coverage: [ExecutionMode.PostDepthCoverage, Capability.SampleMaskPostDepthCoverage],
  depth_greater: [ExecutionMode.DepthGreater],
  depth_less: [ExecutionMode.DepthLess],
  depth_unchanged: [ExecutionMode.DepthUnchanged],
  pixel_interlock_ordered: [ExecutionMode.PixelInterlockOrderedEXT, Capability.FragmentShaderPixelInterlockEXT],
  pixel_interlock_unordered: [ExecutionMode.PixelInterlockUnorderedEXT, Capability.FragmentShaderPixelInterlockEXT],
  sample_interlock_ordered: [ExecutionMode.SampleInterlockOrderedEXT, Capability.FragmentShaderSampleInterlockEXT],
  sample_interlock_unordered: [ExecutionMode.SampleInterlockUnorderedEXT, Capability.FragmentShaderSampleInterlockEXT],
  derivative_quads: [ExecutionMode.DerivativeGroupQuadsKHR, Capability.ComputeDerivativeGroupQuadsKHR],
  derivative_linear: [ExecutionMode.DerivativeGroupLinearKHR, Capability.ComputeDerivativeGroupLinearKHR],
  denorm_preserve: [ExecutionMode.DenormPreserve, Capability.DenormPreserve],
  denorm_flush: [ExecutionMode.DenormFlushToZero, Capability.DenormFlushToZero],
  preserve_specials: [ExecutionMode.SignedZeroInfNanPreserve, Capability.SignedZeroInfNanPreserve],
  round_to_even: [ExecutionMode.RoundingModeRTE, Capability.RoundingModeRTE],
  round_to_zero: [ExecutionMode.RoundingModeRTZ, Capability.RoundingModeRTZ],
};

export function printEntryPoints(writer: Writer, sizesAreIds: boolean): [OutputEntryPoint[], Section, Section] {
  const [section, modes] = [new Section(), new Section()];
  const reported = writer.plan.entryPoints.map((entry): OutputEntryPoint => {
    const { name, stage } = entry;
    const used = [...writer.plan.globalsOf(entry.function)];
    const interfaceIds = interfaceOf(writer, entry, used).map((variable) => writer.id(variable));
    const id = entryFunction(writer, entry, used, interfaceIds);
    section.add(Opcode.EntryPoint, withString([executionModels[stage], id], name).concat(interfaceIds));
    printModes(writer, entry, id, modes);
    const described = { name, emittedName: name, stage };
    return stage === 'compute'
      ? Object.assign(described, printSizes(writer, entry, id, sizesAreIds, modes))
      : described;
  });
  return [reported, section, modes];
}

/** Up to 1.3 an entry point lists only its inputs and outputs, and from 1.4 on every variable that it uses. */
function interfaceOf(writer: Writer, { inputs, outputs }: EntryPoint, used: Instruction[]): Instruction[] {
  const listed = new Set<Instruction>([...inputs, ...outputs]);
  if (writer.minor >= 4) for (const variable of used) listed.add(variable);
  return [...listed];
}

function printModes(writer: Writer, entry: EntryPoint, id: number, section: Section): void {
  const { stage, outputs, modes } = entry;
  const derives = stage === 'compute' && writer.plan.summaryOf(entry.function).traits & Trait.Derivative;
  if (derives && !modes.some((mode) => mode.startsWith('derivative')))
    writer.unsupported('derivatives in a compute shader without a derivative mode');
  const add = (...operands: number[]): void => section.add(Opcode.ExecutionMode, [id, ...operands]);
  if (stage === 'fragment') add(ExecutionMode.OriginUpperLeft);
  for (const { data } of outputs) {
    if (data.builtin === 'frag_depth') add(ExecutionMode.DepthReplacing);
    if (data.builtin === 'stencil_reference') add(ExecutionMode.StencilRefReplacingEXT);
  }
  for (const mode of modes) {
    const [, kind, width] = /^(.+?)(?:_(\d+))?$/.exec(mode) as string[];
    if (!width && stage !== (kind.startsWith('derivative') ? 'compute' : 'fragment'))
      writer.fail('invalid', `${stage} entry point '${entry.name}' cannot have the mode ${mode}`);
    const [spelling, capability] = modeSpellings[kind as WithoutWidth<Mode>];
    if (capability !== undefined) writer.require(capability);
    add(spelling, ...(width ? [Number(width)] : []));
  }
}

/** The entry point's own function, or one around it where there is work to do before or after it. */
function entryFunction(writer: Writer, entry: EntryPoint, used: Instruction[], interfaceIds: number[]): number {
  const { options, plan } = writer;
  const inner = writer.functionIds[entry.function.id];
  const outputFor = (builtin: string): GlobalVariable | undefined =>
    entry.outputs.find(({ data }) => data.builtin === builtin);
  const needsStore = (variable: Instruction): boolean => needsInitialStore(writer, variable);
  const toInitialize = used.filter(needsStore);
  for (const output of entry.outputs) if (needsStore(output) && !used.includes(output)) toInitialize.push(output);
  const flipped = options.flipY && entry.stage === 'vertex' ? outputFor('position') : undefined;
  const needsPointSize = options.writePointSize && entry.stage === 'vertex' && !outputFor('point_size');
  // Modes belong to a function, and no function may be both called and an entry point.
  if (toInitialize.length === 0 && !flipped && !needsPointSize && plan.ownsFunction(entry)) return inner;

  return defineFunction(writer, writer.types.id(voidType), [], () => {
    for (const variable of toInitialize)
      writer.code.add(Opcode.Store, [pointerTo(writer, variable), writer.id(variable.args[0])]);
    if (needsPointSize) interfaceIds.push(writePointSize(writer));
    writer.emit(Opcode.FunctionCall, voidType, [inner]);
    if (flipped) {
      const y = writer.emitAs(Opcode.AccessChain, writer.types.pointerId(StorageClass.Output, writer.types.id(f32)), [
        writer.id(flipped),
        writer.constants.u32(1),
      ]);
      writer.code.add(Opcode.Store, [y, writer.emit(Opcode.FNegate, f32, [writer.emit(Opcode.Load, f32, [y])])]);
    }
    writer.code.add(Opcode.Return, []);
  });
}

function writePointSize(writer: Writer): number {
  const pointer = writer.types.pointerId(StorageClass.Output, writer.types.id(f32));
  const id = writer.newId();
  writer.globals.addResult(Opcode.Variable, pointer, id, [StorageClass.Output]);
  writer.decorate(id, Decoration.BuiltIn, BuiltIn.PointSize);
  writer.code.add(Opcode.Store, [id, writer.constants.number(f32, 1)]);
  return id;
}

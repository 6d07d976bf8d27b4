import {
  type GlobalVariable,
  type Instruction,
  LazySet,
  type Mode,
  Op,
  ShaderError,
  type ShaderFunction,
  type Stage,
} from '@shader/ir';
import {
  ExecutionMode,
  executionModeName,
  ExecutionModel,
  executionModelName,
  readString,
  stringWordCount,
} from '@shader/spirv';
import { voidType } from '@shader/types';
import type { Reader } from '../reader.js';
import type { InterfaceVariable } from './interface.js';

export interface EntryPointHeader {
  /** The offsets of the `OpEntryPoint`, and of its list of variables. */
  readonly start: number;
  readonly interfaceStart: number;
  readonly name: string;
  readonly stage: Stage;
  readonly functionId: number;
}

const stages: Partial<Record<ExecutionModel, Stage>> = {
  [ExecutionModel.Vertex]: 'vertex',
  [ExecutionModel.Fragment]: 'fragment',
  [ExecutionModel.GLCompute]: 'compute',
};

const plainModes: Partial<Record<ExecutionMode, Mode>> = {
  [ExecutionMode.EarlyFragmentTests]: 'early_fragment_tests',
  [ExecutionMode.PostDepthCoverage]: 'post_depth_coverage',
  [ExecutionMode.DepthGreater]: 'depth_greater',
  [ExecutionMode.DepthLess]: 'depth_less',
  [ExecutionMode.DepthUnchanged]: 'depth_unchanged',
  [ExecutionMode.PixelInterlockOrderedEXT]: 'pixel_interlock_ordered',
  [ExecutionMode.PixelInterlockUnorderedEXT]: 'pixel_interlock_unordered',
  [ExecutionMode.SampleInterlockOrderedEXT]: 'sample_interlock_ordered',
  [ExecutionMode.SampleInterlockUnorderedEXT]: 'sample_interlock_unordered',
  [ExecutionMode.DerivativeGroupQuadsKHR]: 'derivative_quads',
  [ExecutionMode.DerivativeGroupLinearKHR]: 'derivative_linear',
};

/** Modes whose operand is a float width. */
const floatModes: Partial<Record<ExecutionMode, string>> = {
  [ExecutionMode.DenormPreserve]: 'denorm_preserve',
  [ExecutionMode.DenormFlushToZero]: 'denorm_flush',
  [ExecutionMode.SignedZeroInfNanPreserve]: 'preserve_specials',
  [ExecutionMode.RoundingModeRTE]: 'round_to_even',
  [ExecutionMode.RoundingModeRTZ]: 'round_to_zero',
};

/** The entry points of a name, or all of them. */
export function selectEntryPoints(reader: Reader, wanted: string | undefined): EntryPointHeader[] {
  const { words, outline } = reader;
  if (outline.entryPoints.length === 0) throw new ShaderError('invalid', 'the module has no entry point');
  const headers: EntryPointHeader[] = [];
  const names = [];
  for (const start of outline.entryPoints) {
    reader.seek(start);
    const model = reader.shift();
    const functionId = reader.shift();
    const name = readString(words, reader.operandsStart, reader.next);
    names.push(name);
    if (wanted !== undefined && name !== wanted) continue;
    const stage = stages[model as ExecutionModel] ?? reader.unsupported(`the ${executionModelName(model)} stage`);
    const interfaceStart = reader.operandsStart + stringWordCount(words, reader.operandsStart, reader.next);
    for (let at = interfaceStart; at < reader.next; at++) reader.listedIds.add(words[at]);
    headers.push({ start, interfaceStart, name, stage, functionId });
  }
  if (headers.length > 0) return headers;
  throw new ShaderError('option', `there is no entry point '${wanted}'; the module has '${names.join("', '")}'`);
}

export function readEntryPoints(reader: Reader, headers: readonly EntryPointHeader[]): void {
  for (const header of headers) {
    const { modes, workgroupSize } = readModes(reader, header);
    reader.seek(header.start);
    const variables = interfaceOf(reader, header);
    const inputs: GlobalVariable[] = [];
    const outputs: GlobalVariable[] = [];
    for (const { leaves, direction } of variables) {
      for (const { variable } of leaves) (direction === 'input' ? inputs : outputs).push(variable);
    }
    const body = reader.functions.get(header.functionId) as ShaderFunction;
    const mirrored = variables.filter((variable) => variable.mirror);
    const entry = mirrored.length > 0 ? wrap(reader, body, mirrored) : body;
    reader.builder.entryPoint({
      name: header.name,
      stage: header.stage,
      function: entry,
      inputs,
      outputs,
      workgroupSize,
      modes,
    });
  }
}

function interfaceOf(reader: Reader, { interfaceStart }: EntryPointHeader): InterfaceVariable[] {
  const variables: InterfaceVariable[] = [];
  for (let at = interfaceStart; at < reader.next; at++) {
    const variable = reader.interfaceVariables.get(reader.words[at]);
    // Before SPIR-V 1.4, an id may be listed twice.
    if (!variable || variable.lastList === interfaceStart) continue;
    variable.lastList = interfaceStart;
    if (variable.members) for (const member of variable.members) variables.push(member);
    else variables.push(variable);
  }
  return variables;
}

/** A function that copies flattened inputs in, calls `body`, and copies flattened outputs out. */
function wrap(reader: Reader, body: ShaderFunction, mirrored: readonly InterfaceVariable[]): ShaderFunction {
  const { builder } = reader;
  const wrapper = builder.beginFunction('', [], voidType);
  for (const variable of mirrored) if (variable.direction === 'input') copyLeaves(reader, variable);
  builder.call(body, []);
  for (const variable of mirrored) if (variable.direction === 'output') copyLeaves(reader, variable);
  builder.endFunction();
  return wrapper;
}

function copyLeaves(reader: Reader, { direction, mirror, leaves, vertexCount }: InterfaceVariable): void {
  const { builder } = reader;
  reader.expand(leaves.length);
  for (const { variable, path } of leaves) {
    for (let vertex = 0; vertex < (vertexCount || 1); vertex++) {
      const outer = vertexCount ? [builder.u32(vertex)] : [];
      const part = builder.access(mirror as GlobalVariable, [...outer, ...path.map((index) => builder.u32(index))]);
      const leaf = builder.access(variable, outer);
      if (direction === 'input') builder.store(part, builder.load(leaf));
      else builder.store(leaf, builder.load(part));
    }
  }
}

function readModes(
  reader: Reader,
  { functionId, stage }: EntryPointHeader,
): { modes: Mode[]; workgroupSize: Instruction[] } {
  const { builder } = reader;
  const modes = new LazySet<Mode>();
  let workgroupSize: Instruction[] = [];
  for (const at of reader.outline.executionModes.get(functionId) ?? []) {
    reader.seek(at);
    reader.shift();
    const mode: ExecutionMode = reader.shift();
    if (mode === ExecutionMode.LocalSize) workgroupSize = [0, 1, 2].map((axis) => builder.u32(reader.word(axis)));
    else if (mode === ExecutionMode.LocalSizeId) workgroupSize = reader.valuesFrom(0);
    else if (floatModes[mode]) modes.add(floatMode(reader, floatModes[mode]));
    else if (!isImplied(mode))
      modes.add(plainModes[mode] ?? reader.unsupported(`execution mode ${executionModeName(mode)}`));
  }
  const size = reader.workgroupSize;
  if (size) workgroupSize = [0, 1, 2].map((axis) => builder.extract(size, axis));
  if (workgroupSize.some((axis) => axis.op === Op.Constant && !axis.data)) reader.fail('a workgroup size is 0');
  return { modes: [...modes], workgroupSize: stage === 'compute' ? workgroupSize : [] };
}

function floatMode(reader: Reader, kind: string): Mode {
  const bits = reader.word(0);
  return bits === 16 || bits === 32 || bits === 64
    ? (`${kind}_${bits}` as Mode)
    : reader.fail(`no float has ${bits} bits`);
}

/** Whether a mode says only what the stage or its outputs already do. */
function isImplied(mode: ExecutionMode): boolean {
  return (
    mode === ExecutionMode.OriginUpperLeft ||
    mode === ExecutionMode.DepthReplacing ||
    mode === ExecutionMode.StencilRefReplacingEXT
  );
}

// What every writer takes and gives.
import type { Overrides } from './analysis/overrides.js';
import type { BindingMap } from './bindings/option.js';
import type { BindingPoint, SourceBinding } from './bindings/resources.js';
import { type Diagnostic, ShaderError } from './error.js';
import type { GuardOptions } from './guards/options.js';
import type { EntryPoint, Stage } from './interface.js';
import type { Module } from './module.js';

export type OverrideValues = Readonly<Record<string, number | bigint | boolean>>;

export interface WriterOptions {
  /** The entry point to write. By default all of them go into one output. */
  entryPoint?: string;
  /** Values for overrides (specialisation constants), by name or by id. */
  overrides?: OverrideValues;
  bindings?: BindingMap;
  /** Negates the y of each vertex position, which also reverses the winding of triangles. */
  flipY?: boolean;
  /** Switches off what keeps a source's guarantees at a cost in run time. SPIR-V input has only `overflow`. */
  guards?: GuardOptions;
  /** For one of the stages that `linkStages` gives, what the two outputs have to agree on. */
  otherStage?: OtherStage;
}

export interface TextOptions extends WriterOptions {
  /** Adds `origins` to the output. `@shader/source-map` makes a source map of them. */
  origins?: boolean;
}

/** The start of a statement or function in the output. Lines and columns count from 1. */
export interface Origin {
  line: number;
  column: number;
  /** Absent where code starts that comes from no known line. */
  source?: { file?: string; line: number; column: number };
}

export interface OtherStage {
  /** All that it declares. Their places are kept free. */
  resources: readonly (SourceBinding & { isUsed: boolean })[];
  /** One more than the highest render target that it writes. */
  renderTargetCount: number;
}

export interface OutputEntryPoint {
  name: string;
  /** The name to give to the target's compiler or API. */
  emittedName: string;
  stage: Stage;
  /** For a compute shader, under the given overrides and the defaults of the rest. */
  workgroupSize?: [number, number, number];
  /** The subgroup size that the shader requires. A Vulkan host must ask for it when it makes the pipeline. */
  subgroupSize?: number;
}

/** Where a resource went. */
export interface OutputBinding extends BindingPoint {
  name: string;
  emittedName: string;
  /** Where the source has it. Absent for push constants and for resources that the writer added. */
  source?: BindingPoint;
  /** For a resource that the source does not bind, or binds as another kind, what the host must put in it. */
  contents?: string;
}

/** The `contents` of a texture that has `Flag.External`. */
export const externalTextureContents = 'one RGBA 2D texture, in place of the external texture';

export interface Output<Code> {
  code: Code;
  entryPoints: OutputEntryPoint[];
  bindings: OutputBinding[];
  warnings: Diagnostic[];
}

export interface TextOutput extends Output<string> {
  /** In the order of the code, if the option `origins` is set. */
  origins?: Origin[];
}

/** The entry points that the `entryPoint` option picks. Several stages may share a name. */
export function selectEntryPoints({ entryPoints }: Module, name: string | undefined): readonly EntryPoint[] {
  if (name === undefined) return entryPoints;
  const selected = entryPoints.filter((entry) => entry.name === name);
  if (selected.length > 0) return selected;
  const known = entryPoints.map((entry) => `'${entry.name}'`).join(', ') || 'none';
  throw new ShaderError('option', `there is no entry point '${name}'; the module has ${known}`);
}

/** `ifUnknown` stands for a size that depends on an override with no value. By default that is an error. */
export function describeEntryPoint(
  entry: EntryPoint,
  emittedName: string,
  overrides: Overrides,
  ifUnknown?: number,
): OutputEntryPoint {
  const described: OutputEntryPoint = { name: entry.name, emittedName, stage: entry.stage };
  const workgroupSize = overrides.workgroupSizeOf(entry, ifUnknown);
  const subgroupSize = overrides.subgroupSizeOf(entry);
  if (workgroupSize) described.workgroupSize = workgroupSize;
  if (subgroupSize) described.subgroupSize = subgroupSize;
  return described;
}

// How each built-in comes from, or goes to, Direct3D's system values.
import { binary, call, closed, type Expression, literal, name, swizzle, vector } from '@shader/emit';
import { type Builtin, type GlobalVariable, type Instruction, Op } from '@shader/ir';
import type { Writer } from '../writer.js';
import type { EntryInterface } from './interface.js';
import { lanesBeyond, lanesOf } from './subgroups.js';

export interface SystemValue {
  readonly semantic: string;
  readonly type: string;
  readonly minimumModel?: number;
}

/** Built-ins that are system values as they stand. */
export const systemValues: Partial<Record<Builtin, SystemValue>> = {
  position: { semantic: 'SV_Position', type: 'float4' },
  view_index: { semantic: 'SV_ViewID', type: 'uint', minimumModel: 61 },
  layer: { semantic: 'SV_RenderTargetArrayIndex', type: 'uint' },
  viewport_index: { semantic: 'SV_ViewportArrayIndex', type: 'uint' },
  primitive_index: { semantic: 'SV_PrimitiveID', type: 'uint' },
  shading_rate: { semantic: 'SV_ShadingRate', type: 'uint', minimumModel: 64 },
  front_facing: { semantic: 'SV_IsFrontFace', type: 'bool' },
  sample_index: { semantic: 'SV_SampleIndex', type: 'uint' },
  sample_mask: { semantic: 'SV_Coverage', type: 'uint' },
  barycentrics: { semantic: 'SV_Barycentrics', type: 'float3', minimumModel: 61 },
  linear_barycentrics: { semantic: 'SV_Barycentrics1', type: 'noperspective float3', minimumModel: 61 },
  frag_depth: { semantic: 'SV_Depth', type: 'float' },
  stencil_reference: { semantic: 'SV_StencilRef', type: 'uint' },
  local_invocation_id: { semantic: 'SV_GroupThreadID', type: 'uint3' },
  local_invocation_index: { semantic: 'SV_GroupIndex', type: 'uint' },
  global_invocation_id: { semantic: 'SV_DispatchThreadID', type: 'uint3' },
  workgroup_id: { semantic: 'SV_GroupID', type: 'uint3' },
};

/** The value of a built-in input. `isField` says that it is a field of the input struct and no more. */
export function readBuiltin(
  writer: Writer,
  entry: EntryInterface,
  variable: GlobalVariable,
): { value: Expression; isField: boolean } {
  const builtin = variable.data.builtin as Builtin;
  const system = systemValues[builtin];
  if (!system) return { value: deriveBuiltin(writer, entry, builtin, variable.name || builtin), isField: false };
  writer.requireModel(system.minimumModel ?? 50, `the built-in ${builtin}`);
  const { sampling } = variable.data;
  const type = sampling !== 'center' && builtin.endsWith('barycentrics') ? `${sampling} ${system.type}` : system.type;
  const field = entry.systemInput(system.semantic, type, variable.name || builtin);
  if (builtin !== 'position') return { value: field, isField: variable.type.element.numeric !== 'int' };
  // Direct3D gives w, where the IR promises its reciprocal.
  return {
    value: vector('float4', [swizzle(field, [0, 1, 2]), binary(literal('1.0f'), '/', swizzle(field, [3]))]),
    isField: false,
  };
}

function deriveBuiltin(writer: Writer, entry: EntryInterface, builtin: Builtin, wanted: string): Expression {
  const { resources, options } = writer;
  switch (builtin) {
    case 'vertex_index':
    case 'instance_index': {
      const isVertex = builtin === 'vertex_index';
      const index = entry.systemInput(isVertex ? 'SV_VertexID' : 'SV_InstanceID', 'uint', wanted);
      return options.zeroBases
        ? index
        : binary(index, '+', resources.drawParameter(isVertex ? 'base_vertex' : 'base_instance'));
    }
    case 'base_vertex':
    case 'base_instance':
      return options.zeroBases ? literal('0u') : resources.drawParameter(builtin);
    case 'draw_index':
    case 'num_workgroups':
      return resources.drawParameter(builtin);
    case 'sample_position':
      // Direct3D measures from the centre of the pixel.
      return binary(
        call('GetRenderTargetSamplePosition', entry.systemInput('SV_SampleIndex', 'uint', 'sample_index')),
        '+',
        literal('0.5f'),
      );
    case 'fully_covered':
      return binary(
        binary(entry.systemInput('SV_InnerCoverage', 'uint', wanted), '&', literal('1u')),
        '!=',
        literal('0u'),
      );
    case 'helper_invocation':
      return isHelperLane(writer);
    default:
      return deriveSubgroupBuiltin(writer, builtin);
  }
}

function deriveSubgroupBuiltin(writer: Writer, builtin: Builtin): Expression {
  if (!builtin.startsWith('subgroup_') || builtin === 'subgroup_id') writer.unsupported(`built-in ${builtin}`);
  writer.requireModel(60, `the built-in ${builtin}`);
  switch (builtin) {
    case 'subgroup_size':
      return closed('WaveGetLaneCount()');
    case 'subgroup_invocation_id':
      return closed('WaveGetLaneIndex()');
    case 'subgroup_eq_mask':
      return binary(lanesOf(writer, 'inclusive'), '^', lanesOf(writer, 'exclusive'));
    case 'subgroup_le_mask':
    case 'subgroup_lt_mask':
      return lanesOf(writer, builtin === 'subgroup_le_mask' ? 'inclusive' : 'exclusive');
    default:
      return lanesBeyond(writer, builtin === 'subgroup_gt_mask' ? 'inclusive' : 'exclusive');
  }
}

export function isHelperLane(writer: Writer): Expression {
  writer.requireModel(66, 'asking whether an invocation is a helper');
  return closed('IsHelperLane()');
}

export const fragmentPositionKey = 'fragment position';

/** The pixel that a subpass input is read at. Each fragment entry point sets it. */
export function fragmentPosition(writer: Writer): Expression {
  const declare = (): string => {
    const identifier = writer.namer.global('fragment_position');
    writer.declarations.add(`static int2 ${identifier};`, 'variable');
    return identifier;
  };
  return name(writer.declarations.once(fragmentPositionKey, declare));
}

export function lowerInterpolate(writer: Writer, { op, args }: Instruction): Expression {
  const [input, where] = args.map((arg) => writer.emitter.value(arg));
  const { interpolation, builtin } = (args[0] as GlobalVariable).data;
  if (builtin) writer.unsupported(`way to interpolate the built-in ${builtin} anew`);
  if (interpolation === 'flat') return input;
  if (op === Op.InterpolateAtCentroid) return call('EvaluateAttributeCentroid', input);
  if (op === Op.InterpolateAtSample) return call('EvaluateAttributeAtSample', input, where);
  // Direct3D's offsets are sixteenths of a pixel, from -8 to 7.
  return call(
    'EvaluateAttributeSnapped',
    input,
    closed(`clamp(int2(floor(${binary(where, '*', literal('16.0f')).text})), -8, 7)`),
  );
}

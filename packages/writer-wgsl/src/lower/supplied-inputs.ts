// The built-in inputs that WGSL lacks, and that a constant, the host or other inputs can stand in for.
import { call, type Expression, indentation, literal, member, name } from '@shader/emit';
import type { Builtin, GlobalVariable } from '@shader/ir';
import { drawParametersPoint } from '../options.js';
import type { Writer } from '../writer.js';
import { subgroupMask } from './ballots.js';
import { bindingAttributes } from './resource-declarations.js';

/** The members of the buffer that the host fills. The last is there only in a shader that reads it. */
const drawParameters = ['base_vertex', 'base_instance', 'draw_index', 'view_index'];

/** The value of such an input, in WGSL's type for it. Undefined for any other input. */
export function suppliedInput(
  writer: Writer,
  variable: GlobalVariable,
  parameter: (builtin: Builtin) => Expression,
): Expression | undefined {
  const builtin = variable.data.builtin as Builtin;
  const constant = constantInput(writer, builtin);
  if (constant) writer.isEarly[variable.id] = true;
  if (constant) return constant;
  if (drawParameters.includes(builtin)) return member(drawParametersBuffer(writer), builtin);
  return subgroupMask(writer, builtin, parameter);
}

function constantInput(writer: Writer, builtin: Builtin): Expression | undefined {
  const { zeroBases, ignorePointCoord } = writer.options;
  if (builtin === 'device_index' || (zeroBases && builtin.startsWith('base_'))) return literal('0u');
  if (builtin !== 'point_coord') return undefined;
  if (!ignorePointCoord)
    writer.unsupported('coordinates within a point', "the option 'ignorePointCoord' reads them as its centre");
  return call('vec2f', literal('0.5'));
}

function drawParametersBuffer(writer: Writer): Expression {
  return name(writer.declarations.once('draw parameters', () => declareDrawParameters(writer)));
}

function declareDrawParameters({ declarations, namer, resources, points, plan }: Writer): string {
  const isView = ({ data, id }: GlobalVariable): boolean => data.builtin === 'view_index' && plan.uses[id] > 0;
  const hasView = plan.entryPoints.some(({ inputs }) => inputs.some(isView));
  const members = hasView ? drawParameters : drawParameters.slice(0, -1);
  const type = namer.global('DrawParameters');
  const emittedName = namer.global('draw_parameters');
  const point = points.placeUnbound('draw_parameters', 'draw_parameters', drawParametersPoint);
  declarations.add(`struct ${type} {\n${members.map((each) => `${indentation}${each}: u32,\n`).join('')}}`);
  declarations.add(`${bindingAttributes(point)} var<uniform> ${emittedName}: ${type};`, 'resource');
  const contents = hasView
    ? 'four u32s: the base vertex, the base instance, the index of the draw and that of the view'
    : 'three u32s: the base vertex, the base instance and the index of the draw';
  const size = members.length * 4;
  resources.added.push({ name: 'draw_parameters', emittedName, kind: 'draw_parameters', ...point, size, contents });
  return emittedName;
}

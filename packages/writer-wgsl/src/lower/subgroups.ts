import { binary, call, type Expression } from '@shader/emit';
import { type Instruction, Op, operations, type Scan } from '@shader/ir';
import { scalarOrVector, u32 } from '@shader/types';
import type { Writer } from '../writer.js';
import { allComponents, asInteger, lateUnless, type Lowering, operand } from './operands.js';

const largestSubgroup = 128;

const isLane = (lane: number): boolean => lane >= 0 && lane < largestSubgroup;

export function lowerSubgroup(name: string): Lowering {
  return (writer, instruction) => {
    const { op, args } = instruction;
    writer.enable('subgroups');
    writer.silence('subgroup_uniformity');
    if (args.length === 0) return call(name);
    const { type } = args[0];
    const value = op === Op.SubgroupAllEqual ? writer.emitter.repeatable(args[0]) : operand(writer, args[0]);
    // Only votes take booleans.
    const isWidened =
      type.numeric === 'bool' && op !== Op.SubgroupAll && op !== Op.SubgroupAny && op !== Op.SubgroupBallot;
    const given = isWidened ? call(writer.types.name(scalarOrVector(u32, type.count)), value) : value;
    let result =
      args.length > 1
        ? callWithLane(writer, instruction, name, given)
        : call(scanName(writer, instruction, name), given);
    if (isWidened) result = call(writer.types.name(type), result);
    return op === Op.SubgroupAllEqual ? call('subgroupAll', call('all', binary(value, '==', result))) : result;
  };
}

function scanName(writer: Writer, { op, data }: Instruction, name: string): string {
  const scan = (data ?? 'reduce') as Scan;
  if (scan === 'reduce') return name;
  if (op !== Op.SubgroupAdd && op !== Op.SubgroupMultiply) writer.unsupported(`${scan} '${operations[op].name}'`);
  return name.replace('subgroup', scan === 'inclusive' ? 'subgroupInclusive' : 'subgroupExclusive');
}

function callWithLane(
  writer: Writer,
  { op, args: [, lane] }: Instruction,
  name: string,
  value: Expression,
): Expression {
  if (op === Op.QuadBroadcast && !allComponents(lane, (each) => each >= 0 && each < 4))
    writer.unsupported('quad broadcast from a lane that is no constant');
  // A broadcast takes only a constant lane.
  const callee = op === Op.SubgroupBroadcast && !allComponents(lane, isLane) ? 'subgroupShuffle' : name;
  return call(callee, value, asInteger(writer, lane, 'uint', lateUnless(writer, lane, isLane)));
}

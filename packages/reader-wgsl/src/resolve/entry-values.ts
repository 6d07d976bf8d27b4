// An entry point's function has no parameters in the IR: it starts by loading its inputs.
import { type Builtin, type Instruction, Op } from '@shader/ir';
import { u32, vectorType } from '@shader/types';
import { declarePort, type EntryInterface, type Port } from './entry-points.js';
import type { Resolver } from './resolver.js';

/** The value of each parameter. */
export function loadParameters(resolver: Resolver, entry: EntryInterface): Instruction[] {
  const { builder } = resolver;
  const { position } = builder;
  return entry.parameters.map(({ type, ports }) => {
    const values = ports.map((port) => loadPort(resolver, entry, port));
    builder.position = position;
    return type.kind === 'struct' ? builder.add(Op.Construct, values, type) : values[0];
  });
}

function loadPort(resolver: Resolver, entry: EntryInterface, port: Port): Instruction {
  const { builder } = resolver;
  const { builtin, span } = port.io;
  builder.position = span.start;
  if (builtin === 'workgroup_index' || builtin === 'global_invocation_index')
    return linearIndex(resolver, entry, builtin === 'workgroup_index');
  let input = builtin && entry.inputs.find(({ data }) => data.builtin === builtin);
  if (!input) entry.inputs.push((input = declarePort(resolver, port, entry.stage, 'input')));
  return builder.load(input);
}

/** The position of a workgroup or of an invocation in the whole dispatch, counting x first. */
function linearIndex(
  { builder, facts }: Resolver,
  { inputs, workgroupSize }: EntryInterface,
  isOfWorkgroup: boolean,
): Instruction {
  const load = (builtin: Builtin): Instruction => {
    let input = inputs.find(({ data }) => data.builtin === builtin);
    if (!input) inputs.push((input = builder.global('input', vectorType(u32, 3), { builtin })));
    input.name ||= builtin;
    return builder.load(input);
  };
  const id = load(isOfWorkgroup ? 'workgroup_id' : 'global_invocation_id');
  if (isOfWorkgroup) facts.workgroupIndexLoads.add(id);
  const counts = load('num_workgroups');
  let index = builder.extract(id, 2);
  for (const axis of [1, 0]) {
    let extent = builder.extract(counts, axis);
    if (!isOfWorkgroup) extent = builder.add(Op.Multiply, [extent, builder.bitcast(workgroupSize[axis], u32)]);
    index = builder.add(Op.Add, [builder.extract(id, axis), builder.add(Op.Multiply, [index, extent])]);
  }
  return index;
}

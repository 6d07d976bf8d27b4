// Loads whose results WGSL knows to be the same for a whole workgroup.
import { call, type Expression, indentation, unary } from '@shader/emit';
import { constantIndex, type Instruction, Op, pointeeOf, spaceOf } from '@shader/ir';
import { partOf, type Type, u32 } from '@shader/types';
import type { Writer } from '../writer.js';

export function uniformLoad(place: Expression): Expression {
  return call('workgroupUniformLoad', unary('&', place));
}

/** Whether `workgroupUniformLoad` takes a pointer. A vector's component has no address. */
export function isWorkgroupAddress(pointer: Instruction): boolean {
  if (spaceOf(pointer) !== 'workgroup') return false;
  if (pointer.op !== Op.Access) return true;
  let type = pointeeOf(pointer.args[0]);
  for (const index of pointer.args.slice(1, -1))
    type = partOf(type, type.kind === 'struct' ? (constantIndex(index) as number) : 0) as Type;
  return type.kind !== 'vector';
}

/** Passes a scalar that all invocations have through a word of workgroup memory. */
export function broadcast(writer: Writer, type: Type, value: Expression): Expression {
  const helper = writer.declarations.once('broadcast', () => declareBroadcast(writer));
  if (type === u32) return call(helper, value);
  if (type.numeric === 'float') return call('bitcast<f32>', call(helper, call('bitcast<u32>', value)));
  return call(writer.types.name(type), call(helper, call('u32', value)));
}

/** The bytes of workgroup memory that `broadcast` has taken, as WebGPU counts them. */
export function broadcastBytes({ declarations }: Writer): number {
  return declarations.declared('broadcast') ? 16 : 0;
}

function declareBroadcast({ declarations, namer }: Writer): string {
  const [cell, helper, value] = ['broadcast_word', 'broadcast', 'word'].map((wanted) => namer.global(wanted));
  const body = [`atomicStore(&${cell}, ${value})`, `return workgroupUniformLoad(&${cell})`];
  declarations.add(`var<workgroup> ${cell}: atomic<u32>;`, 'variable');
  declarations.add(`fn ${helper}(${value}: u32) -> u32 {\n${body.map((line) => `${indentation}${line};\n`).join('')}}`);
  return helper;
}

// A phi is a variable that each incoming edge assigns, and that each use loads.
import { Flag, type Instruction, type Variable } from '@shader/ir';
import { Opcode } from '@shader/spirv';
import type { Reader } from '../reader.js';
import type { BasicBlock } from '../scan/outline.js';

/** Assigns the phis of `to` for the edge that comes from `from`. */
export function assignPhis(reader: Reader, from: BasicBlock, to: BasicBlock): void {
  if (to.phisEnd === 0) return;
  // The phis of a block change together, and one may read another. So all are read before any is written.
  const assignments: [Variable, Instruction][] = [];
  for (let at = to.start; at < to.phisEnd; at = reader.next) {
    if (reader.seek(at) !== Opcode.Phi) continue;
    const variable = phiVariable(reader);
    const incoming = incomingId(reader, from);
    if (incoming !== reader.id) assignments.push([variable, reader.valueOfId(incoming)]);
  }
  for (const [variable, value] of assignments) reader.builder.store(variable, value);
}

function phiVariable(reader: Reader): Variable {
  const { builder, locals, outline } = reader;
  const type = reader.shiftResult();
  let variable = locals.phiVariable(reader.id);
  if (!variable) {
    if (!type.isData) reader.unsupported('a phi of pointers, images or samplers (VariablePointers)');
    if (reader.values[reader.id]) reader.fail(`%${reader.id} is defined twice`);
    variable = builder.hoistedLocal(type);
    variable.name = outline.names[reader.id] ?? '';
    locals.addPhi(reader.id, variable);
  }
  builder.flags = Flag.None;
  return variable;
}

function incomingId(reader: Reader, from: BasicBlock): number {
  for (let operand = 1; operand < reader.operandCount; operand += 2) {
    if (reader.word(operand) === from.id) return reader.word(operand - 1);
  }
  return reader.fail(`there is no value for the edge from %${from.id}`);
}

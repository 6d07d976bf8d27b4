import type { Instruction } from '@shader/ir';
import { LoopControl, Opcode } from '@shader/spirv';
import { type ArrayType, bool, u32 } from '@shader/types';
import type { Writer } from '../writer.js';
import { convert } from './arithmetic.js';

/** Writes a loop over the indices of an array. `printBody` gets the id of the index. */
export function forEachIndex(writer: Writer, array: ArrayType, printBody: (index: number) => void): void {
  const { types, constants, code } = writer;
  const size = array.length as Instruction | undefined;
  const length = size ? convert(writer, constants.sizeId(size), size.type, u32) : constants.u32(array.count);
  const counter = writer.local(types.id(u32));
  const [header, body, next, merge] = [writer.newId(), writer.newId(), writer.newId(), writer.newId()];
  code.add(Opcode.Store, [counter, constants.u32(0)]);
  code.add(Opcode.Branch, [header]);
  code.add(Opcode.Label, [header]);
  const index = writer.emit(Opcode.Load, u32, [counter]);
  const goesOn = writer.emit(Opcode.ULessThan, bool, [index, length]);
  code.add(Opcode.LoopMerge, [merge, next, LoopControl.None]);
  code.add(Opcode.BranchConditional, [goesOn, body, merge]);
  code.add(Opcode.Label, [body]);
  printBody(index);
  code.add(Opcode.Branch, [next]);
  code.add(Opcode.Label, [next]);
  code.add(Opcode.Store, [counter, writer.emit(Opcode.IAdd, u32, [index, constants.u32(1)])]);
  code.add(Opcode.Branch, [header]);
  code.add(Opcode.Label, [merge]);
  writer.lines?.beginBlock();
}

import { Opcode, opcodeName } from '@shader/spirv';
import type { Reader } from '../reader.js';
import { readConstant } from './constants.js';
import { findComparedHandles } from './handles.js';
import { readType } from './types.js';
import { readGlobalVariable } from './variables.js';

/** Reads the types, constants and variables. */
export function readGlobals(reader: Reader): void {
  if (reader.outline.comparisons.length > 0) reader.comparedIds = findComparedHandles(reader);
  for (const at of reader.outline.globals) {
    const opcode = reader.seek(at);
    if (opcode === Opcode.Variable) readGlobalVariable(reader);
    else if (opcode >= Opcode.TypeVoid && opcode <= Opcode.TypeForwardPointer) readType(reader, opcode);
    else if (!readConstant(reader, opcode)) {
      if (opcode >= Opcode.FunctionParameter && opcode <= Opcode.Unreachable) reader.fail('it is outside any function');
      reader.unsupported(opcodeName(opcode));
    }
  }
}

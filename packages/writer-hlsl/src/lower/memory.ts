import type { Expression } from '@shader/emit';
import { type GlobalVariable, type Instruction, isOne, Op, pointeeOf, rootOf, spaceOf } from '@shader/ir';
import type { Writer } from '../writer.js';
import { loadBytes, storeBytes } from './bytes.js';
import { loadConstant } from './constant-buffers.js';
import { endsInPackedStruct, mayBeTransposed, readMatrices } from './matrix-arrays.js';
import { hasRunTimeIndex, pathTo, storePart } from './paths.js';
import { hideRegister } from './register-aliases.js';
import { addSharedStore, finishLoads } from './shared-stores.js';
import { storagePlace } from './storage-buffers.js';

export function lowerLoad(writer: Writer, load: Instruction): Expression {
  const pointer = load.args[0];
  const space = spaceOf(pointer);
  const holdsMatrices = mayBeTransposed(writer, load.type);
  if (space === 'uniform' || space === 'push') {
    const member = loadConstant(writer, pointer);
    return holdsMatrices
      ? readMatrices(writer, load, member, !hasRunTimeIndex(pointer))
      : hideRegister(writer, load, member);
  }
  if (space === 'storage') return loadBytes(writer, storagePlace(writer, pointer));
  if (writer.isNarrow[rootOf(pointer).id]) writer.isNarrow[load.id] = true;
  const path = pathTo(writer, pointer);
  if (
    holdsMatrices &&
    pointer.op === Op.Access &&
    endsInPackedStruct(writer, pointeeOf(pointer.args[0]), pointer.args, 1)
  )
    return readMatrices(writer, load, path, false);
  return space === 'input' ? hideRegister(writer, load, path) : path;
}

export function lowerStore(writer: Writer, store: Instruction): undefined {
  const [pointer, value] = store.args;
  const root = rootOf(pointer);
  const space = spaceOf(pointer);
  if (space === 'storage') {
    finishLoads(writer, root);
    addSharedStore(writer, store, () => storeBytes(writer, storagePlace(writer, pointer), value));
  } else if (space === 'workgroup') addSharedStore(writer, store, () => storeToVariable(writer, pointer, value));
  else if (space === 'output' && (root as GlobalVariable).data.builtin === 'point_size')
    checkPointSize(writer, root, value);
  else storeToVariable(writer, pointer, value);
}

function storeToVariable(writer: Writer, pointer: Instruction, value: Instruction): void {
  const root = rootOf(pointer);
  const store = { indices: pointer === root ? [] : pointer.args, value, isShared: spaceOf(root) === 'workgroup' };
  storePart(writer, writer.emitter.value(root), pointeeOf(root), store, 1);
}

/** Direct3D's points are one pixel wide, so a write of 1 says nothing, and reads of the size give 1. */
export function checkPointSize(writer: Writer, variable: Instruction, size: Instruction): undefined {
  if (writer.options.ignorePointSize)
    return void writer.emitter.assign(writer.emitter.value(variable), writer.emitter.value(size));
  if (isOne(size)) return;
  writer.unsupported('point size other than 1', "the option 'ignorePointSize' drops it");
}

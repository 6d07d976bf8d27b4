// WGSL has only barriers at which a whole workgroup waits. One stands for a weaker barrier wherever WGSL can see that
// the whole workgroup gets there.
import { type Barrier, Memory } from '@shader/ir';
import type { Writer } from '../writer.js';
import type { Lowering } from './operands.js';

const barrierCall = /^(workgroup|storage|texture)Barrier\(\)$/;

export const lowerBarrier: Lowering = (writer, instruction) => {
  const { absorbedBarriers, droppedFences, fencedMemory } = writer.survey;
  if (droppedFences.has(instruction) || (absorbedBarriers.has(instruction) && !fencedMemory)) return undefined;
  const { visibility, execution } = (instruction as Barrier).data;
  const memory = (instruction as Barrier).data.memory | fencedMemory;
  if (memory & ~Memory.Workgroup && visibility === 'device')
    writer.warn('a barrier in WGSL orders memory only within a workgroup');
  // The barrier for textures takes an extension, which is of no use if none can be written.
  const ordersTextures = (memory & Memory.Texture) !== 0 && writer.resources.hasWritableTexture;
  const ordersStorage = (memory & Memory.Storage) !== 0;
  const onlyWaits = execution !== 'invocation' && !ordersStorage && !ordersTextures;
  if (memory & Memory.Workgroup || onlyWaits) addBarrier(writer, 'workgroupBarrier()');
  if (ordersStorage) addBarrier(writer, 'storageBarrier()');
  if (ordersTextures) {
    writer.require('readonly_and_readwrite_storage_textures');
    addBarrier(writer, 'textureBarrier()');
  }
  return undefined;
};

/** Of the barriers that stand together, one of each kind is enough. */
function addBarrier({ emitter }: Writer, text: string): void {
  const { statements } = emitter;
  for (let index = statements.length - 1; index >= 0 && barrierCall.test(statements[index].text); index--) {
    if (statements[index].text === text) return;
  }
  emitter.add(text);
}

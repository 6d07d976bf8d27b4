// WGSL has only barriers at which a whole workgroup waits. One stands for a weaker barrier wherever WGSL can see that
// the whole workgroup gets there.
import { type Barrier, Memory } from '@shader/ir';
import { findDivergentBarrier } from '@shader/wgsl';
import type { Writer } from '../writer.js';
import type { Lowering } from './operands.js';

const barrierCall = /^(workgroup|storage|texture)Barrier\(\)$/;

export function checkBarriers(writer: Writer): void {
  const { plan, survey, resources } = writer;
  if (!survey.hasBarrier) return;
  const isReadOnly = resources.isReadOnly.bind(resources);
  writer.current = findDivergentBarrier(writer.module, plan.entryPoints, {
    isReadOnly,
    uniformLoads: survey.uniformLoads,
  });
  if (writer.current) writer.unsupported('barrier in control flow that it cannot prove uniform');
}

export const lowerBarrier: Lowering = (writer, instruction) => {
  if (writer.survey.absorbedBarriers.has(instruction)) return undefined;
  const { memory, visibility, execution } = (instruction as Barrier).data;
  if (memory & ~Memory.Workgroup && visibility === 'device')
    writer.warn('a barrier in WGSL orders memory only within a workgroup');
  if (memory & Memory.Workgroup || (memory === Memory.None && execution !== 'invocation'))
    addBarrier(writer, 'workgroupBarrier()');
  if (memory & Memory.Storage) addBarrier(writer, 'storageBarrier()');
  // Only a texture that is both read and written has anything to order.
  if (memory & Memory.Texture)
    addBarrier(
      writer,
      writer.resources.hasReadWriteTexture ? 'textureBarrier()' : memory === Memory.Texture ? 'workgroupBarrier()' : '',
    );
  return undefined;
};

/** Of the barriers that stand together, one of each kind is enough. */
function addBarrier({ emitter }: Writer, text: string): void {
  const { statements } = emitter;
  for (let index = statements.length - 1; index >= 0 && barrierCall.test(statements[index].text); index--) {
    if (statements[index].text === text) return;
  }
  if (text) emitter.add(text);
}

import { assemble } from '@shader/spirv/text';
import { bytesOf, type Input } from './input.js';
import { chainShapes } from './shapes/chains.js';
import { growingShapes } from './shapes/growing.js';
import { irShapes } from './shapes/ir.js';
import { spirvShapes } from './shapes/spirv.js';
import { wgslShapes } from './shapes/wgsl.js';

export interface NamedInput {
  readonly name: string;
  make(): Input;
}

/** Every shape in each of its sizes. What is read goes on to the other readers, through the writers. */
export function oversizedInputs(): NamedInput[] {
  const shaped = [...growingShapes, ...wgslShapes, ...spirvShapes, ...irShapes, ...chainShapes].flatMap(
    ({ name, format, sizes, make }) =>
      sizes.map((size) => ({ name: `${format}: ${name}, ${size}`, make: () => ({ format, content: make(size) }) })),
  );
  const bounds = [0x3f_ffff, 4_000_000_000].map((bound) => ({
    name: `spv: id bound, ${bound}`,
    make: (): Input => ({ format: 'spv', content: bytesOf(assemble(spirvShapes[0].make(1)).with(3, bound)) }),
  }));
  return [...shaped, ...bounds];
}

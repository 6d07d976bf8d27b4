import type { Builder } from './builder.js';
import { Op } from './enums.js';
import type { Instruction } from './instruction.js';

/** Adds `for (var i = start; i < end; i += step)`. `addBody` gets the counter's variable. */
export function addCountedLoop(
  builder: Builder,
  [start, end, step]: readonly Instruction[],
  addBody: (counter: Instruction) => void,
): void {
  const counter = builder.local(start.type, start);
  counter.name = 'i';
  const loop = builder.beginLoop();
  builder.beginIf(builder.add(Op.Less, [builder.load(counter), end]));
  builder.beginElse();
  builder.exit(Op.Break, loop);
  builder.end();
  addBody(counter);
  builder.beginContinuing();
  builder.store(counter, builder.add(Op.Add, [builder.load(counter), step]));
  builder.end();
}

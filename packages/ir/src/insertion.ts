// Adds instructions to blocks that have been built already. The blocks are changed in place, since others hold them.
import type { Instruction } from './instruction.js';
import { blocksOf } from './values.js';

export function prepend(block: Instruction[], first: readonly Instruction[]): void {
  replaceContents(block, first.concat(block));
}

/** Stores that go right after the instructions that compute their values. */
export class LateStores {
  /** For each value's id. */
  private readonly stores = new Map<number, Instruction[]>();

  add({ id }: Instruction, store: Instruction): void {
    if (!this.stores.get(id)?.push(store)) this.stores.set(id, [store]);
  }

  insertInto(block: Instruction[]): void {
    let result: Instruction[] | undefined;
    for (let index = 0; index < block.length; index++) {
      const instruction = block[index];
      const stores = this.stores.get(instruction.id);
      if (stores) (result ??= block.slice(0, index)).push(instruction, ...stores);
      else result?.push(instruction);
      for (const inner of blocksOf(instruction)) this.insertInto(inner as Instruction[]);
    }
    if (result) replaceContents(block, result);
  }
}

function replaceContents(block: Instruction[], contents: readonly Instruction[]): void {
  for (let index = 0; index < contents.length; index++) block[index] = contents[index];
}

import { Random } from '../edits/random.js';
import { type Format, formats, type Input } from './input.js';
import { SirMutator } from './sir-mutator.js';
import { SpirvMutator } from './spirv-mutator.js';
import { syntaxes, TextMutator } from './text-mutator.js';

interface Mutator {
  mutate(seed: number, changeCount: number, random: Random): string | Uint8Array;
}

/** Makes damaged inputs. Each depends only on the seeds and on its own number, so it can be made again alone. */
export class Damager {
  private readonly sources: { format: Format; seedCount: number; mutator: Mutator }[] = [];

  constructor(
    seeds: readonly Input[],
    private readonly seed: number,
  ) {
    for (const format of formats) {
      const contents = seeds.filter((input) => input.format === format).map(({ content }) => content);
      contents.sort((a, b) => a.length - b.length);
      if (contents.length > 0)
        this.sources.push({ format, seedCount: contents.length, mutator: mutatorOf(format, contents) });
    }
  }

  inputAt(index: number): Input {
    const random = new Random(new Random(this.seed).below(2 ** 32) ^ index);
    const { format, seedCount, mutator } = this.sources[index % this.sources.length];
    // The smallest of three seeds: a change to a small one costs less, and is as likely to find a fault.
    const seed = Math.min(random.below(seedCount), random.below(seedCount), random.below(seedCount));
    return { format, content: mutator.mutate(seed, random.pick([1, 1, 1, 1, 2, 2, 3, 5]), random) } as Input;
  }
}

function mutatorOf(format: Format, contents: readonly (string | Uint8Array)[]): Mutator {
  if (format === 'spv') return new SpirvMutator(contents as Uint8Array[]);
  if (format === 'sir') return new SirMutator(contents as Uint8Array[]);
  return new TextMutator(syntaxes[format], contents as string[]);
}

// Changes to a list of like pieces, such as lines, instructions or declarations.
import type { Random } from '../edits/random.js';

/** An index close to another, since what stands nearby is likeliest to be in scope. */
export function near(index: number, length: number, random: Random): number {
  return Math.min(Math.max(index + random.below(17) - 10, 0), length - 1);
}

/** Deletes, repeats, moves or swaps some pieces, or adds some from the `donor`. */
export function rearranged<Piece>(pieces: readonly Piece[], donor: readonly Piece[], random: Random): Piece[] {
  const result = pieces.slice();
  if (result.length === 0) return result;
  const from = random.below(result.length);
  const to = random.below(4) > 0 ? near(from, result.length, random) : random.below(result.length);
  const count = random.below(4) > 0 ? 1 : 1 + random.below(8);
  switch (random.below(5)) {
    case 0:
      result.splice(from, count);
      break;
    case 1:
      result.splice(to, 0, ...pieces.slice(from, from + count));
      break;
    case 2:
      result.splice(to, 0, ...result.splice(from, count));
      break;
    case 3:
      [result[from], result[to]] = [result[to], result[from]];
      break;
    default: {
      // From as far into the donor, where pieces of the same sort stand.
      const start = Math.floor((from / pieces.length) * donor.length);
      result.splice(to, random.below(2), ...donor.slice(start, start + count));
    }
  }
  return result;
}

/** Learns from the seeds what can stand in each context, so that no grammar has to be written down. */
export class Vocabulary<Word> {
  private readonly contexts = new Map<string, { readonly list: Word[]; readonly set: Set<Word> }>();

  add(context: string, word: Word): void {
    let known = this.contexts.get(context);
    if (!known) this.contexts.set(context, (known = { list: [], set: new Set() }));
    if (known.set.size < known.set.add(word).size) known.list.push(word);
  }

  pick(context: string, random: Random): Word | undefined {
    const known = this.contexts.get(context);
    return known && random.pick(known.list);
  }
}

/** Cuts bytes short, or changes some without regard to their meaning. */
export function corrupted(bytes: Uint8Array, random: Random): Uint8Array {
  if (random.below(2) === 0) return bytes.slice(0, random.below(bytes.length));
  const result = bytes.slice();
  for (let count = 1 + random.below(3); count > 0; count--) result[random.below(result.length)] ^= 1 << random.below(8);
  return result;
}

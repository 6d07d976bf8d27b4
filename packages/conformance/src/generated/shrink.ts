// Makes a failing program small. Judges are slow to start, so each round tries many edits side by side, and the next
// round tries those that kept the failure together.
import { literal } from './model/literals.js';
import { block, edited, type Edits, type Node, print, textOf } from './model/tree.js';
import { isSame, type Language } from './model/types.js';

/** Says for each text whether it still fails in the same way. One that does not build does not. */
export type FailureTest = (texts: readonly string[]) => Promise<boolean[]>;

interface Edit {
  readonly target: Node;
  readonly replacement: Node;
  /** How many characters it removes. */
  readonly gain: number;
}

const editsPerRound = 16;

/** Gives the smallest failing text that it finds. */
export async function shrink(language: Language, root: Node, stillFails: FailureTest): Promise<string> {
  const tried = new Set<string>();
  const refuted = new Map<Node, Set<string>>();
  let kept: Edits = new Map();
  for (;;) {
    const round: { edit: Edit; text: string }[] = [];
    for (const edit of editsWithin(language, root, kept).sort((a, b) => b.gain - a.gain)) {
      if (round.length === editsPerRound) break;
      if (refuted.get(edit.target)?.has(textOf(edit.replacement, new Map()))) continue;
      if (round.some((other) => other.edit.target === edit.target)) continue;
      const text = print(root, applied(kept, [edit]));
      if (!tried.has(text) && declaresItsNames(text)) round.push({ edit, text });
    }
    if (round.length === 0) return print(root, kept);

    const verdicts = await stillFails(round.map(({ text }) => text));
    for (const { edit, text } of round.filter((_, index) => !verdicts[index])) {
      tried.add(text);
      refuted.set(
        edit.target,
        (refuted.get(edit.target) ?? new Set<string>()).add(textOf(edit.replacement, new Map())),
      );
    }
    const good = round.filter((_, index) => verdicts[index]).map(({ edit }) => edit);
    kept = await combine(root, kept, good, stillFails);
  }
}

function applied(kept: Edits, edits: readonly Edit[]): Edits {
  return new Map([...kept, ...edits.map(({ target, replacement }) => [target, replacement] as const)]);
}

/** Keeps as many of the edits as it can, each of which is known to be good alone. */
async function combine(root: Node, kept: Edits, edits: readonly Edit[], stillFails: FailureTest): Promise<Edits> {
  const counts = [1, 2, 4].map((divisor) => Math.ceil(edits.length / divisor)).filter((count) => count > 1);
  const unions = counts.map((count) => applied(kept, edits.slice(0, count)));
  const verdicts = unions.length > 0 ? await stillFails(unions.map((union) => print(root, union))) : [];
  return unions.find((_, index) => verdicts[index]) ?? applied(kept, edits.slice(0, 1));
}

function editsWithin(language: Language, original: Node, kept: Edits): Edit[] {
  const target = edited(original, kept);
  const sizeOf = (each: Node): number => textOf(each, kept).length;
  const replace = (each: Node, replacements: Node[]): Edit[] =>
    replacements.map((replacement) => ({ target: each, replacement, gain: sizeOf(each) - sizeOf(replacement) }));
  const children = target.children.map((child) => edited(child, kept));

  const edits: Edit[] = [];
  const { type } = target;
  if (type && !target.isConstant) {
    const alike = descendants(target, kept).filter((each) => each.type && isSame(each.type, type));
    edits.push(...replace(target, [literal(language, type, () => 1), ...alike.slice(0, 3)]));
  }
  if (target.template === undefined) {
    for (const statement of children) {
      const bodies = statement.children.filter(({ template }) => template === undefined);
      edits.push(...replace(statement, [block([]), ...bodies]));
    }
  }
  const deeper = children.flatMap((child) => editsWithin(language, child, kept));
  return [...edits.filter(({ gain }) => gain > 0), ...deeper];
}

function descendants(parent: Node, kept: Edits): Node[] {
  const children = parent.children.map((child) => edited(child, kept));
  return [...children, ...children.flatMap((child) => descendants(child, kept))];
}

/** A cheap way to spare the judges most texts that cannot build. Each name is unique, and is first seen after a keyword or type. */
function declaresItsNames(text: string): boolean {
  const declared = text.matchAll(/(?:\b(?!return\b)\w+[\]>]*|\]) (?=(\w+_\d+)\b)|\b(v_\d+):/g);
  const names = new Set([...declared].map(([, name, parameter]) => name ?? parameter));
  return [...text.matchAll(/\b(?:v|f|S|note|note_float)_\d+\b/g)].every(([name]) => names.has(name));
}

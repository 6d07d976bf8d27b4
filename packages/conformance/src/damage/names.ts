// Checks that names stay names: whatever they are, the outputs differ only in their identifiers.
import { disassemble, type Module } from '@shader/ir';
import type { Random } from '../edits/random.js';
import { hostileNames } from './hostile.js';
import type { Input } from './input.js';
import { differenceBeyondNames, identifiersOf, marked } from './renaming.js';
import { type Fault, runTrial, type Trial } from './trial.js';

/** In IR text: a label with a name, or a struct's member. */
const namePattern = /[%@$](?:[A-Za-z_]\w*|"(?:[^"\\]|\\.)*")(?:\.\d+)?|^ {2}\w+(?=:)/gm;

/** Tries a module with hostile names, among them the words that its own outputs use. */
export function tryNames(module: Module, variant: number, random: Random): { input: Input; trial: Trial } {
  const text = disassemble(module);
  const plainInput = renamed(text, (index) => `plain${index}`);
  const plain = runTrial(plainInput, variant, false);
  const texts = plain.written.map(({ output }) => output.code).filter((code) => typeof code === 'string');
  const words = [...new Set(texts.flatMap(identifiersOf))];
  const input = renamed(text, () => pickName(words, random));
  const trial = runTrial(input, variant, true);
  trial.faults.push(...differences(plain, trial));
  return { input, trial };
}

function pickName(words: readonly string[], random: Random): string {
  if (random.below(2) === 0 && words.length > 0) return random.pick(words);
  const name = random.pick(hostileNames);
  // A writer would cut a long name's second mark off.
  return random.below(2) === 0 && name.length < 20 ? marked(name) : name;
}

function renamed(text: string, nameAt: (index: number) => string): Input {
  const labels = new Map<string, string>();
  let count = 0;
  const content = text.replace(namePattern, (label) => {
    const name = JSON.stringify(nameAt(count++));
    if (label[0] === ' ') return `  ${name}`;
    if (!labels.has(label)) labels.set(label, `${label[0]}${name}.${labels.size + 1}`);
    return labels.get(label) as string;
  });
  return { format: 'ir', content };
}

function differences(plain: Trial, hostile: Trial): Fault[] {
  return plain.written.flatMap(({ writer, options, output }) => {
    const other = hostile.written.find((written) => written.writer === writer)?.output;
    const message = other ? differenceBeyondNames(options.to, output.code, other.code) : 'names cause a refusal';
    return message ? [{ step: `write ${writer}`, message }] : [];
  });
}

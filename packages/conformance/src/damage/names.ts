// Checks that names stay names: whatever they are, the outputs differ only in their identifiers.
import { disassemble, type Module } from '@shader/ir';
import type { Random } from '../edits/random.js';
import { hostileNames } from './hostile.js';
import type { Input } from './input.js';
import { type Fault, runTrial, type Trial } from './trial.js';

/** In IR text: a label with a name, or a struct's member. */
const namePattern = /[%@$](?:[A-Za-z_]\w*|"(?:[^"\\]|\\.)*")(?:\.\d+)?|^ {2}\w+(?=:)/gm;
const identifierPattern = /(?<![\w.])[A-Za-z_]\w*|(?<=\.)[A-Za-z_]\w*/g;

/** Tries a module with hostile names, among them the words that its own outputs use. */
export function tryNames(module: Module, variant: number, random: Random): { input: Input; trial: Trial } {
  const text = disassemble(module);
  const plain = runTrial(
    renamed(text, (index) => `plain${index}`),
    variant,
    false,
  );
  const words = [
    ...new Set(plain.written.flatMap(({ output }) => String(textOf(output)).match(identifierPattern) ?? [])),
  ];
  const input = renamed(text, () => random.pick(random.below(2) === 0 && words.length > 0 ? words : hostileNames));
  const trial = runTrial(input, variant, true);
  trial.faults.push(...differences(plain, trial));
  return { input, trial };
}

function renamed(text: string, nameAt: (index: number) => string): Input {
  const labels = new Map<string, string>();
  const content = text.replace(namePattern, (label) => {
    const name = JSON.stringify(nameAt(labels.size));
    if (label[0] === ' ') return `  ${name}`;
    if (!labels.has(label)) labels.set(label, `${label[0]}${name}.${labels.size + 1}`);
    return labels.get(label) as string;
  });
  return { format: 'ir', content };
}

function differences(plain: Trial, hostile: Trial): Fault[] {
  return plain.written.flatMap(({ writer, options, output }) => {
    if (options.to !== 'hlsl' && options.to !== 'wgsl') return [];
    const other = hostile.written.find((written) => written.writer === writer)?.output;
    if (other && skeletonOf(textOf(other)) === skeletonOf(textOf(output))) return [];
    return [
      { step: `write ${writer}`, message: `names ${other ? 'change more than identifiers' : 'cause a refusal'}` },
    ];
  });
}

function textOf({ code }: { code: unknown }): string {
  return typeof code === 'string' ? code : '';
}

function skeletonOf(code: string): string {
  return code.replace(identifierPattern, 'x').replace(/\s+/g, ' ');
}

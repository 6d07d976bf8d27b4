// Damages WGSL, SPIR-V assembly and IR text, as lines of tokens.
import type { Random } from '../edits/random.js';
import { literals, operators, types } from '../edits/vocabulary.js';
import { edgeNumbers, hostileIdentifiers, hostileNames } from './hostile.js';
import { near, rearranged, Vocabulary } from './pieces.js';

type Line = readonly string[];

export interface Syntax {
  readonly comment: RegExp;
  /** Matches a token that its author chose. */
  readonly name: RegExp;
  rename(name: string, random: Random): string;
  /** Tokens that can take each other's place all through a file. */
  readonly families: readonly (readonly string[])[];
  readonly statements: readonly string[];
  /** What can stand before and after some lines. */
  readonly constructs: readonly (readonly [string, string])[];
}

const wgsl: Syntax = {
  comment: /\/\/.*/g,
  name: /^[A-Za-z_]/,
  rename: (_, random) => random.pick(hostileIdentifiers),
  families: [...types, ...operators, ['uniform', 'storage', 'private', 'workgroup'], ['let', 'var', 'const']],
  statements: ['break;', 'continue;', 'return;', 'discard;', 'workgroupBarrier();', 'loop {}', '{}'],
  constructs: [
    ['if true {', '}'],
    ['if false {} else {', '}'],
    ['loop {', 'break; }'],
    ['loop { continuing {', 'break if true; } }'],
    ['for (var n = 0; n < 2; n++) {', '}'],
    ['switch 1 { case 1 { break; } default {', '} }'],
  ],
};

const ir: Syntax = {
  comment: /\/\/.*/g,
  name: /^[%@$]/,
  rename: (name, random) => `${name[0]}${JSON.stringify(random.pick(hostileNames))}.${random.below(1000)}`,
  families: [
    ['f16', 'f32', 'f64'],
    ['i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'bool'],
    ['vec2', 'vec3', 'vec4'],
    ['uniform', 'storage', 'push', 'private', 'workgroup'],
    ['vertex', 'fragment', 'compute'],
  ],
  statements: ['break', 'break loop', 'continue', 'fallthrough', 'return', 'kill', 'demote', 'unreachable', 'barrier'],
  constructs: [
    ['if true {', '}'],
    ['if false {\n} else {', '}'],
    ['loop {', 'break\n}'],
    ['loop {\n} continuing {', 'break_if true\n}'],
    ['switch 1 {\ncase 1 {\nfallthrough\n}\ndefault {', '}\n}'],
  ],
};

const spvasm: Syntax = {
  comment: /;.*/g,
  name: /^[%"]/,
  rename: (name, random) =>
    name[0] === '%' ? `%${random.pick(hostileNames)}` : `"${random.pick(hostileNames).replace(/["\\]/g, '\\$&')}"`,
  families: [
    ['Uniform', 'StorageBuffer', 'PushConstant', 'Private', 'Workgroup', 'Input', 'Output', 'Function'],
    ['16', '32', '64'],
    ['1D', '2D', '3D', 'Cube', 'Buffer', 'SubpassData'],
    ['Block', 'BufferBlock'],
    ['RowMajor', 'ColMajor'],
  ],
  statements: ['OpReturn', 'OpKill', 'OpUnreachable', 'OpDemoteToHelperInvocation', 'OpNop'],
  constructs: [['OpBranch %before\n%before = OpLabel', 'OpBranch %after\n%after = OpLabel']],
};

export const syntaxes = { wgsl, ir, spvasm };

/** Blanks are tokens too, so that joining the tokens gives the line back. */
const tokenPattern = /\s+|[%$]?"(?:[^"\\]|\\.)*"|[%@$]?\w[\w.]*(?<=\d[\w.]*)|[%@$]?\w+|->|[-+*/%&|^=!]=|&&|\|\||./gu;
const strayTexts = ['(', ')', '{', '}', '<', '>', '[', '"', '/*', '\\', '\0', '\ud800', '\u2028', '@', '%', '.', ','];

export class TextMutator {
  private readonly seeds: (readonly Line[])[];
  private readonly vocabulary = new Vocabulary<string>();

  constructor(
    private readonly syntax: Syntax,
    texts: readonly string[],
  ) {
    this.seeds = texts.map((text) =>
      text
        .replace(syntax.comment, '')
        .split('\n')
        .map((line) => line.trim().match(tokenPattern) ?? [])
        .filter((line) => line.length > 0),
    );
    for (const line of this.seeds.flat()) {
      line.forEach((token, index) => token[0] !== '%' && this.vocabulary.add(contextOf(line, index), token));
    }
  }

  mutate(seed: number, changeCount: number, random: Random): string {
    let lines = this.seeds[seed];
    for (let count = 0; count < changeCount && lines.length > 0; count++) lines = this.change(lines, random);
    const text = lines.map((line) => line.join('')).join('\n');
    if (random.below(20) > 0) return text;
    const cut = random.below(text.length);
    return text.slice(0, cut) + (random.below(2) === 0 ? '' : random.pick(strayTexts) + text.slice(cut));
  }

  private change(lines: readonly Line[], random: Random): readonly Line[] {
    const { syntax } = this;
    const row = random.below(lines.length);
    switch (random.below(12)) {
      case 0:
      case 1:
        return rearranged(lines, random.pick(this.seeds), random);
      case 2:
        return lines.toSpliced(row, 0, [random.pick(syntax.statements)]);
      case 3: {
        const [open, close] = random.pick(syntax.constructs);
        return lines.toSpliced(row + 1 + random.below(3), 0, [close]).toSpliced(row, 0, [open]);
      }
      case 4: {
        const family = random.pick(syntax.families);
        const present = lines.flat().filter((token) => family.includes(token));
        return replacedEverywhere(lines, random.pick(present), random.pick(family));
      }
      case 5: {
        const name = random.pick(lines[row].filter((token) => syntax.name.test(token)));
        return name ? replacedEverywhere(lines, name, syntax.rename(name, random)) : lines;
      }
      default:
        return lines.with(row, this.withOtherToken(lines, row, random));
    }
  }

  private withOtherToken(lines: readonly Line[], row: number, random: Random): Line {
    const line = lines[row];
    for (let tries = 0; tries < 8; tries++) {
      const column = random.below(line.length);
      const token = this.substitute(lines, row, column, random);
      if (token !== undefined && token !== line[column]) return line.with(column, token);
    }
    return line;
  }

  private substitute(lines: readonly Line[], row: number, column: number, random: Random): string | undefined {
    const token = lines[row][column];
    if (/^\d/.test(token) && random.below(2) === 0) {
      if (this.syntax === wgsl && random.below(2) === 0) return random.pick(random.pick(literals));
      return token.replace(/^\d+/, String(random.pick(edgeNumbers)));
    }
    if (token[0] === '%' || (this.syntax.name.test(token) && random.below(2) === 0)) {
      return random.pick(lines[near(row, lines.length, random)].filter((other) => kindOf(other) === kindOf(token)));
    }
    return this.vocabulary.pick(contextOf(lines[row], column), random);
  }
}

function replacedEverywhere(lines: readonly Line[], old: string | undefined, replacement: string): Line[] {
  return lines.map((line) => line.map((token) => (token === old ? replacement : token)));
}

function kindOf(token = ''): string {
  return /^\d/.test(token) ? '0' : /^\w/.test(token) ? 'a' : token.slice(0, 1);
}

/** The token before, and the kinds of this token and of the two after it. */
function contextOf(line: Line, index: number): string {
  const before = (line[index - 1] === ' ' ? line[index - 2] : line[index - 1]) ?? '';
  const isOpcode = line[index].startsWith('Op');
  const after = isOpcode ? line.length : kindOf(line[index + 1]) + kindOf(line[index + 2]);
  return `${/^[%\d]/.test(before) ? kindOf(before) : before} ${kindOf(line[index])} ${after}`;
}

// A label is a sigil and the author's name: `%` for a value, `@` for a function and `$` for a struct. What has no name
// gets a number, a name that is no identifier gets quotes, and a name that is taken gets a suffix, as in `%color.1`.
import type { Scanner, Token } from './scanner.js';

export type Sigil = '%' | '@' | '$';

/** A JSON string with no character that is invisible or that a terminal would act on. */
function quote(text: string): string {
  return JSON.stringify(text).replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );
}

export function printName(name: string): string {
  return /^[A-Za-z_]\w*$/.test(name) ? name : quote(name);
}

/** Takes a name that has no sigil. */
export function parseName(scanner: Scanner): string {
  const token = scanner.next();
  if (token.kind === 'string') return scanner.unquote(token.text, token);
  return /^[A-Za-z_]\w*$/.test(token.text) ? token.text : scanner.expected('a name', token);
}

/** Gives out labels that depend only on the order in which they are asked for. */
export class Labeler {
  private readonly moduleCounts = new Map<string, number>();
  private readonly functionCounts = new Map<string, number>();

  constructor(private readonly sigil: Sigil) {}

  label(name: string, scope: 'module' | 'function' = 'module'): string {
    const count = Math.max(this.moduleCounts.get(name) ?? 0, this.functionCounts.get(name) ?? 0);
    (scope === 'module' ? this.moduleCounts : this.functionCounts).set(name, count + 1);
    if (name === '') return `${this.sigil}${count}`;
    return this.sigil + printName(name) + (count > 0 ? `.${count}` : '');
  }

  endFunction(): void {
    this.functionCounts.clear();
  }
}

/** What the labels of one sigil stand for, while a text is read. */
export class LabelTable<Meaning> {
  private readonly inModule = new Map<string, Meaning>();
  private inFunction: Map<string, Meaning> | undefined = undefined;

  constructor(
    private readonly scanner: Scanner,
    private readonly sigil: Sigil,
    private readonly what: string,
  ) {}

  get isNext(): boolean {
    const { kind, text } = this.scanner.token;
    return kind === 'name' && text[0] === this.sigil;
  }

  take(): Token {
    return this.isNext ? this.scanner.next() : this.scanner.expected(`${this.what}, such as ${this.sigil}name`);
  }

  /** The author's name in a label. */
  nameIn(label: Token): string {
    const name = label.text.slice(1).replace(/\.\d+$/, '');
    if (name[0] === '"') return this.scanner.unquote(name, label);
    return /^\d/.test(name) ? '' : name;
  }

  define(label: Token, meaning: Meaning): void {
    if (this.find(label) !== undefined) this.scanner.fail(`${label.text} is defined twice`, label);
    (this.inFunction ?? this.inModule).set(label.text, meaning);
  }

  use(): Meaning {
    const label = this.take();
    return this.find(label) ?? this.scanner.fail(`${label.text} is not defined above`, label);
  }

  beginFunction(): void {
    this.inFunction = new Map();
  }

  endFunction(): void {
    this.inFunction = undefined;
  }

  private find({ text }: Token): Meaning | undefined {
    return this.inFunction?.get(text) ?? this.inModule.get(text);
  }
}

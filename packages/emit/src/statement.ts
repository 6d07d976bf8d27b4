import { checkTextLength, type Instruction, limits, ShaderError } from '@shader/ir';
import { type Expression, not } from './expression.js';
import { markOf } from './origins.js';

export type StatementKind =
  /** An assignment or a call, which a `for` loop's header can hold. */
  | 'simple'
  | 'declaration'
  /** A keyword that is no expression and no exit, such as `discard`. */
  | 'keyword'
  /** `break`, `continue` or `return`. */
  | 'exit'
  | 'if'
  /** A header and a body in braces: a loop, a switch or a case. `footer` follows the closing brace. */
  | 'compound'
  /** Statements that stand elsewhere too. */
  | 'copy';

export const indentation = '    ';

const none: readonly Statement[] = [];

export class Statement {
  condition: Expression | undefined = undefined;
  body = none;
  otherwise = none;
  footer = '';
  /** For a declaration, the scalar variable that it declares with a constant. */
  counter: Instruction | undefined = undefined;
  /** That of the instruction which it comes from, or -1. */
  position = -1;

  constructor(
    public kind: StatementKind,
    public text: string,
  ) {}

  static if(condition: Expression, body: readonly Statement[], otherwise = none): Statement {
    const statement = new Statement('if', '');
    const isInverted = body.length === 0 && otherwise.length > 0;
    statement.condition = isInverted ? not(condition) : condition;
    statement.body = isInverted ? otherwise : body;
    statement.otherwise = isInverted ? none : otherwise;
    return statement;
  }

  static compound(header: string, body: readonly Statement[], footer = ''): Statement {
    const statement = new Statement('compound', header);
    statement.body = body;
    statement.footer = footer;
    return statement;
  }

  /** Turns a placeholder into a copy of other statements. */
  becomeCopyOf(body: readonly Statement[]): void {
    this.kind = 'copy';
    this.body = body;
  }
}

/** Gives a position to the statements from `start` on that have none, and to those inside them. */
export function setPositions(statements: Statement[], start: number, position: number): void {
  for (let index = start; index < statements.length; index++) {
    const { kind, text } = statements[index];
    if (statements[index].position >= 0) continue;
    // The assignments that come before each return of an entry point are shared.
    if (kind === 'simple') statements[index] = new Statement(kind, text);
    const statement = statements[index];
    statement.position = position;
    setPositions(statement.body as Statement[], 0, position);
    setPositions(statement.otherwise as Statement[], 0, position);
  }
}

/** Whether no path reaches the end of the statements. */
export function alwaysExits(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  if (last?.kind === 'if') return alwaysExits(last.otherwise) && alwaysExits(last.body);
  return last?.kind === 'exit' || last?.kind === 'copy';
}

/** Only a long statement can have several lines. */
function indented(text: string, indent: string): string {
  if (text.length <= 100 || !text.includes('\n')) return text;
  const lines = text.split('\n');
  checkTextLength(lines.length * indent.length);
  return lines.join(`\n${indent}`);
}

/** A switch has cases in place of a block, and a continuing block is no more than a block. */
function isOneLevel({ text }: Statement): boolean {
  return text.startsWith('switch') || text === 'continuing';
}

/** Prints statements, and refuses a module whose copies multiply past the limit. */
export class StatementPrinter {
  /** The most levels of statements and blocks that have been printed inside each other. An `else if` is one more. */
  deepest = 0;
  private depth = 0;
  private copiedCount = 0;
  private copyDepth = 0;

  /** If `marks`, each statement starts with the mark of its position. */
  constructor(private readonly marks: boolean) {}

  print(statements: readonly Statement[], indent: string): string {
    if (
      this.copyDepth > 0 &&
      ((this.copiedCount += statements.length) > limits.expansion || this.copyDepth > limits.nesting)
    ) {
      throw new ShaderError('limit', 'copying code for fallthrough and continue makes too much of it');
    }
    let text = '';
    for (const statement of statements) {
      if (statement.kind !== 'copy') this.deepest = Math.max(this.deepest, this.depth + 1);
      const lead = this.marks ? indent + markOf(statement.position) : indent;
      if (statement.kind === 'if') text += `${lead}${this.printIf(statement, indent, 2)}\n`;
      else if (statement.kind === 'compound')
        text += `${lead}${statement.text} ${this.braced(statement.body, indent, isOneLevel(statement) ? 1 : 2)}${statement.footer}\n`;
      else if (statement.kind === 'copy') text += this.printCopy(statement.body, indent);
      else text += `${lead}${indented(statement.text, lead)};\n`;
      checkTextLength(text.length);
    }
    return text;
  }

  /** `levels` counts the block and the statement that it is part of. */
  braced(statements: readonly Statement[], indent: string, levels = 1): string {
    this.deepest = Math.max(this.deepest, (this.depth += levels));
    const text = `{\n${this.print(statements, indent + indentation)}${indent}}`;
    this.depth -= levels;
    return text;
  }

  /** A copy ends its block, so what it declares meets no other copy of itself. */
  private printCopy(statements: readonly Statement[], indent: string): string {
    this.copyDepth++;
    const text = this.print(statements, indent);
    this.copyDepth--;
    return text;
  }

  private printIf({ condition, body, otherwise }: Statement, indent: string, levels: number): string {
    const text = `if (${condition?.text}) ${this.braced(body, indent, levels)}`;
    if (otherwise.length === 0) return text;
    const isChain = otherwise.length === 1 && otherwise[0].kind === 'if';
    const mark = this.marks && isChain ? markOf(otherwise[0].position) : '';
    return `${text} ${mark}else ${isChain ? this.printIf(otherwise[0], indent, levels + 1) : this.braced(otherwise, indent, levels)}`;
  }
}

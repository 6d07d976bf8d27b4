// Whether a `<` after a word opens a template list depends on what follows. This is the specification's template list
// discovery, which reads ahead from such a `<` until it and all those that come after it are settled.
import { Char } from './characters.js';
import { scan } from './scanner.js';
import { Lexeme, Token } from './tokens.js';

export class TemplateFinder {
  /** Where the last search stopped. */
  searchedUntil = 0;
  /** The positions of the brackets that it met, in order. A `<` that opens no list is -1. */
  private readonly brackets: number[] = [];
  private bracketCount = 0;
  private taken = 0;
  /** For each `<` that is not settled yet: its index in `brackets`, then the depth of parentheses at it. */
  private readonly candidates: number[] = [];
  private readonly ahead = new Lexeme();

  constructor(private readonly text: string) {}

  /** Whether the bracket at a position belongs to a template list. Positions must be asked for in order. */
  takeBracket(position: number): boolean {
    const { brackets } = this;
    while (this.taken < this.bracketCount && brackets[this.taken] < position) this.taken++;
    return this.taken < this.bracketCount && brackets[this.taken] === position;
  }

  /** Searches from a `<` that follows a word. */
  search(position: number): void {
    const { text, ahead, candidates } = this;
    this.bracketCount = this.taken = 0;
    this.addCandidate(position, 0);
    ahead.end = position + 1;
    for (let depth = 0, followsWord = false; candidates.length > 0; followsWord = ahead.token === Token.Identifier) {
      scan(text, ahead, 0);
      const { token } = ahead;
      if (token === Token.Less && followsWord) this.addCandidate(ahead.start, depth);
      else if (token === Token.OpenParen || token === Token.OpenBracket) depth++;
      else if (token === Token.CloseParen || token === Token.CloseBracket) this.dropCandidates(depth--);
      else if (token === Token.AndAnd || token === Token.OrOr) this.dropCandidates(depth);
      else if (
        token !== Token.End &&
        text.charCodeAt(ahead.start) === Char.Greater &&
        candidates[candidates.length - 1] === depth
      )
        this.close();
      else if (endsExpression(token)) this.dropCandidates(0);
    }
    this.searchedUntil = ahead.end;
  }

  private addCandidate(position: number, depth: number): void {
    this.candidates.push(this.bracketCount, depth);
    this.brackets[this.bracketCount++] = position;
  }

  /** The list takes just the first character of a token such as `>>`. */
  private close(): void {
    const { ahead, candidates } = this;
    candidates.pop();
    candidates.pop();
    this.brackets[this.bracketCount++] = ahead.start;
    ahead.end = ahead.start + 1;
  }

  private dropCandidates(fromDepth: number): void {
    const { candidates } = this;
    while (candidates.length > 0 && candidates[candidates.length - 1] >= fromDepth) {
      candidates.pop();
      this.brackets[candidates.pop() as number] = -1;
    }
  }
}

function endsExpression(token: Token): boolean {
  switch (token) {
    case Token.End:
    case Token.Semicolon:
    case Token.Colon:
    case Token.OpenBrace:
    case Token.Assign:
    case Token.CompoundAssign:
      return true;
    default:
      return false;
  }
}

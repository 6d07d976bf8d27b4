import { didYouMean } from '../suggestions.js';
import { type Attribute, type AttributeWord, noAttributes, noExpressions } from './ast.js';
import { attributeNames, formOf } from './attribute-forms.js';
import { parseList } from './expressions.js';
import type { Parser } from './parser.js';
import { Token } from './tokens.js';

const noWords: readonly AttributeWord[] = [];

export function parseAttributes(parser: Parser): readonly Attribute[] {
  if (!parser.at(Token.At)) return noAttributes;
  const attributes = [];
  for (let { start } = parser.current; parser.match(Token.At); { start } = parser.current)
    attributes.push(parseAttribute(parser, start));
  return attributes;
}

/** An attribute from its name on. A `diagnostic` directive has the same form. */
export function parseAttribute(parser: Parser, start: number): Attribute {
  const { source, current } = parser;
  const name = current.word?.text ?? parser.expected("an attribute's name");
  const { takes, least, most } =
    formOf(name) ?? source.fail(current, `there is no attribute '${name}'`, didYouMean(name, attributeNames()));
  parser.advance();
  let args = noExpressions;
  let words = noWords;
  if (most > 0) {
    parser.expect(Token.OpenParen);
    if (takes === 'expressions') args = parseList(parser, Token.CloseParen);
    else words = parseWords(parser, Token.CloseParen);
  }
  const attribute = { name, args, words, start, end: parser.lastEnd };
  const count = args.length + words.length;
  if (count < least || count > most) {
    source.fail(
      attribute,
      `'${name}' takes ${least === most ? least : `${least} to ${most}`} argument${most > 1 ? 's' : ''}`,
    );
  }
  return attribute;
}

/** Context-dependent names, and the token that closes them. Only a diagnostic rule may rightly have a period. */
export function parseWords(parser: Parser, close: Token): AttributeWord[] {
  const words = [];
  do {
    const { start } = parser.current;
    const word = parser.expectName('a name');
    const rest = parser.match(Token.Period) ? `.${parser.expectName('a name').text}` : '';
    words.push({ text: word.text + rest, start, end: parser.lastEnd });
  } while (parser.hasMore(close));
  return words;
}

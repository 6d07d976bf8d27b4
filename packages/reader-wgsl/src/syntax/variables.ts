// The declarations that may stand both in a module and in a function.
import { Declaration, type Word } from './ast.js';
import { parseExpression, parseList, parseType } from './expressions.js';
import type { Parser } from './parser.js';
import { Token } from './tokens.js';

/** A declaration from its keyword up to its semicolon. Its name is not in scope in its own initializer. */
export function parseVariable(parser: Parser, kind: 'var' | 'let' | 'const' | 'override'): Declaration {
  parser.advance();
  const templateArgs =
    kind === 'var' && parser.match(Token.TemplateStart) ? parseList(parser, Token.TemplateEnd) : undefined;
  const declaration = parser.declaration(kind);
  if (templateArgs) declaration.templateArgs = templateArgs;
  if (parser.match(Token.Colon)) declaration.type = parseType(parser);
  if (parser.match(Token.Assign)) declaration.initializer = parseExpression(parser);
  else if (kind === 'let' || kind === 'const') parser.expected("'='");
  else if (!declaration.type) parser.expected("':' or '='");
  parser.declare(declaration);
  return declaration;
}

export function parseAssertion(parser: Parser): Declaration {
  const { word, start, end } = parser.current;
  parser.advance();
  const assertion = new Declaration('assertion', word as Word, start, end);
  assertion.initializer = parseExpression(parser);
  return assertion;
}

import type { Source } from '../source.js';
import type { Attribute, Declaration, SyntaxTree, Word } from './ast.js';
import { parseAttribute, parseAttributes, parseWords } from './attributes.js';
import { parseType } from './expressions.js';
import { Parser } from './parser.js';
import { parseBlockInScope } from './statements.js';
import { Token } from './tokens.js';
import { parseAssertion, parseVariable } from './variables.js';

/** Parses a whole source. After a syntax error, it goes on from the next statement or declaration. */
export function parseModule(source: Source): SyntaxTree {
  const zero = source.text.indexOf('\0');
  if (zero >= 0)
    source.fail({ start: zero, end: zero + 1 }, 'WGSL cannot hold a null character: is the file UTF-16, or not text?');
  const parser = new Parser(source);
  const tree: SyntaxTree = { directives: [], declarations: [] };
  for (let isAtTop = true; !parser.at(Token.End);) {
    try {
      const isDirective = parser.at(Token.Enable) || parser.at(Token.Requires) || parser.at(Token.Diagnostic);
      if (isDirective && !isAtTop) source.fail(parser.current, 'a directive must come before all declarations');
      isAtTop = isDirective;
      if (isDirective) tree.directives.push(parseDirective(parser));
      else if (!parser.match(Token.Semicolon)) tree.declarations.push(parseDeclaration(parser));
    } catch (error) {
      source.recover(error);
      parser.closeScopes((parser.nesting = 0));
      parser.skipRest(0);
    }
  }
  return tree;
}

function parseDirective(parser: Parser): Attribute {
  const { token, word, start, end } = parser.current;
  if (token === Token.Diagnostic) {
    const filter = parseAttribute(parser, start);
    parser.expect(Token.Semicolon);
    return filter;
  }
  parser.advance();
  return { name: (word as Word).text, args: [], words: parseWords(parser, Token.Semicolon), start, end };
}

function parseDeclaration(parser: Parser): Declaration {
  parser.references = [];
  const attributes = parseAttributes(parser);
  const declaration = parseAfterAttributes(parser);
  if (declaration.kind !== 'function' && declaration.kind !== 'struct') parser.expect(Token.Semicolon);
  declaration.attributes = attributes;
  declaration.references = parser.references;
  return declaration;
}

function parseAfterAttributes(parser: Parser): Declaration {
  switch (parser.current.token) {
    case Token.Fn:
      return parseFunction(parser);
    case Token.Struct:
      return parseStruct(parser);
    case Token.Alias:
      return parseAlias(parser);
    case Token.Var:
      return parseVariable(parser, 'var');
    case Token.Const:
      return parseVariable(parser, 'const');
    case Token.Override:
      return parseVariable(parser, 'override');
    case Token.ConstAssert:
      return parseAssertion(parser);
    case Token.Let:
      return parser.source.fail(parser.current, "'let' is for functions: use 'const' here");
    default:
      return parser.expected('a declaration');
  }
}

function parseHeading(parser: Parser, kind: 'function' | 'struct' | 'alias'): Declaration {
  parser.advance();
  const declaration = parser.declaration(kind);
  parser.declare(declaration);
  return declaration;
}

function parseAlias(parser: Parser): Declaration {
  const alias = parseHeading(parser, 'alias');
  parser.expect(Token.Assign);
  alias.type = parseType(parser);
  return alias;
}

function parseStruct(parser: Parser): Declaration {
  const struct = parseHeading(parser, 'struct');
  parser.openBrace();
  struct.parts = parseParts(parser, 'member', Token.CloseBrace);
  parser.braces--;
  return struct;
}

function parseFunction(parser: Parser): Declaration {
  const declaration = parseHeading(parser, 'function');
  parser.expect(Token.OpenParen);
  declaration.parts = parser.match(Token.CloseParen) ? [] : parseParts(parser, 'parameter', Token.CloseParen);
  if (parser.match(Token.Arrow)) {
    declaration.returnAttributes = parseAttributes(parser);
    declaration.type = parseType(parser);
  }
  const scope = parser.openScope();
  for (const parameter of declaration.parts) parser.declare(parameter);
  declaration.body = parseBlockInScope(parser, parseAttributes(parser));
  parser.closeScopes(scope);
  return declaration;
}

function parseParts(parser: Parser, kind: 'member' | 'parameter', close: Token): Declaration[] {
  const parts = [];
  do {
    const attributes = parseAttributes(parser);
    const part = parser.declaration(kind);
    parser.expect(Token.Colon);
    part.attributes = attributes;
    part.type = parseType(parser);
    parts.push(part);
  } while (parser.hasMore(close));
  return parts;
}

import { type Attribute, type Expression, ExpressionKind, Statement, StatementKind } from './ast.js';
import { parseAttributes } from './attributes.js';
import { parseExpression, parseUnary } from './expressions.js';
import type { Parser } from './parser.js';
import { Token } from './tokens.js';
import { parseAssertion, parseVariable } from './variables.js';

function begin(parser: Parser, kind: StatementKind): Statement {
  const { start, end } = parser.current;
  parser.advance();
  return new Statement(kind, start, end);
}

export function parseBlock(parser: Parser, attributes = parseAttributes(parser)): Statement {
  const scope = parser.openScope();
  const block = parseBlockInScope(parser, attributes);
  parser.closeScopes(scope);
  return block;
}

/** A block whose scope the caller opens, as a function does for its parameters. */
export function parseBlockInScope(parser: Parser, attributes: readonly Attribute[]): Statement {
  const block = parseBlockStart(parser, attributes, false);
  parser.closeBrace();
  return block;
}

/** A block up to its closing brace or, in a loop, up to `continuing`. */
function parseBlockStart(parser: Parser, attributes: readonly Attribute[], isLoop: boolean): Statement {
  const { start, end } = parser.current;
  parser.openBrace();
  const block = new Statement(StatementKind.Block, start, end);
  const statements: Statement[] = [];
  const { braces, scopeDepth, nesting } = parser;
  while (!parser.at(Token.CloseBrace) && !parser.at(Token.End) && !(isLoop && parser.at(Token.Continuing))) {
    if (parser.match(Token.Semicolon)) continue;
    try {
      parser.nest();
      statements.push(parseStatement(parser));
    } catch (error) {
      parser.source.recover(error);
      parser.closeScopes(scopeDepth);
      parser.skipRest(braces);
      if (parser.at(Token.End)) throw error;
    }
    parser.nesting = nesting;
  }
  block.attributes = attributes;
  block.statements = statements;
  return block;
}

function parseStatement(parser: Parser): Statement {
  const attributes = parseAttributes(parser);
  if (parser.at(Token.OpenBrace)) return parseBlock(parser, attributes);
  const construct = parseConstruct(parser);
  if (construct) {
    construct.attributes = attributes;
    return construct;
  }
  if (attributes.length > 0) parser.source.fail(attributes[0], 'this statement takes no attributes');
  const statement = parseSimpleStatement(parser);
  parser.expect(Token.Semicolon);
  return statement;
}

function parseConstruct(parser: Parser): Statement | undefined {
  switch (parser.current.token) {
    case Token.If:
      return parseIf(parser);
    case Token.Switch:
      return parseSwitch(parser);
    case Token.Loop:
      return parseLoop(parser);
    case Token.For:
      return parseFor(parser);
    case Token.While:
      return parseGuarded(parser, StatementKind.For);
    default:
      return undefined;
  }
}

/** A keyword, a condition and a block. */
function parseGuarded(parser: Parser, kind: StatementKind): Statement {
  const statement = begin(parser, kind);
  statement.value = parseExpression(parser);
  statement.body = parseBlock(parser);
  return statement;
}

function parseIf(parser: Parser): Statement {
  const statement = parseGuarded(parser, StatementKind.If);
  if (!parser.match(Token.Else)) return statement;
  if (parser.at(Token.If)) parser.nest();
  statement.other = parser.at(Token.If) ? parseIf(parser) : parseBlock(parser);
  return statement;
}

function parseSwitch(parser: Parser): Statement {
  const statement = begin(parser, StatementKind.Switch);
  statement.value = parseExpression(parser);
  statement.body = new Statement(StatementKind.Block, statement.start, statement.end);
  statement.body.attributes = parseAttributes(parser);
  parser.openBrace();
  const cases = [];
  while (!parser.at(Token.CloseBrace)) cases.push(parseCase(parser));
  parser.closeBrace();
  statement.statements = cases;
  return statement;
}

function parseCase(parser: Parser): Statement {
  const isDefault = parser.at(Token.Default);
  if (!isDefault && !parser.at(Token.Case)) parser.expected("'case' or 'default'");
  const clause = begin(parser, StatementKind.Case);
  const selectors: Expression[] = [];
  if (isDefault) clause.defaults++;
  else {
    do {
      if (parser.match(Token.Default)) clause.defaults++;
      else selectors.push(parseExpression(parser));
    } while (
      parser.match(Token.Comma) &&
      !parser.at(Token.Colon) &&
      !parser.at(Token.OpenBrace) &&
      !parser.at(Token.At)
    );
  }
  parser.match(Token.Colon);
  clause.selectors = selectors;
  clause.body = parseBlock(parser);
  return clause;
}

function parseLoop(parser: Parser): Statement {
  const loop = begin(parser, StatementKind.Loop);
  const attributes = parseAttributes(parser);
  const scope = parser.openScope();
  loop.body = parseBlockStart(parser, attributes, true);
  if (parser.match(Token.Continuing)) loop.other = parseBlock(parser);
  parser.closeBrace();
  parser.closeScopes(scope);
  return loop;
}

function parseFor(parser: Parser): Statement {
  const loop = begin(parser, StatementKind.For);
  const scope = parser.openScope();
  parser.expect(Token.OpenParen);
  if (!parser.at(Token.Semicolon)) loop.initializer = parseDeclaration(parser) ?? parseUpdate(parser);
  parser.expect(Token.Semicolon);
  if (!parser.at(Token.Semicolon)) loop.value = parseExpression(parser);
  parser.expect(Token.Semicolon);
  if (!parser.at(Token.CloseParen)) loop.other = parseUpdate(parser);
  parser.expect(Token.CloseParen);
  loop.body = parseBlock(parser);
  parser.closeScopes(scope);
  return loop;
}

function parseSimpleStatement(parser: Parser): Statement {
  const { token, start, end } = parser.current;
  switch (token) {
    case Token.Return: {
      const statement = begin(parser, StatementKind.Return);
      if (!parser.at(Token.Semicolon)) statement.value = parseExpression(parser);
      return statement;
    }
    case Token.Break: {
      parser.advance();
      const statement = new Statement(parser.match(Token.If) ? StatementKind.BreakIf : StatementKind.Break, start, end);
      if (statement.kind === StatementKind.BreakIf) statement.value = parseExpression(parser);
      return statement;
    }
    case Token.Continue:
      return begin(parser, StatementKind.Continue);
    case Token.Discard:
      return begin(parser, StatementKind.Discard);
    case Token.ConstAssert: {
      const statement = new Statement(StatementKind.Declare, start, end);
      statement.declaration = parseAssertion(parser);
      return statement;
    }
    default:
      return parseDeclaration(parser) ?? parseUpdate(parser);
  }
}

function parseDeclaration(parser: Parser): Statement | undefined {
  const { token, start, end } = parser.current;
  if (token !== Token.Var && token !== Token.Let && token !== Token.Const) return undefined;
  const statement = new Statement(StatementKind.Declare, start, end);
  statement.declaration = parseVariable(parser, token === Token.Var ? 'var' : token === Token.Let ? 'let' : 'const');
  return statement;
}

/** An assignment, an increment, a decrement or a call. */
function parseUpdate(parser: Parser): Statement {
  const { token: first, start, end } = parser.current;
  const startsTarget =
    first === Token.Identifier || first === Token.OpenParen || first === Token.Star || first === Token.And;
  if (!startsTarget && !parser.match(Token.Underscore)) parser.expected('a statement');
  const target = startsTarget ? parseUnary(parser) : undefined;
  const { token, value } = parser.current;
  const isStep = token === Token.PlusPlus || token === Token.MinusMinus;
  if (token !== Token.Assign && !(target && (isStep || token === Token.CompoundAssign))) {
    if (target?.kind !== ExpressionKind.Call || first !== Token.Identifier) parser.expected("'='");
    const call = new Statement(StatementKind.Call, start, end);
    call.value = target;
    return call;
  }
  parser.advance();
  const assignment = new Statement(StatementKind.Assign, start, end);
  assignment.target = target;
  if (isStep) assignment.operator = token === Token.PlusPlus ? Token.Plus : Token.Minus;
  else {
    assignment.operator = token === Token.Assign ? token : (value as Token);
    assignment.value = parseExpression(parser);
  }
  return assignment;
}

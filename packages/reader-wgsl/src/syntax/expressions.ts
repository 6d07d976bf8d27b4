import { listOf } from '@shader/ir';
import { Expression, ExpressionKind } from './ast.js';
import type { Parser } from './parser.js';
import { spellingOf, Token } from './tokens.js';

export function parseExpression(parser: Parser): Expression {
  let left = parseUnary(parser);
  const first = parser.current.token;
  if (first < Token.Star && first !== Token.MinusMinus) return left;
  if (first >= Token.And && first <= Token.Xor) {
    while (parser.match(first)) left = binary(parser, first, left, parseUnary(parser));
  } else {
    left = parseRelation(parser, left);
    const logical = parser.current.token;
    while (logical >= Token.AndAnd && parser.match(logical))
      left = binary(parser, logical, left, parseRelation(parser, parseUnary(parser)));
  }
  const { current } = parser;
  if (current.token >= Token.Star) {
    parser.source.fail(
      current,
      `'${spellingOf(current.token)}' cannot follow '${spellingOf(left.operator)}' without parentheses`,
    );
  }
  return left;
}

// Each level of precedence goes on from a first operand that is already parsed.

function parseRelation(parser: Parser, first: Expression): Expression {
  const left = parseShift(parser, first);
  const { token } = parser.current;
  if (token < Token.Less || token > Token.BangEqual) return left;
  parser.advance();
  return binary(parser, token, left, parseShift(parser, parseUnary(parser)));
}

function parseShift(parser: Parser, first: Expression): Expression {
  const { token } = parser.current;
  if (token !== Token.ShiftLeft && token !== Token.ShiftRight) return parseSum(parser, first);
  parser.advance();
  return binary(parser, token, first, parseUnary(parser));
}

function parseSum(parser: Parser, first: Expression): Expression {
  let left = parseProduct(parser, first);
  while (parser.at(Token.Plus) || parser.at(Token.Minus) || parser.at(Token.MinusMinus)) {
    left = binary(parser, takeOperator(parser), left, parseProduct(parser, parseUnary(parser)));
  }
  return left;
}

function parseProduct(parser: Parser, first: Expression): Expression {
  let left = first;
  while (parser.current.token >= Token.Star && parser.current.token <= Token.Percent) {
    left = binary(parser, takeOperator(parser), left, parseUnary(parser));
  }
  return left;
}

/** Inside an expression, `--` is two minus signs. */
function takeOperator(parser: Parser): Token {
  const { current } = parser;
  const { token } = current;
  if (token !== Token.MinusMinus) {
    parser.advance();
    return token;
  }
  current.start++;
  return (current.token = Token.Minus);
}

function binary(parser: Parser, operator: Token, left: Expression, right: Expression): Expression {
  const expression = new Expression(ExpressionKind.Binary, left.start, parser.lastEnd);
  expression.operator = operator;
  expression.left = left;
  expression.right = right;
  return expression;
}

export function parseUnary(parser: Parser): Expression {
  const { current, nesting } = parser;
  parser.nest();
  let expression: Expression;
  switch (current.token) {
    case Token.Minus:
    case Token.MinusMinus:
    case Token.Bang:
    case Token.Tilde:
    case Token.Star:
    case Token.And:
      expression = new Expression(ExpressionKind.Unary, current.start, 0);
      expression.operator = takeOperator(parser);
      expression.left = parseUnary(parser);
      expression.end = parser.lastEnd;
      break;
    default:
      expression = parsePostfixes(parser, parsePrimary(parser));
  }
  parser.nesting = nesting;
  return expression;
}

function parsePrimary(parser: Parser): Expression {
  switch (parser.current.token) {
    case Token.Identifier:
      return parseName(parser, true);
    case Token.Integer:
      return parseLiteral(parser, ExpressionKind.Integer);
    case Token.Float:
      return parseLiteral(parser, ExpressionKind.Float);
    case Token.True:
    case Token.False:
      return parseLiteral(parser, ExpressionKind.Boolean);
    case Token.OpenParen: {
      const { start } = parser.current;
      parser.advance();
      const inner = parseExpression(parser);
      parser.expect(Token.CloseParen);
      // A number's span must stay its spelling, and a name's the place to underline.
      if (inner.kind > ExpressionKind.Name) {
        inner.start = start;
        inner.end = parser.lastEnd;
      }
      return inner;
    }
    default:
      return parser.expected('an expression');
  }
}

function parseLiteral(parser: Parser, kind: ExpressionKind): Expression {
  const { token, start, end, value, suffix } = parser.current;
  parser.advance();
  const expression = new Expression(kind, start, end);
  expression.value = kind === ExpressionKind.Boolean ? Number(token === Token.True) : value;
  expression.suffix = suffix;
  return expression;
}

function parsePostfixes(parser: Parser, base: Expression): Expression {
  for (;;) {
    const isIndex = parser.at(Token.OpenBracket);
    if (!isIndex && !parser.at(Token.Period)) return base;
    parser.nest();
    parser.advance();
    const postfix = new Expression(isIndex ? ExpressionKind.Index : ExpressionKind.Member, base.start, 0);
    postfix.left = base;
    if (isIndex) {
      postfix.right = parseExpression(parser);
      parser.expect(Token.CloseBracket);
    } else postfix.word = parser.expectName("a member's name");
    postfix.end = parser.lastEnd;
    base = postfix;
  }
}

export function parseType(parser: Parser): Expression {
  return parser.at(Token.Identifier) ? parseName(parser, false) : parser.expected('a type');
}

function parseName(parser: Parser, mayCall: boolean): Expression {
  const { start } = parser.current;
  const word = parser.expectName('a name');
  const name = new Expression(ExpressionKind.Name, start, 0);
  name.word = word;
  name.local = word.local;
  if (!word.local && word.listedIn !== parser.references) (word.listedIn = parser.references).push(name);
  if (parser.match(Token.TemplateStart)) name.templateArgs = parseList(parser, Token.TemplateEnd);
  if (mayCall && parser.match(Token.OpenParen)) {
    name.kind = ExpressionKind.Call;
    if (!parser.match(Token.CloseParen)) name.args = parseList(parser, Token.CloseParen);
  }
  name.end = parser.lastEnd;
  return name;
}

/** One or more expressions, and the token that closes them. */
export function parseList(parser: Parser, close: Token): Expression[] {
  // An array that grows by `push` takes room for 17 more elements, so the usual lengths are made whole.
  const first = parseExpression(parser);
  if (!parser.hasMore(close)) return listOf(first);
  const second = parseExpression(parser);
  if (!parser.hasMore(close)) return listOf(first, second);
  const third = parseExpression(parser);
  if (!parser.hasMore(close)) return listOf(first, second, third);
  const list = listOf(first, second, third, parseExpression(parser));
  while (parser.hasMore(close)) list.push(parseExpression(parser));
  return list;
}

import { type Instruction, Op } from '@shader/ir';
import { bool } from '@shader/types';
import { type Expression, ExpressionKind } from '../syntax/ast.js';
import { Token } from '../syntax/tokens.js';
import { resolveValue } from './expressions.js';
import { mismatch } from './operators.js';
import type { Resolver } from './resolver.js';
import { computedValue, Phase, type Value } from './value.js';

/** How many operands and operators a right side may have, and still be evaluated when it need not be. */
const eagerBudget = 16;

/** `left && right` or `left || right`, given the value of the left side. */
export function resolveShortCircuit(resolver: Resolver, expression: Expression, left: Value): Value {
  const isAnd = expression.operator === Token.AndAnd;
  const resolveRight = (): Value => {
    const right = resolveValue(resolver, expression.right as Expression);
    return left.type === bool && right.type === bool
      ? right
      : mismatch(resolver, expression.operator, left, right, expression);
  };
  if (left.type !== bool || left.constant === (isAnd ? 1 : 0)) return resolveRight();

  const { builder } = resolver;
  const skips = left.constant === undefined ? 0 : 1;
  const condition = resolver.instructionOf(left);
  const isEager = !resolver.function || budgetAfter(expression.right as Expression, eagerBudget) >= 0;
  let outcome: Instruction | undefined;
  if (!isEager) {
    builder.position = expression.start;
    outcome = builder.local(bool, condition);
    builder.beginIf(isAnd ? condition : builder.add(Op.Not, [condition]));
  }
  resolver.skippedDepth += skips;
  const right = resolveRight();
  resolver.skippedDepth -= skips;
  if (outcome) {
    resolver.add(expression, Op.Store, [outcome, resolver.instructionOf(right)]);
    builder.end();
  }
  if (left.phase === Phase.Constant && right.phase === Phase.Constant) return left;
  const result = outcome
    ? resolver.add(expression, Op.Load, [outcome])
    : resolver.add(expression, isAnd ? Op.And : Op.Or, [condition, resolver.instructionOf(right)]);
  return computedValue(result, Math.max(left.phase, right.phase));
}

/** What is left of a budget after an expression. Negative if it is too big, or could have an effect or a fault. */
function budgetAfter(expression: Expression, budget: number): number {
  if (budget <= 0) return -1;
  const { kind, operator, left, right } = expression;
  switch (kind) {
    case ExpressionKind.Call:
    case ExpressionKind.Index:
      return -1;
    case ExpressionKind.Unary:
    case ExpressionKind.Member:
      return budgetAfter(left as Expression, budget - 1);
    case ExpressionKind.Binary:
      if (operator === Token.Slash || operator === Token.Percent) return -1;
      return budgetAfter(right as Expression, budgetAfter(left as Expression, budget - 1));
    default:
      return budget - 1;
  }
}

// `if`, `switch` and the loops.
import { type Bits, encodeBits, Flag, type Instruction, type Loop, Op } from '@shader/ir';
import { bool, isInteger, type Type } from '@shader/types';
import { Behavior } from '@shader/wgsl';
import { wgslLimits } from '../limits.js';
import { type Expression, type Statement, StatementKind } from '../syntax/ast.js';
import { type Body, OpenConstruct } from './body.js';
import { resolveAs, resolveEarly, resolveValue } from './expressions.js';
import type { Resolver } from './resolver.js';
import { applyStatementAttributes, resolveSequence, resolveStatement } from './statements.js';
import { converts, typeName } from './types.js';
import { Phase } from './value.js';

/** After an error in a condition, the statements under it are still checked. */
function resolveCondition(resolver: Resolver, expression: Expression): Instruction {
  const { builder } = resolver;
  const { depth } = builder;
  try {
    return resolver.instructionOf(resolveAs(resolver, expression, bool, 'a condition'));
  } catch (error) {
    resolver.recover(error, depth);
    return builder.bool(true);
  }
}

export function resolveIf(body: Body, statement: Statement): number {
  const { builder } = body.resolver;
  const condition = resolveCondition(body.resolver, statement.value as Expression);
  builder.position = statement.start;
  builder.beginIf(condition);
  let behavior = resolveStatement(body, statement.body as Statement, true);
  if (statement.other) builder.beginElse();
  behavior |= statement.other ? resolveStatement(body, statement.other, true) : Behavior.Next;
  builder.end();
  return behavior;
}

export function resolveSwitch(body: Body, statement: Statement): number {
  const { resolver } = body;
  const { builder } = resolver;
  const [selector, values] = resolveSelectors(resolver, statement);
  builder.position = statement.start;
  const open = (body.construct = new OpenConstruct(builder.beginSwitch(selector), body.construct));
  let behavior: number = Behavior.None;
  statement.statements.forEach((clause, index) => {
    builder.beginCase(values[index], clause.defaults > 0);
    behavior |= resolveStatement(body, clause.body as Statement, true);
  });
  builder.end();
  body.construct = open.outer;
  return behavior & Behavior.Break ? (behavior & ~Behavior.Break) | Behavior.Next : behavior;
}

/** The value that a switch tests, and the values of each case, all as one type. */
function resolveSelectors(resolver: Resolver, statement: Statement): [Instruction, Bits[][]] {
  const clauses = statement.statements;
  const tested = statement.value as Expression;
  const selector = resolveValue(resolver, tested);
  applyStatementAttributes(resolver, statement.body as Statement);
  const labels = clauses.map(({ selectors }) =>
    selectors.map((label) => resolveEarly(resolver, label, Phase.Constant, 'a case')),
  );
  let { type } = selector;
  for (const label of labels.flat()) if (converts(type, label.type)) type = label.type;
  type = resolver.types.concrete(type);
  if (type.kind !== 'scalar' || !isInteger(type))
    resolver.fail(tested, `a switch and its cases must be integers, not '${typeName(type)}'`);
  const defaults = clauses.reduce((count, clause) => count + clause.defaults, 0);
  if (defaults !== 1)
    resolver.fail(statement, defaults === 0 ? 'a switch needs a default' : 'a switch can have only one default');

  const seen = new Map<number, Expression>();
  const values = clauses.map(({ selectors }, index) =>
    selectors.map((span, position) => {
      const value = resolver.convert(labels[index][position], type, span, 'this case').constant as number;
      const first = seen.get(value);
      if (first)
        resolver.fail(span, `there are two cases for ${value}`, [resolver.source.note('this is the first', first)]);
      if (seen.set(value, span).size > wgslLimits.members)
        resolver.source.exceed(span, `a switch may have at most ${wgslLimits.members} values`);
      return encodeBits(type as Type, value);
    }),
  );
  return [resolver.instructionOf(resolver.convert(selector, type, tested)), values];
}

function beginLoop(body: Body, statement: Statement): OpenConstruct {
  const { builder } = body.resolver;
  builder.position = statement.start;
  const loop = builder.beginLoop();
  loop.flags = Flag.Defined;
  return (body.construct = new OpenConstruct(loop, body.construct));
}

/** The loop's behavior, from that of its body and of its continuing block. */
function endLoop(body: Body, statement: Statement, inBody: number, inContinuing: number): number {
  body.resolver.builder.end();
  body.construct = body.construct?.outer;
  if (inBody === Behavior.Return) return inBody;
  const either = inBody | inContinuing;
  const behavior = (either & Behavior.Return) | (either & Behavior.Break ? Behavior.Next : Behavior.None);
  if (behavior === Behavior.None && body.resolver.source.errorCount === 0)
    body.resolver.fail(statement, 'this loop never ends');
  return behavior;
}

export function resolveFor(body: Body, statement: Statement): number {
  const { resolver } = body;
  const { builder } = resolver;
  if (statement.initializer) resolveStatement(body, statement.initializer, false);
  const open = beginLoop(body, statement);
  let behavior: number = Behavior.None;
  if (statement.value) {
    const condition = resolveCondition(resolver, statement.value);
    builder.position = statement.start;
    builder.beginIf(condition);
    builder.beginElse();
    builder.exit(Op.Break, open.instruction);
    builder.end();
    behavior = Behavior.Break;
  }
  behavior |= resolveStatement(body, statement.body as Statement, true);
  if (statement.other) {
    builder.beginContinuing();
    resolveStatement(body, statement.other, false);
  }
  return endLoop(body, statement, behavior, Behavior.Next);
}

export function resolveLoop(body: Body, statement: Statement): number {
  const { resolver } = body;
  const block = statement.body as Statement;
  // The filters of the body cover its continuing block.
  applyStatementAttributes(resolver, block);
  const { severities } = resolver;
  if (statement.other) applyStatementAttributes(resolver, statement.other);
  const continuingSeverities = resolver.severities;
  resolver.severities = severities;
  const open = beginLoop(body, statement);
  const behavior = resolveSequence(body, block.statements, true);
  resolver.severities = continuingSeverities;
  return endLoop(
    body,
    statement,
    behavior,
    statement.other ? resolveContinuing(body, open, statement.other) : Behavior.Next,
  );
}

function resolveContinuing(body: Body, open: OpenConstruct, continuing: Statement): number {
  const { resolver } = body;
  const { statements } = continuing;
  const exit = open.firstContinue;
  open.isContinuing = true;
  resolver.builder.beginContinuing();
  if (exit) resolver.bypasses.push({ exit, continuing });
  const last = statements.at(-1);
  const breakIf = last?.kind === StatementKind.BreakIf ? last : undefined;
  let behavior = resolveSequence(body, statements, false, statements.length - (breakIf ? 1 : 0));
  if (breakIf) {
    resolver.add(
      breakIf,
      Op.BreakIf,
      [resolveCondition(resolver, breakIf.value as Expression)],
      undefined,
      open.instruction as Loop,
    );
    behavior |= Behavior.Break;
  }
  if (exit) resolver.bypasses.pop();
  return behavior;
}

// Statements. Each function gives the bits of `Behavior` that its statement has. `isLast` says that nothing follows the
// statement in its block of the IR, where only the last instruction may be an exit.
import { Op } from '@shader/ir';
import { Behavior } from '@shader/wgsl';
import { type Declaration, type Expression, type Statement, StatementKind } from '../syntax/ast.js';
import { resolveAssignment } from './assignments.js';
import { collectAttributes } from './attributes.js';
import type { Body } from './body.js';
import { resolveCall } from './calls.js';
import { resolveFor, resolveIf, resolveLoop, resolveSwitch } from './control-flow.js';
import { applyFilters } from './directives.js';
import { resolveExit } from './exits.js';
import { Meaning } from './meaning.js';
import type { Resolver } from './resolver.js';
import { resolveAssertion, resolveConst, resolveLet, resolveLocalVariable } from './variables.js';

/** After an error, the next statement is still checked. */
export function resolveStatement(body: Body, statement: Statement, isLast: boolean): number {
  const { resolver } = body;
  const { severities } = resolver;
  const { depth } = resolver.builder;
  try {
    applyStatementAttributes(resolver, statement);
    return dispatch(body, statement, isLast);
  } catch (error) {
    resolver.recover(error, depth);
    return Behavior.Next;
  } finally {
    resolver.severities = severities;
  }
}

export function applyStatementAttributes(resolver: Resolver, { attributes }: Statement): void {
  if (attributes.length === 0) return;
  collectAttributes(resolver, attributes, ['diagnostic'], 'a statement');
  applyFilters(resolver, attributes);
}

/** Statements that no exit can reach add nothing to the behavior, but are checked and kept like any other. */
export function resolveSequence(
  body: Body,
  statements: readonly Statement[],
  isLast: boolean,
  count = statements.length,
): number {
  let behavior: number = Behavior.Next;
  for (let index = 0; index < count; index++) {
    const next = resolveStatement(body, statements[index], isLast && index === count - 1);
    if (behavior & Behavior.Next) behavior = (behavior & ~Behavior.Next) | next;
  }
  return behavior;
}

function dispatch(body: Body, statement: Statement, isLast: boolean): number {
  const { resolver } = body;
  switch (statement.kind) {
    case StatementKind.Block:
      return resolveSequence(body, statement.statements, isLast);
    case StatementKind.If:
      return resolveIf(body, statement);
    case StatementKind.Switch:
      return resolveSwitch(body, statement);
    case StatementKind.Loop:
      return resolveLoop(body, statement);
    case StatementKind.For:
      return resolveFor(body, statement);
    case StatementKind.Declare:
      declare(body, statement.declaration as Declaration);
      return Behavior.Next;
    case StatementKind.Assign:
      resolveAssignment(resolver, statement);
      return Behavior.Next;
    case StatementKind.Call:
      resolveCall(resolver, statement.value as Expression, true);
      return Behavior.Next;
    case StatementKind.Discard:
      resolver.limitStages(statement, "'discard'", 'fragment');
      resolver.addDefined(statement, Op.Demote, []);
      return Behavior.Next;
    case StatementKind.BreakIf:
      return resolver.fail(statement, "'break if' must be the last statement of a continuing block");
    default:
      return resolveExit(body, statement, isLast);
  }
}

function declare({ resolver, info }: Body, declaration: Declaration): void {
  const { kind } = declaration;
  if (kind === 'assertion') return resolveAssertion(resolver, declaration);
  const resolve = kind === 'let' ? resolveLet : kind === 'var' ? resolveLocalVariable : resolveConst;
  declaration.meaning = Meaning.ofValue(resolve(resolver, declaration));
  info.locals.push(declaration);
}

import { bool, f16, f32, i32, type Type, u32 } from '@shader/types';
import { convertConstant } from '../constants/conversions.js';
import { type Declaration, type Expression, ExpressionKind, type Word } from '../syntax/ast.js';
import { Char, lowerCase } from '../syntax/characters.js';
import { resolveIndex, resolveMember } from './access.js';
import { resolveCall } from './calls.js';
import { meaningOf, misused } from './names.js';
import { resolveBinary, resolveUnary } from './operators.js';
import type { Resolver } from './resolver.js';
import { abstractFloat, abstractInt, isHandleType, type WgslType } from './types.js';
import { constantValue, Phase, type Value } from './value.js';

/** Checks an expression, and evaluates it or adds its instructions. A reference is left unread. */
export function resolveExpression(resolver: Resolver, expression: Expression): Value {
  switch (expression.kind) {
    case ExpressionKind.Integer:
      return expression.suffix
        ? suffixedLiteral(resolver, expression, abstractInt)
        : constantValue(abstractInt, expression.value);
    case ExpressionKind.Float:
      return expression.suffix
        ? suffixedLiteral(resolver, expression, abstractFloat)
        : constantValue(abstractFloat, expression.value);
    case ExpressionKind.Boolean:
      return constantValue(bool, expression.value);
    case ExpressionKind.Name:
      return resolveName(resolver, expression);
    case ExpressionKind.Call:
      return (
        resolveCall(resolver, expression, false) ??
        resolver.fail(expression, `'${expression.word?.text}' returns no value`)
      );
    case ExpressionKind.Unary:
      return resolveUnary(resolver, expression);
    case ExpressionKind.Binary:
      return resolveBinary(resolver, expression);
    case ExpressionKind.Index:
      return resolveIndex(resolver, expression);
    case ExpressionKind.Member:
      return resolveMember(resolver, expression);
  }
}

/** The value of an expression, which is read if it is a reference. */
export function resolveValue(resolver: Resolver, expression: Expression): Value {
  return resolver.load(resolveExpression(resolver, expression), expression);
}

/** The value of an expression that must convert to a type. `what` says what needs that type. */
export function resolveAs(resolver: Resolver, expression: Expression, type: WgslType, what: string): Value {
  return resolver.convert(resolveValue(resolver, expression), type, expression, what);
}

/** The value of an expression that must be known by some phase. */
export function resolveEarly(resolver: Resolver, expression: Expression, phase: Phase, what: string): Value {
  const value = resolveValue(resolver, expression);
  if (value.phase > phase)
    resolver.fail(expression, `${what} must be a constant${phase === Phase.Override ? ' or override' : ''} expression`);
  return value;
}

/** A literal must fit its type even where it is not evaluated. */
function suffixedLiteral(resolver: Resolver, literal: Expression, unsuffixed: Type): Value {
  const { suffix, value, start } = literal;
  const type = suffix === Char.F ? f32 : suffix === Char.U ? u32 : suffix === Char.I ? i32 : f16;
  if (type === f16) resolver.requireEnabled('f16', literal, "the suffix 'h'");
  let constant;
  try {
    constant = convertConstant(value, unsuffixed, type);
  } catch (error) {
    return resolver.failEvaluation(literal, error);
  }
  if (constant !== value && lowerCase(resolver.source.text.charCodeAt(start + 1)) === Char.X) {
    resolver.fail(literal, 'this number has more digits than its type holds');
  }
  return constantValue(type, constant);
}

function resolveName(resolver: Resolver, name: Expression): Value {
  const meaning = meaningOf(resolver, name);
  const value = meaning.value ?? misused(resolver, name, meaning, 'a value');
  if (!name.local && value.phase === Phase.Runtime) useGlobal(resolver, name, value);
  return value;
}

function useGlobal(resolver: Resolver, name: Expression, { type, view }: Value): void {
  const { text } = name.word as Word;
  const global = name.word?.global as Declaration;
  const user = resolver.function ?? resolver.fail(name, `the variable '${text}' can be used only in a function's body`);
  if (global.lastUser === user.declaration) return;
  global.lastUser = user.declaration;
  user.globals.push(global);
  if (view?.space === 'workgroup') resolver.limitStages(name, `the workgroup variable '${text}'`, 'compute');
  const isWritable = isHandleType(type)
    ? type.kind === 'storage_texture' && type.access !== 'read'
    : view?.space === 'storage' && view.access !== 'read';
  if (isWritable) resolver.limitStages(name, `the writable resource '${text}'`, 'fragment', 'compute');
}

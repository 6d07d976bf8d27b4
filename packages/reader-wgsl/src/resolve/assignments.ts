import { type Instruction, Op, pointeeOf } from '@shader/ir';
import { isInteger } from '@shader/types';
import type { Span } from '../source.js';
import { type Expression, ExpressionKind, type Statement } from '../syntax/ast.js';
import { Token } from '../syntax/tokens.js';
import { resolveExpression, resolveValue } from './expressions.js';
import { noteDroppable } from './mentions.js';
import { declarationOf } from './names.js';
import { applyBinary } from './operators.js';
import { isConstructible, type Resolver } from './resolver.js';
import { spaceName, typeName } from './types.js';
import { constantValue, type Value, type View } from './value.js';

/** A simple, compound or phony assignment, an increment or a decrement. */
export function resolveAssignment(resolver: Resolver, { target, operator, value: source }: Statement): void {
  if (!target) return noteDroppable(resolver, resolveValue(resolver, source as Expression));
  const place = resolveExpression(resolver, target);
  const { type } = place;
  checkAssignable(resolver, place, target);
  let value: Value;
  if (operator === Token.Assign) value = resolveValue(resolver, source as Expression);
  else {
    if (!source && (type.kind !== 'scalar' || !isInteger(type)))
      resolver.fail(target, `only an integer can be incremented or decremented, not '${typeName(type)}'`);
    const old = resolver.load(place, target);
    const operand = source ? resolveValue(resolver, source) : constantValue(type, 1);
    value = applyBinary(resolver, operator, old, operand, { start: target.start, end: (source ?? target).end });
  }
  store(
    resolver,
    place,
    resolver.instructionOf(resolver.convert(value, type, source ?? target, 'the value that is assigned')),
    target,
  );
}

function checkAssignable(resolver: Resolver, { type, view }: Value, target: Expression): void {
  if (!view) return notAReference(resolver, target, type.kind === 'ptr');
  if (view.access === 'read') resolver.fail(target, `this '${spaceName(view.space)}' memory is read-only`);
  if (!isConstructible(type)) resolver.fail(target, `a value of type '${typeName(type)}' cannot be assigned`);
  if (view.swizzle && new Set(view.swizzle).size < view.swizzle.length)
    resolver.fail(target, 'a swizzle that is assigned to cannot name a component twice');
}

function notAReference(resolver: Resolver, target: Expression, isPointer: boolean): never {
  let root = target;
  while (root.kind === ExpressionKind.Member || root.kind === ExpressionKind.Index) root = root.left as Expression;
  const declaration = root.kind === ExpressionKind.Name ? declarationOf(root) : undefined;
  if (isPointer)
    return resolver.fail(target, "a pointer cannot be assigned to: write '*' before it to reach its memory");
  if (declaration?.kind === 'var' && target !== root)
    resolver.requireAllowed('swizzle_assignment', target, 'assigning to a swizzle');
  if (!declaration || declaration.kind === 'var')
    return resolver.fail(target, 'only a variable and its parts can be assigned to');
  const what = declaration.kind === 'parameter' ? 'a parameter' : `declared with '${declaration.kind}'`;
  return resolver.fail(target, `'${declaration.word.text}' is ${what}, and cannot change`, [
    resolver.source.note("a 'var' could", declaration),
  ]);
}

function store(resolver: Resolver, place: Value, value: Instruction, span: Span): void {
  const { builder } = resolver;
  const pointer = resolver.pointerTo(place, span);
  const { swizzle } = place.view as View;
  if (!swizzle) return void builder.store(pointer, value);
  if (swizzle.length === pointeeOf(pointer).count) {
    // One store, since the uniformity analysis must see that nothing is left of the old value.
    const inverse = swizzle.map((_, component) => swizzle.indexOf(component));
    return void builder.store(pointer, builder.add(Op.Swizzle, [value], undefined, inverse));
  }
  swizzle.forEach((component, index) => {
    const part = builder.add(Op.Extract, [value, builder.u32(index)]);
    builder.flags = pointer.op === Op.Access ? pointer.flags : 0;
    const target = builder.access(pointer, [builder.u32(component)]);
    builder.flags = 0;
    builder.store(target, part);
  });
}

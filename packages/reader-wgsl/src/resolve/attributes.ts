// What all attributes share: where they may stand, and their integer arguments.
import { isInteger, type Type } from '@shader/types';
import type { Attribute, Expression } from '../syntax/ast.js';
import type { AttributeName } from '../syntax/attribute-forms.js';
import { resolveEarly } from './expressions.js';
import type { Resolver } from './resolver.js';
import { typeName } from './types.js';
import { Phase, type Value } from './value.js';

export type Attributes = Readonly<Record<AttributeName, Attribute | undefined>>;

/** Every record has all the keys, so that code which reads them sees one shape. */
// prettier-ignore
function noAttributes(): Record<AttributeName, Attribute | undefined> {
  return {
    align: undefined, binding: undefined, blend_src: undefined, builtin: undefined, compute: undefined, const: undefined,
    diagnostic: undefined, fragment: undefined, group: undefined, id: undefined, interpolate: undefined,
    invariant: undefined, location: undefined, must_use: undefined, size: undefined, subgroup_size: undefined,
    vertex: undefined, workgroup_size: undefined,
  };
}

const none: Attributes = /* @__PURE__ */ noAttributes();

/** The attributes of a `what` by name. Only `diagnostic` may come twice. */
export function collectAttributes(
  resolver: Resolver,
  list: readonly Attribute[],
  allowed: readonly AttributeName[],
  what: string,
): Attributes {
  if (list.length === 0) return none;
  const attributes = noAttributes();
  for (const attribute of list) {
    const name = attribute.name as AttributeName;
    if (!allowed.includes(name)) resolver.fail(attribute, `'@${name}' does not apply to ${what}`);
    const first = attributes[name];
    if (first && name !== 'diagnostic')
      resolver.fail(attribute, `'@${name}' is given twice`, [resolver.source.note('it is first given here', first)]);
    attributes[name] = attribute;
  }
  return attributes;
}

/** An argument that must be an integer, which may still be abstract. */
export function integerArgument(resolver: Resolver, { name }: Attribute, argument: Expression, phase: Phase): Value {
  const value = resolveEarly(resolver, argument, phase, "an attribute's argument");
  if (value.type.kind === 'scalar' && isInteger(value.type as Type)) return value;
  return resolver.fail(argument, `'@${name}' takes an integer, not '${typeName(value.type)}'`);
}

/** The constant that is an attribute's one argument. */
export function numberArgument(resolver: Resolver, attribute: Attribute, least: number, most = Infinity): number {
  const [argument] = attribute.args;
  const number = resolver.concretize(integerArgument(resolver, attribute, argument, Phase.Constant), argument)
    .constant as number;
  if (number >= least && number <= most) return number;
  return resolver.fail(
    argument,
    `'@${attribute.name}' must be ${number < least ? `at least ${least}` : `at most ${most}`}, not ${number}`,
  );
}

export function isPowerOfTwo(number: number): boolean {
  return number > 0 && (number & (number - 1)) === 0;
}

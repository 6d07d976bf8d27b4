// Paths into variables and values: members, elements, columns and components.
import { varying } from './expressions.js';
import type { Scope, Variable } from './scope.js';
import { type Node, node } from './tree.js';
import { holds, partsOf, type Type, vector } from './types.js';

export interface Place {
  readonly path: Node;
  readonly type: Type;
  readonly variable: Variable;
}

type Test = (type: Type) => boolean;

export interface PlaceQuery {
  readonly accepts: Test;
  readonly within?: (variable: Variable) => boolean;
  /** WGSL cannot take the address of a vector's component. */
  readonly needsAddress?: boolean;
  /** How deep the expressions in its indices may be. */
  readonly depth: number;
}

export function findPlace(scope: Scope, query: PlaceQuery): Place | undefined {
  const { generator } = scope;
  const leadsThere: Test = (type) =>
    query.accepts(type) || (!(query.needsAddress && type.kind === 'vector') && partsOf(type).some(leadsThere));
  const candidates = scope.variables.filter((each) => (query.within?.(each) ?? true) && leadsThere(each.type));
  if (candidates.length === 0) return undefined;
  // The latest variables are the likeliest, so that values flow from statement to statement.
  const variable = generator.random.pick(generator.chance(50) ? candidates.slice(-3) : candidates);
  scope.frame.roots.add(variable.root);

  let place: Place = { path: node(variable.text), type: variable.type, variable };
  for (;;) {
    const isClosed = query.needsAddress && place.type.kind === 'vector';
    const parts = isClosed ? [] : partsOf(place.type).flatMap((part, index) => (leadsThere(part) ? [index] : []));
    if (parts.length === 0 || (query.accepts(place.type) && generator.chance(35))) return place;
    const isInBuffer = variable.space === 'storage' || variable.space === 'uniform';
    const index = generator.random.pick(parts);
    const path = stepInto(scope, place.path, place.type, index, { depth: query.depth, isInBuffer });
    place = { path, type: partsOf(place.type)[index], variable };
  }
}

/** A path to part number `index`, or, if the parts are alike, perhaps to one that is chosen at run time. */
export function stepInto(
  scope: Scope,
  base: Node,
  type: Type,
  index: number,
  { depth, isInBuffer }: { depth: number; isInBuffer: boolean },
): Node {
  const { generator } = scope;
  if (type.kind === 'struct') return node(`$0.${type.members[index].name}`, base);
  if (depth < 0 || generator.chance(type.kind === 'vector' ? 75 : 45)) {
    return node(type.kind === 'vector' ? `$0.${'xyzw'[index]}` : `$0[${index}]`, base);
  }
  const count = partsOf(type).length;
  const forms: [string, 'i32' | 'u32'][] = [
    [`$1 % ${count}u`, 'u32'],
    [`min($1, ${count - 1}u)`, 'u32'],
    [`clamp($1, 0, ${count - 1})`, 'i32'],
    [`$1 & ${count - 1}`, 'i32'],
  ];
  // WGSL allows several results for an index out of range. Outside buffers, Dawn clamps it just as we do.
  if (generator.isWgsl && !isInBuffer) forms.push(['$1', 'i32'], ['$1', 'u32'], [`$1 % ${count}`, 'i32']);
  const [form, scalar] = generator.random.pick(forms);
  return node(`$0[${form}]`, base, varying(scope, vector(scalar), depth - 1));
}

export function isCopyable(type: Type): boolean {
  return !holds(type, (part) => part.kind === 'atomic' || (part.kind === 'array' && part.isRuntimeSized === true));
}

import { expression } from './expressions.js';
import { findPlace } from './places.js';
import type { Callee, Scope } from './scope.js';
import { type Node, node, placeholders, type Value } from './tree.js';
import { isSame, type Type } from './types.js';

export function callFor(scope: Scope, type: Type, depth: number): Value | undefined {
  const { callees, random } = scope.generator;
  const fitting = callees.filter(({ result }) => result && isSame(result, type));
  const made = fitting.length > 0 ? call(scope, random.pick(fitting), depth) : undefined;
  return made && { ...made, type };
}

/** Gives nothing if no memory is left for a pointer: WGSL lets none alias another, or a global that the callee uses. */
export function call(scope: Scope, { name, parameters, roots }: Callee, depth: number): Node | undefined {
  const { frame, generator } = scope;
  if (frame.callsLeft <= 0) return undefined;
  const taken = new Set(roots);
  const args: Node[] = [];
  for (const { type, space } of parameters) {
    if (!space) {
      args.push(expression(scope, type, depth - 1));
      continue;
    }
    const place = findPlace(scope, {
      accepts: (part) => isSame(part, type),
      within: (each) => each.isWritable && (!generator.isWgsl || (each.space === space && !taken.has(each.root))),
      needsAddress: generator.isWgsl,
      depth: depth - 1,
    });
    if (!place) return undefined;
    taken.add(place.variable.root);
    args.push(generator.isWgsl ? node('&$0', place.path) : place.path);
  }
  frame.callsLeft--;
  for (const root of roots) frame.roots.add(root);
  return node(`${name}(${placeholders(args.length)})`, ...args);
}

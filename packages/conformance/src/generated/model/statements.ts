import { atomicStore, atomicValue, contendedAtomic } from './atomics.js';
import { call } from './calls.js';
import { branch, exit, loop, selection } from './control-flow.js';
import { constant, expression, randomValueType, randomVector, varying } from './expressions.js';
import { findPlace, isCopyable } from './places.js';
import { innerScope, local, type Scope } from './scope.js';
import { note, notePart } from './trace.js';
import { block, type Node, node } from './tree.js';
import { scalarCount, type Type, vector } from './types.js';

/** Up to `count` statements, which declare their variables in `scope` itself. */
export function statements(scope: Scope, count: number): Node[] {
  const { frame, generator, variables } = scope;
  const outerCount = variables.length;
  const list: Node[] = [];
  do list.push(statement(scope));
  while (list.length < count && frame.statementsLeft > 0);
  const declared = variables.slice(outerCount).filter(() => generator.chance(70));
  return [...list, ...declared.flatMap((variable) => notePart(scope, variable))];
}

/** A nested block, which may end by leaving. */
export function body(outer: Scope, exitPercent: number): Node {
  const scope = innerScope(outer);
  const list = statements(scope, scope.generator.between(1, 3));
  const last = scope.generator.chance(exitPercent) ? exit(scope) : undefined;
  return block(last ? [...list, last] : list);
}

function statement(scope: Scope): Node {
  const { generator, frame } = scope;
  const nests = --frame.statementsLeft > 0 ? 1 : 0;
  return generator.choose<Node>([
    [5, () => declaration(scope)],
    [generator.isWgsl ? 1 : 0, () => pointer(scope)],
    [8, () => assignment(scope)],
    [3, () => update(scope)],
    [3, () => noted(scope)],
    [3, () => callStatement(scope)],
    [1, () => atomicStatement(scope)],
    [5 * nests, () => branch(scope)],
    [(scope.loopDepth < 3 ? 4 : 0) * nests, () => loop(scope)],
    [(scope.loopDepth > 0 ? 4 : 2) * nests, () => selection(scope)],
  ]);
}

export function declaration(scope: Scope, type: Type = randomValueType(scope.generator), mustBeWritable = false): Node {
  const { generator } = scope;
  const name = generator.name('v');
  const isWritable = mustBeWritable || generator.chance(65);
  const initial = generator.chance(15) ? constant(generator, type) : expression(scope, type, generator.between(0, 2));
  scope.variables.push(local(name, type, isWritable));
  if (!generator.isWgsl) return node(`${generator.typed(name, type)} = $0;`, initial);
  // In a loop, Dawn zeroes such a variable only once.
  if (isWritable && scope.loopDepth === 0 && generator.chance(15)) return node(`var ${generator.typed(name, type)};`);
  return node(`${isWritable ? 'var' : 'let'} ${name} = $0;`, initial);
}

function pointer(scope: Scope): Node | undefined {
  const place = findPlace(scope, {
    accepts: () => true,
    within: (each) => each.isWritable,
    needsAddress: true,
    depth: 1,
  });
  if (!place) return undefined;
  const name = scope.generator.name('v');
  scope.variables.push({ ...place.variable, text: `(*${name})`, type: place.type });
  return node(`let ${name} = &$0;`, place.path);
}

function assignment(scope: Scope): Node | undefined {
  const { generator } = scope;
  const place = findPlace(scope, { accepts: isCopyable, within: (each) => each.isWritable, depth: 2 });
  if (!place) return undefined;
  const { path, type } = place;
  if (type.kind === 'vector' && type.size > 2 && !generator.isWgsl && generator.chance(30)) {
    const components = generator.random.pick(['xy', 'zx', 'yz']);
    return node(`$0.${components} = $1;`, path, expression(scope, vector(type.scalar, 2), 2));
  }
  return node('$0 = $1;', path, expression(scope, type, scalarCount(type) > 4 ? generator.between(0, 1) : 2));
}

function update(scope: Scope): Node | undefined {
  const { generator } = scope;
  const accepts = (type: Type): boolean => type.kind === 'vector' && (type.scalar === 'i32' || type.scalar === 'u32');
  const place = findPlace(scope, { accepts, within: (each) => each.isWritable, depth: 2 });
  if (!place) return undefined;
  if (scalarCount(place.type) === 1 && generator.chance(20))
    return node(generator.random.pick(['$0++;', '$0--;']), place.path);
  const operator = generator.random.pick([...'+-*&|^', ...(generator.isWgsl ? '/%' : '')]);
  return node(`$0 ${operator}= $1;`, place.path, varying(scope, place.type, 2));
}

function noted(scope: Scope): Node {
  const type = randomVector(scope.generator, ['bool', 'i32', 'u32', 'f32']);
  return note(scope.generator, varying(scope, type, scope.generator.between(1, 3)), type);
}

export function callStatement(
  scope: Scope,
  callee = scope.generator.random.pick(scope.generator.callees),
): Node | undefined {
  const made = callee && call(scope, callee, 2);
  if (!made) return undefined;
  return callee.result?.kind === 'vector' ? note(scope.generator, made, callee.result) : node('$0;', made);
}

function atomicStatement(scope: Scope): Node | undefined {
  const { generator } = scope;
  if (generator.chance(40)) return contendedAtomic(scope);
  const type = vector(generator.random.pick(['i32', 'u32'] as const));
  if (generator.chance(20)) return atomicStore(scope, type);
  const made = atomicValue(scope, type, 2);
  return made && note(generator, made, made.type);
}

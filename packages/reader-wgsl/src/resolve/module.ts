// A module's declarations come in any order. Each is resolved after those that it names.
import type { Declaration, Expression, SyntaxTree, Word } from '../syntax/ast.js';
import { collectAttributes } from './attributes.js';
import { resolveDirectives } from './directives.js';
import { resolveFunction } from './functions.js';
import { Meaning } from './meaning.js';
import type { Resolver } from './resolver.js';
import { resolveStruct } from './structs.js';
import { resolveType } from './type-expressions.js';
import { resolveAssertion, resolveConst, resolveGlobalVariable, resolveOverride } from './variables.js';

/** A cycle's error shows so many of its steps. */
const shownSteps = 8;

export function resolveModule(resolver: Resolver, { directives, declarations }: SyntaxTree): void {
  resolveDirectives(resolver, directives);
  for (const declaration of declarations)
    if (declaration.visit === 'new') resolveWithDependencies(resolver, declaration);
}

/** A depth-first walk with its own stack, since a chain of declarations may be of any length. */
function resolveWithDependencies(resolver: Resolver, root: Declaration): void {
  const path = [root];
  /** For each declaration on the path, how many of its references have been followed. */
  const followed = [0];
  root.visit = 'open';
  while (path.length > 0) {
    const top = path.length - 1;
    const declaration = path[top];
    const references = declaration.references as Expression[];
    if (followed[top] === references.length) {
      path.pop();
      followed.pop();
      resolveOrRecover(resolver, declaration);
      continue;
    }
    const { global } = references[followed[top]++].word as Word;
    if (global?.visit === 'open') reportCycle(resolver, path, followed, path.indexOf(global));
    if (global?.visit !== 'new') continue;
    global.visit = 'open';
    path.push(global);
    followed.push(0);
  }
}

function reportCycle(
  resolver: Resolver,
  path: readonly Declaration[],
  followed: readonly number[],
  first: number,
): never {
  const notes = path.slice(first, first + shownSteps).map(({ word, references = [] }, step) => {
    const reference = references[followed[first + step] - 1];
    return resolver.source.note(`'${word.text}' uses '${reference.word?.text}' here`, reference);
  });
  return resolver.fail(path[first], `'${path[first].word.text}' depends on itself`, notes);
}

function resolveOrRecover(resolver: Resolver, declaration: Declaration): void {
  declaration.visit = 'done';
  try {
    declaration.meaning = resolveDeclaration(resolver, declaration);
  } catch (error) {
    resolver.recover(error, 0);
  }
}

function resolveDeclaration(resolver: Resolver, declaration: Declaration): Meaning | undefined {
  const { kind } = declaration;
  if (kind === 'function') return resolveFunction(resolver, declaration);
  if (kind === 'var') return Meaning.ofValue(resolveGlobalVariable(resolver, declaration));
  if (kind === 'override') return Meaning.ofValue(resolveOverride(resolver, declaration));
  collectAttributes(resolver, declaration.attributes, [], 'this declaration');
  if (kind === 'struct') return Meaning.ofType(resolveStruct(resolver, declaration));
  if (kind === 'alias') return Meaning.ofType(resolveType(resolver, declaration.type as Expression));
  if (kind === 'const') return Meaning.ofValue(resolveConst(resolver, declaration));
  resolveAssertion(resolver, declaration);
  return undefined;
}

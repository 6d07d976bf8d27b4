import { predeclaredNames } from '@shader/wgsl';
import { Abandoned } from '../source.js';
import { didYouMean } from '../suggestions.js';
import type { Declaration, Expression, Word } from '../syntax/ast.js';
import type { Meaning } from './meaning.js';
import { predeclaredMeaning } from './predeclared.js';
import type { Resolver } from './resolver.js';

const descriptions = {
  value: 'a value',
  type: 'a type',
  function: 'a function',
  generator: 'a type',
  builtin: 'a built-in function',
  enumerant: 'an enumerant',
} satisfies Record<Meaning['kind'], string>;

export function declarationOf(name: Expression): Declaration | undefined {
  return name.local ?? (name.word as Word).global;
}

/** What a name, or the name of a call, stands for. */
export function meaningOf(resolver: Resolver, name: Expression): Meaning {
  const word = name.word as Word;
  const declaration = name.local ?? word.global;
  if (!declaration)
    return (word.predeclared ??= predeclaredMeaning(resolver, word.text, name) ?? unknownName(resolver, name));
  // A declaration without a meaning has had its own error.
  if (!declaration.meaning) throw new Abandoned();
  if (name.templateArgs.length > 0) resolver.fail(name, `'${word.text}' takes no template arguments`);
  if (resolver.bypasses.length > 0) checkNotBypassed(resolver, name, declaration);
  return declaration.meaning;
}

/** Reports a name that stands for the wrong kind of thing. */
export function misused(resolver: Resolver, name: Expression, meaning: Meaning, wanted: string): never {
  const declaration = declarationOf(name);
  const notes = declaration ? [resolver.source.note('it is declared here', declaration)] : [];
  return resolver.fail(name, `'${name.word?.text}' is ${descriptions[meaning.kind]}, not ${wanted}`, notes);
}

function unknownName(resolver: Resolver, name: Expression): never {
  const { text } = name.word as Word;
  const locals = resolver.function?.locals.map(({ word }) => word.text) ?? [];
  const globals = resolver.declarations.filter(({ word }) => word.global).map(({ word }) => word.text);
  const span = { start: name.start, end: name.start + text.length };
  return resolver.fail(
    span,
    `'${text}' is not declared`,
    didYouMean(text, [...locals.reverse(), ...globals, ...predeclaredNames()]),
  );
}

function checkNotBypassed(resolver: Resolver, name: Expression, declaration: Declaration): void {
  const { source } = resolver;
  for (const { exit, continuing } of resolver.bypasses) {
    if (declaration.start < exit.start || declaration.start > continuing.start) continue;
    resolver.fail(exit, `this skips the declaration of '${declaration.word.text}', which the continuing block uses`, [
      source.note('it is declared here', declaration),
      source.note('and used here', name),
    ]);
  }
}

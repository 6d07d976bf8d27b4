// Extensions and diagnostic filters.
import { type Severity, enableExtensions, languageExtensions } from '@shader/wgsl';
import type { Severities } from '../analysis/facts.js';
import { didYouMean } from '../suggestions.js';
import type { Attribute, AttributeWord } from '../syntax/ast.js';
import type { Resolver } from './resolver.js';

const severities: readonly Severity[] = ['error', 'warning', 'info', 'off'];

/** The one of `names` that a context-dependent name is. */
export function pickWord<Name extends string>(
  resolver: Resolver,
  word: AttributeWord,
  names: readonly Name[],
  what: string,
): Name {
  const name = word.text as Name;
  if (names.includes(name)) return name;
  const near = didYouMean(name, names);
  return resolver.fail(
    word,
    `'${name}' is not ${what}`,
    near.length > 0 ? near : [{ message: `the choices are ${names.join(', ')}` }],
  );
}

export function resolveDirectives(resolver: Resolver, directives: readonly Attribute[]): void {
  for (const { name, words } of directives) {
    if (name === 'diagnostic') continue;
    for (const word of words) {
      if (name === 'enable')
        resolver.enabled.add(pickWord(resolver, word, enableExtensions, 'an extension that can be enabled'));
      else
        resolver.requireAllowed(
          pickWord(resolver, word, languageExtensions, 'a language extension'),
          word,
          'the shader',
        );
    }
  }
  if (resolver.enabled.has('subgroup_size_control')) resolver.enabled.add('subgroups');
  applyFilters(resolver, directives, true);
}

/** Applies the diagnostic filters among some attributes or directives. Only directives may repeat a filter. */
export function applyFilters(resolver: Resolver, attributes: readonly Attribute[], mayRepeat = false): void {
  const { source } = resolver;
  let seen: Map<string, Attribute> | undefined;
  for (const filter of attributes) {
    if (filter.name !== 'diagnostic') continue;
    const severity = pickWord(resolver, filter.words[0], severities, 'a severity');
    const rule = filter.words[1];
    const earlier = (seen ??= new Map<string, Attribute>()).get(rule.text);
    if (earlier && !(mayRepeat && earlier.words[0].text === severity)) {
      resolver.fail(filter, `'${rule.text}' has a filter here already`, [
        source.note('this is the other one', earlier),
      ]);
    }
    seen.set(rule.text, filter);
    if (Object.hasOwn(resolver.severities, rule.text))
      resolver.severities = { ...resolver.severities, [rule.text as keyof Severities]: severity };
    else if (!rule.text.includes('.')) {
      source.report(
        'warning',
        source.positionOf(rule),
        `there is no diagnostic rule '${rule.text}'`,
        didYouMean(rule.text, Object.keys(resolver.severities)),
      );
    }
  }
}

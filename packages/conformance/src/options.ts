// Parsers for the option values that the conformance and bench commands share.
import { InvalidArgumentError } from 'commander';

export function parsePattern(text: string): RegExp {
  try {
    return new RegExp(text);
  } catch (error) {
    throw new InvalidArgumentError(String(error));
  }
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

export function namesOf(routes: readonly { name: string }[]): string {
  return routes.map(({ name }) => name).join(', ');
}

/** The routes in a list of names with commas between. `hlsl`, if no route has that name, means every `hlsl-…`. */
export function pickRoutes<Route extends { name: string }>(list: string, routes: readonly Route[]): Route[] {
  return list.split(',').flatMap((given) => {
    const route = routes.find(({ name }) => name === given.trim());
    const picked = route ? [route] : routes.filter(({ name }) => name.startsWith(`${given.trim()}-`));
    if (picked.length === 0) throw new InvalidArgumentError(`The routes are ${namesOf(routes)}.`);
    return picked;
  });
}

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

/** The routes in a list of names with commas between. */
export function pickRoutes<Route extends { name: string }>(list: string, routes: readonly Route[]): Route[] {
  return list.split(',').map((name) => {
    const route = routes.find((candidate) => candidate.name === name.trim());
    if (!route) throw new InvalidArgumentError(`The routes are ${namesOf(routes)}.`);
    return route;
  });
}

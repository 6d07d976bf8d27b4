// What a function needs to be uniform, and what it leaves so. This is all that the analysis of its callers sees.
import type { Instruction } from '@shader/ir';
import type { Node, Reach, Search, Trail } from './graph.js';

export type Severity = 'error' | 'warning' | 'info' | 'off';

/** Something that a call needs to be uniform. */
export interface Requirement {
  /** The call of a built-in function that is the reason. */
  readonly collective: Instruction;
  readonly severity: Severity;
  readonly call: Instruction;
  /** The control flow at the call, or which of its arguments. */
  readonly slot: number;
  readonly node: Node | undefined;
  /** For a call of the author's function, the need within it. */
  readonly inner: Need | undefined;
}

/** A requirement that only the caller can meet. */
export interface Need {
  readonly slot: number;
  readonly requirement: Requirement;
  /** The way from the requirement to the slot. */
  readonly trail: Trail | undefined;
}

export interface FunctionGraph {
  readonly requirements: readonly Requirement[];
  readonly result: Node | undefined;
  /** By parameter, the final contents of the function's variable that it points to. */
  readonly pointees: readonly (Node | undefined)[];
  readonly kills: boolean;
}

export interface Summary {
  /** For each slot, at most its most severe need. */
  readonly needs: readonly Need[];
  readonly result: Reach;
  readonly pointees: readonly (Reach | undefined)[];
  /** Whether it or a callee has a `Kill`. */
  readonly kills: boolean;
}

export type Report = (requirement: Requirement, origin: Trail) => void;

const severities = ['error', 'warning', 'info'] as const;

/** Reports the requirements that fail whoever the caller is, and leaves the rest to the callers. */
export function summarize(graph: FunctionGraph, search: Search, report: Report): Summary {
  const { requirements, result, pointees, kills } = graph;
  const needs: Need[] = [];
  // In one round, calls behind the same branch fail once, and a slot gets only its first need.
  search.beginRound();
  for (const severity of severities) {
    for (const requirement of requirements) {
      if (requirement.severity !== severity) continue;
      const { origin, slots, trails } = search.from(requirement.node);
      if (origin) report(requirement, origin);
      else slots.forEach((slot, index) => needs.push({ slot, requirement, trail: trails[index] }));
    }
  }
  const reachOf = (node: Node | undefined): Reach => {
    search.beginRound();
    return search.from(node);
  };
  return { needs, result: reachOf(result), pointees: pointees.map((node) => node && reachOf(node)), kills };
}

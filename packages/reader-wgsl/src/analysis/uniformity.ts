import type { Module } from '@shader/ir';
import type { Source } from '../source.js';
import { reportFailure } from './explanation.js';
import type { CollectiveCall, Facts } from './facts.js';
import { Analysis, GraphBuilder } from './graph-builder.js';
import { Search } from './graph.js';
import { type Report, summarize } from './summary.js';
import { isCheckedIn, type UniformityScope } from './uniformity-rules.js';

/**
 * Reports the barriers, derivatives and subgroup operations that not all invocations are sure to reach together.
 * `hasSubgroupScope` says that subgroup operations need only their own subgroup to agree.
 */
export function checkUniformity(module: Module, facts: Facts, source: Source, hasSubgroupScope: boolean): void {
  const scopes: UniformityScope[] = hasSubgroupScope ? ['whole', 'subgroup'] : ['only'];
  for (const scope of scopes) if (hasRequirements(facts, scope)) checkScope(module, facts, source, scope);
}

function hasRequirements(facts: Facts, scope: UniformityScope): boolean {
  for (const [call, { severity }] of facts.collectiveCalls) {
    if (severity !== 'off' && isCheckedIn(scope, call)) return true;
  }
  return false;
}

function checkScope(module: Module, facts: Facts, source: Source, scope: UniformityScope): void {
  const analysis = new Analysis(module, facts, source, scope);
  const stages = new Map(module.entryPoints.map((entry) => [entry.function, entry.stage]));
  const search = new Search();
  const reported = new Set<CollectiveCall>();
  const report: Report = (requirement, origin) => {
    if (!reported.has(requirement.collective)) reportFailure(source, facts, requirement, origin);
    reported.add(requirement.collective);
  };
  for (const each of module.functions) {
    const graph = new GraphBuilder(analysis, each, stages.get(each)).build();
    analysis.summaries.push(summarize(graph, search, report));
  }
}

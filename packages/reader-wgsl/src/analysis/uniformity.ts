import type { Instruction, Module } from '@shader/ir';
import { analyzeUniformity, holdsUniformValues, isCheckedIn, type UniformityScope } from '@shader/wgsl';
import { wgslLimits } from '../limits.js';
import type { Source } from '../source.js';
import { reportFailure } from './explanation.js';
import type { Facts } from './facts.js';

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
  const stages = new Map(module.entryPoints.map((entry) => [entry.function, entry.stage]));
  const reported = new Set<Instruction>();
  analyzeUniformity(module, module.functions, scope, {
    maxSteps: wgslLimits.uniformitySteps,
    severityOf: (instruction) => facts.collectiveCalls.get(instruction)?.severity,
    readsUniformValue: (read, root, reader) =>
      holdsUniformValues(root, scope, stages.get(reader)) && !facts.workgroupIndexLoads.has(read),
    isExitWrapper: (instruction) => facts.exitWrappers.has(instruction),
    report(requirement, origin) {
      if (!reported.has(requirement.collective)) reportFailure(source, facts, requirement, origin);
      reported.add(requirement.collective);
    },
    exceed: ({ name, position }, message) => source.exceed({ start: position, end: position + name.length }, message),
  });
}

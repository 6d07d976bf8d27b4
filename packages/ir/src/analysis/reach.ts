// Which variables each entry point comes to. The answers can be as many as entry points times variables, so the work is
// counted against a limit.
import type { Instruction } from '../instruction.js';
import { checkReach } from '../limits.js';
import type { ShaderFunction } from '../module.js';
import type { Plan } from './plan.js';

export class Reach {
  /** For each function's id. */
  private readonly globals: (Set<Instruction> | undefined)[] = [];
  /** For each variable's id, all that each entry point with a use of it uses. */
  private companies: (ReadonlySet<Instruction>[] | undefined)[] | undefined = undefined;
  private steps = 0;

  constructor(private readonly plan: Plan) {}

  /** The module's variables that a function and its callees use. */
  globalsOf(root: ShaderFunction): ReadonlySet<Instruction> {
    return (this.globals[root.id] ??= this.collect(root));
  }

  /** Whether one entry point uses both variables. */
  areUsedTogether(first: Instruction, second: Instruction): boolean {
    const companies = (this.companies ??= this.findCompanies())[first.id] ?? [];
    this.spend(companies.length);
    return companies.some((company) => company.has(second));
  }

  private collect(root: ShaderFunction): Set<Instruction> {
    const found = new Set<Instruction>();
    const functions = new Set([root]);
    for (const each of functions) {
      const { globals, callees } = this.plan.summaryOf(each);
      this.spend(globals.length + callees.length);
      for (const global of globals) found.add(global);
      for (const callee of callees) functions.add(callee);
    }
    return found;
  }

  private findCompanies(): ReadonlySet<Instruction>[][] {
    const companies: ReadonlySet<Instruction>[][] = [];
    for (const company of new Set(this.plan.entryPoints.map((entry) => this.globalsOf(entry.function))))
      for (const { id } of company) (companies[id] ??= []).push(company);
    return companies;
  }

  private spend(steps: number): void {
    checkReach((this.steps += steps));
  }
}

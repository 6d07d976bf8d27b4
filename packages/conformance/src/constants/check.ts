// Has Tint confirm what the WGSL reader makes of constant expressions: the verdict, and through `const_assert` the value.
import { ShaderError } from '@shader/ir';
import { formatFailure } from '../execution/report.js';
import { judgeWgsl, type TintVerdict } from '../judges/tint.js';
import { formatTable } from '../report/table.js';
import { type Interval, IntervalMath } from './accuracy.js';
import { componentPaths, type ConstantCase, constantCases } from './cases.js';
import { type Difference, knownDifferences } from './differences.js';
import { declaration, evaluate, type Evaluation } from './evaluate.js';
import { type FloatName, isFloat, literal, unitInLastPlace, type Value } from './scalars.js';

interface Disagreement {
  /** `fault` is one that no known difference can excuse. */
  readonly about: Difference['about'] | 'fault';
  readonly detail: string;
}

const accepted = 'both accept, with the same value';
const rejected = 'both reject';
const failed = 'disagree';
const maxFailuresShown = 30;

/** For each component of a float result, the values that count as the same. */
function allowedIntervals(
  { overload, operands }: ConstantCase,
  ours: readonly number[],
  scalar: FloatName,
): Interval[] {
  const { accuracy } = overload;
  const math = new IntervalMath(scalar);
  if (typeof accuracy !== 'number') return math.evaluate(accuracy, operands);
  return ours.map((value) => {
    const slack = accuracy * unitInLastPlace(value, scalar);
    return math.around(value - slack, value + slack);
  });
}

/** A condition for each component, which holds if both our value and Tint's are among the allowed ones. */
function conditions(each: ConstantCase, ours: readonly Value[]): string[] {
  const { scalar } = each.result;
  const paths = componentPaths(each.result);
  if (!isFloat(scalar)) return paths.map((path, index) => `x${path} == ${literal(ours[index], scalar)}`);
  return allowedIntervals(each, ours as readonly number[], scalar).map((interval, index) => {
    const [low, high] = interval.map((end) => literal(end, scalar));
    const values = [`x${paths[index]}`, literal(ours[index], scalar)];
    return values.map((value) => `${low} <= ${value} && ${value} <= ${high}`).join(' && ');
  });
}

function sourceForTint(each: ConstantCase, ours: Evaluation): string {
  const assertions = ours instanceof ShaderError ? [] : conditions(each, ours);
  return declaration(each) + assertions.map((condition) => `const_assert ${condition};\n`).join('');
}

function compare(ours: Evaluation, tint: TintVerdict): Disagreement | undefined {
  if (!tint.answered) return { about: 'fault', detail: tint.log };
  if (ours instanceof ShaderError) {
    if (ours.code !== 'invalid') return { about: 'fault', detail: ours.message };
    return tint.accepted ? { about: 'verdict', detail: `Tint accepts, and we say: ${ours.message}` } : undefined;
  }
  if (tint.accepted) return undefined;
  const about = tint.messages[0].line === 1 ? 'verdict' : 'value';
  return { about, detail: `we give ${ours.join(', ')}, and Tint says: ${tint.log.split('\n', 2).join('\n')}` };
}

/** Cases that are all rejected are most likely written wrongly, and so test nothing. */
function neverAccepted(cases: readonly ConstantCase[], outcomes: readonly string[]): string[] {
  const titles = cases.map(({ overload, scalar }) => `${overload.pattern} for ${scalar}`);
  const tested = new Set(titles.filter((_, index) => outcomes[index] === accepted));
  return [...new Set(titles)].filter((title) => !tested.has(title));
}

/** Says whether the reader and Tint agree on every case but for the known differences. */
export async function checkConstants(): Promise<boolean> {
  const cases = constantCases();
  const evaluations = cases.map(evaluate);
  const verdicts = await judgeWgsl(cases.map((each, index) => sourceForTint(each, evaluations[index])));
  const failures: string[] = [];
  const outcomes = cases.map((each, index) => {
    const disagreement = compare(evaluations[index], verdicts[index]);
    if (!disagreement) return verdicts[index].accepted ? accepted : rejected;
    const known = knownDifferences.find(({ about, covers }) => about === disagreement.about && covers(each));
    if (!known) failures.push(formatFailure(each.expression, disagreement.detail));
    return known?.reason ?? failed;
  });
  for (const title of neverAccepted(cases, outcomes)) failures.push(formatFailure(title, 'no case is accepted'));

  for (const failure of failures.slice(0, maxFailuresShown)) console.error(failure);
  const rows = [accepted, rejected, ...knownDifferences.map(({ reason }) => reason), failed].map((outcome) => [
    outcome,
    String(outcomes.filter((other) => other === outcome).length),
  ]);
  console.log(formatTable([['cases', String(cases.length)], ...rows]));
  return failures.length === 0;
}

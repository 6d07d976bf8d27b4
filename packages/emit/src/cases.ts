// Puts the written cases of a switch together.
import { binary, type Expression, literal } from './expression.js';
import { Statement } from './statement.js';

export interface WrittenCase {
  readonly labels: readonly string[];
  readonly isDefault: boolean;
  /** It ends in an exit. */
  readonly body: readonly Statement[];
}

/** Each `else if` is one more of the 64 levels that Direct3D allows. */
const maxChainLength = 16;

/** The cases as `if`s, for a compiler that is not to be trusted with `switch`. `selector` may be repeated. */
export function chainOf(selector: Expression, cases: readonly WrittenCase[]): readonly Statement[] {
  const tested = cases.filter(({ isDefault }) => !isDefault);
  const otherwise = cases.find(({ isDefault }) => isDefault)?.body ?? [];
  const matches = ({ labels }: WrittenCase): Expression =>
    labels.map((label) => binary(selector, '==', literal(label))).reduce((any, each) => binary(any, '||', each));
  if (tested.length > maxChainLength || cases.some(({ body }) => withoutLastBreak(body).some(holdsBreak))) {
    const tests = tested.map((each) => Statement.if(matches(each), each.body));
    return [onePass([...tests, ...withoutLastBreak(otherwise)])];
  }
  return tested.reduceRight(
    (rest, each) => [Statement.if(matches(each), withoutLastBreak(each.body), rest)],
    withoutLastBreak(otherwise),
  );
}

/** A block that `break` leaves. */
export function onePass(body: readonly Statement[]): Statement {
  return Statement.compound('do', body, ' while (false);');
}

export function isBreak(statement: Statement | undefined): boolean {
  return statement?.kind === 'exit' && statement.text === 'break';
}

export function withoutLastBreak(body: readonly Statement[]): readonly Statement[] {
  return isBreak(body.at(-1)) ? body.slice(0, -1) : body;
}

/** A copy of a case ends as that case does. A `break` in a loop or a switch stays there. */
function holdsBreak(statement: Statement): boolean {
  const { kind, body, otherwise } = statement;
  return kind === 'if' ? body.some(holdsBreak) || otherwise.some(holdsBreak) : kind === 'copy' || isBreak(statement);
}

/** An `if` that ends a case needs no `break` at the end of its arms. vkd3d 1.6 crashes if all of them have one. */
export function dropLastBreaks(statement: Statement | undefined, fallthroughs: readonly Statement[]): void {
  if (statement?.kind !== 'if') return;
  for (const arm of ['body', 'otherwise'] as const) {
    const last = statement[arm].at(-1);
    const endsCase = last && isBreak(last) && !fallthroughs.includes(last);
    if (endsCase && statement[arm].length > 1) statement[arm] = statement[arm].slice(0, -1);
    else dropLastBreaks(last, fallthroughs);
  }
}

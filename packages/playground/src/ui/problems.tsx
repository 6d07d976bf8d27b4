import type { VNode } from 'preact';
import type { Translation } from '../compile/client.js';
import type { Problem, Remark, Span } from '../compile/result.js';
import { countOf } from './controls.js';

interface ProblemsProps {
  latest: Translation | undefined;
  onVisit(span: Span): void;
}

export function Problems({ latest, onVisit }: ProblemsProps): VNode {
  const problems = latest?.problems ?? [];
  const text = latest?.project.source.text ?? '';
  const line = (kind: string, { message, span }: Remark): VNode => (
    <li class={kind}>
      <button type="button" disabled={!span} onClick={() => span && onVisit(span)}>
        <b>{kind}</b> <span>{message}</span> {span && <small>{placeOf(span, text)}</small>}
      </button>
    </li>
  );
  const worst = ['error', 'warning'].find((kind) => problems.some(({ severity }) => severity === kind));
  return (
    <>
      <ul class="problems" aria-label="Problems" hidden={problems.length === 0}>
        {problems.map((problem) => [line(problem.severity, problem), problem.notes.map((note) => line('note', note))])}
      </ul>
      <div class="bar footer">
        <span role="status" aria-label="Verdict" class={`verdict ${worst ?? ''}`}>
          {latest ? summarize(problems) : 'Starting the compiler…'}
        </span>
      </div>
    </>
  );
}

function summarize(problems: readonly Problem[]): string {
  const counts = ['error', 'warning', 'info'].flatMap((kind) => {
    const count = problems.filter(({ severity }) => severity === kind).length;
    return count > 0 ? [countOf(count, kind === 'info' ? 'remark' : kind)] : [];
  });
  return counts.join(', ') || 'No problems';
}

/** As the editor counts lines. */
function placeOf({ from }: Span, text: string): string {
  const lines = text.slice(0, from).split('\n');
  return `${lines.length}:${lines[lines.length - 1].length + 1}`;
}

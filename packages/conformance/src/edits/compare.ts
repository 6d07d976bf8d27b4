// Sets our verdict on an edited file beside Tint's.
import { read, ShaderError } from '@shader/compiler';
import type { TintVerdict } from '../judges/tint.js';
import { traceOf } from '../routes/run-route.js';
import { departures } from './departures.js';
import type { Edit } from './edit.js';

export const agreements = ['both accept', 'both reject'] as const;
export const faults = ['only we accept', 'only we reject', 'we crash'] as const;
/** These say nothing about us, and are left out of the share. */
export const setAside = ['Tint departs', 'Tint crashes'] as const;
export type EditOutcome = (typeof agreements | typeof faults | typeof setAside)[number];

export interface OurVerdict {
  readonly kind: 'accepted' | 'rejected' | 'crashed';
  /** The first error, or the trace of a crash. */
  readonly message: string;
}

export interface Comparison {
  readonly edit: Edit;
  readonly outcome: EditOutcome;
  /** The message that explains the outcome. */
  readonly message: string;
}

export function ourVerdict(text: string): OurVerdict {
  try {
    read(text);
    return { kind: 'accepted', message: '' };
  } catch (error) {
    if (!(error instanceof ShaderError) || error.code === 'internal') {
      return { kind: 'crashed', message: traceOf(error) };
    }
    return { kind: 'rejected', message: firstError(error.diagnostics) };
  }
}

export function compareVerdicts(edit: Edit, ours: OurVerdict, tint: TintVerdict): Comparison {
  if (ours.kind === 'crashed') return { edit, outcome: 'we crash', message: ours.message };
  if (!tint.answered) return { edit, outcome: 'Tint crashes', message: tint.log };
  if (tint.accepted === (ours.kind === 'accepted')) {
    return { edit, outcome: tint.accepted ? 'both accept' : 'both reject', message: '' };
  }
  const rejecter = tint.accepted ? 'we' : 'Tint';
  const message = tint.accepted ? ours.message : firstError(tint.messages) || tint.log;
  const departure = departures.find((known) => known.rejecter === rejecter && known.message.test(message));
  if (departure) return { edit, outcome: 'Tint departs', message: departure.rule };
  return { edit, outcome: tint.accepted ? 'only we reject' : 'only we accept', message };
}

function firstError(messages: readonly { severity: string; message: string }[]): string {
  return messages.find(({ severity }) => severity === 'error')?.message ?? '';
}

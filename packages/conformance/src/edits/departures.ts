/** A case in which Tint's verdict is not the specification's. We follow the specification. */
export interface Departure {
  /** What the specification says, and what Tint does. */
  readonly rule: string;
  readonly rejecter: 'we' | 'Tint';
  /** Matches the rejecter's first error. Keep it narrow, or it will hide our own faults. */
  readonly message: RegExp;
}

export const departures: readonly Departure[] = [];

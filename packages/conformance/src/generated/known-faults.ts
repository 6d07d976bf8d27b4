// Faults of the judges that a generated program cannot steer clear of. docs/conformance.md lists them.
import type { CaseResult } from '../execution/results.js';

const messages = [
  // vkd3d 1.6, on a case whose every path returns or falls through inside an `if`. FXC has accepted the code by then.
  /Assertion failed: !cf_info->inside_block/,
];

export function isKnownFault({ message }: CaseResult): boolean {
  return messages.some((pattern) => pattern.test(message));
}

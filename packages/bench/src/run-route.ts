import { formatTable } from '@shader/conformance';
import { compare, ratioCells, type Timing, translatable } from './measure.js';
import type { Input, Route } from './route.js';

/** Small modules show the fixed cost of a call, and large ones the cost of an instruction. */
const sizeClasses = [
  { name: 'under 8 kB', holds: (input: Input) => Buffer.byteLength(input) < 8000 },
  { name: 'larger', holds: (input: Input) => Buffer.byteLength(input) >= 8000 },
];

/** Compares us with each peer of a route, on the modules that both translate, and gives the table to print. */
export async function runRoute(route: Route, modules: readonly Input[], timing: Timing): Promise<string> {
  const rows = [[route.name, 'modules', 'ours MB/s', 'peer MB/s', 'ratio', 'range']];
  const ourModules = translatable(route.ours, modules);
  for (const peer of route.peers) {
    const theirs = await peer.load();
    const common = (await peer.accepted?.(ourModules)) ?? translatable(theirs, ourModules);
    for (const { name, holds } of sizeClasses) {
      const members = common.filter(holds);
      const row = [`  ${peer.name}: ${name}`, String(members.length)];
      if (members.length === 0) continue;
      const { ours, peer: peerSpeed, ratio } = compare(route.ours, theirs, members, timing);
      rows.push([...row, ours.toFixed(1), peerSpeed.toFixed(1), ...ratioCells(ratio)]);
    }
  }
  return `${formatTable(rows)}\n  we translate ${ourModules.length} of ${modules.length} modules`;
}

import { escapeControls } from '@shader/ir';
import type { VNode } from 'preact';
import type { Rendering } from '../compile/result.js';
import { countOf } from './controls.js';

type Binding = NonNullable<Rendering['bindings']>[number];

/** What the host must know beside the code. */
export function HostNotes({ rendering: { bindings = [], needs = [] } }: { rendering: Rendering }): VNode {
  const filled = bindings.filter(({ contents }) => contents !== undefined).length;
  return (
    <div class="host-notes">
      {needs.map((need) => (
        <p>{need}</p>
      ))}
      <details hidden={bindings.length === 0}>
        <summary>
          {countOf(bindings.length, 'binding')}
          {filled > 0 && <b>, {filled} for the host to fill</b>}
        </summary>
        <table aria-label="Bindings">
          <tr>
            <th>Name</th>
            <th>In the source</th>
            <th>In the output</th>
            {filled > 0 && <th>Must hold</th>}
          </tr>
          {bindings.map((binding) => (
            <tr>
              <td>{escapeControls(binding.emittedName || binding.name)}</td>
              <td>{binding.source ? placeOf(binding.source) : 'not bound'}</td>
              <td>{placeOf(binding)}</td>
              {filled > 0 && <td>{escapeControls(binding.contents ?? '')}</td>}
            </tr>
          ))}
        </table>
      </details>
    </div>
  );
}

function placeOf({ group, binding, register }: Pick<Binding, 'group' | 'binding' | 'register'>): string {
  return register ? `${register}${binding}, space${group}` : `group ${group}, binding ${binding}`;
}

import { escapeControls } from '@shader/ir';
import type { VNode } from 'preact';
import { type BufferDiagram, type Row, rowBytes } from '../layout/diagram.js';
import { countOf } from './controls.js';

/** Hues that stay apart from their neighbours in the list. */
const hues = [260, 160, 60, 330, 210, 120, 25, 295];

export function Layouts({ diagrams }: { diagrams: readonly BufferDiagram[] }): VNode {
  return (
    <div class="layouts" tabIndex={0} role="group" aria-label="Buffer layouts">
      {diagrams.length === 0 && <p class="empty">This shader has no buffers or push constants.</p>}
      {diagrams.map((diagram) => (
        <Diagram {...diagram} />
      ))}
    </div>
  );
}

function Diagram({ name, place, type, size, padding, tailStride, rows }: BufferDiagram): VNode {
  const title = escapeControls([name, type].filter(Boolean).join(': '));
  return (
    <figure aria-label={title}>
      <figcaption>
        <code>{title}</code>
        <span>{place}</span>
        <span class="size">
          {countOf(size, 'byte')}, {padding > 0 ? <b>{padding.toLocaleString('en')} of padding</b> : 'no padding'}
        </span>
      </figcaption>
      <table>
        <tr>
          <td />
          {Array.from({ length: rowBytes }, (_, byte) => (
            <th scope="col">{byte % 4 === 0 && `+${byte}`}</th>
          ))}
        </tr>
        {rows.map(({ offset, cells }) => (
          <tr>
            <th scope="row">{offset}</th>
            {cells.map((cell) => (
              <Cell {...cell} />
            ))}
          </tr>
        ))}
      </table>
      {tailStride !== undefined && <p>The array goes on to the end of the buffer, with a stride of {tailStride}.</p>}
    </figure>
  );
}

function Cell({ segment: { kind, offset, size, label, type, family = 0 }, width }: Row['cells'][number]): VNode {
  const name = escapeControls(label);
  return (
    <td colSpan={width} title={`${name}${type ? `: ${type}` : ''}\noffset ${offset}, ${countOf(size, 'byte')}`}>
      <div class={kind} style={{ '--hue': hues[family % hues.length] }}>
        {kind === 'padding' ? countOf(size, 'byte') : <b>{name}</b>} {type && <small>{type}</small>}
      </div>
    </td>
  );
}

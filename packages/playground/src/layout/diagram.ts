import type { ReflectedData, Reflection } from '@shader/compiler';
import { dataBytesOf, extentOf, type Segment, segmentsOf, tailOf } from './segments.js';

export const rowBytes = 16;

export interface Row {
  readonly offset: number;
  /** `width` is the bytes of the segment that lie in this row. */
  readonly cells: { readonly segment: Segment; readonly width: number }[];
}

export interface BufferDiagram {
  readonly name: string;
  /** Its kind, and where it is bound. */
  readonly place: string;
  readonly type: string;
  readonly size: number;
  readonly padding: number;
  /** The stride of the runtime-sized array that it ends in. One element is drawn and counted. */
  readonly tailStride?: number;
  readonly rows: readonly Row[];
}

export function diagramsOf({ resources, pushConstants }: Reflection): BufferDiagram[] {
  const buffers = resources
    .filter(({ kind }) => kind === 'uniform' || kind === 'storage')
    .map(({ name, kind, group, binding, type }) =>
      diagramOf(name, `${kind}, group ${group}, binding ${binding}`, type as ReflectedData),
    );
  return [...buffers, ...pushConstants.map(({ name, type }) => diagramOf(name, 'push constants', type))];
}

function diagramOf(name: string, place: string, type: ReflectedData): BufferDiagram {
  const size = extentOf(type);
  const rows = toRows(segmentsOf(type, name));
  return {
    name,
    place,
    type: type.name,
    size,
    padding: size - dataBytesOf(type),
    tailStride: tailOf(type)?.stride,
    rows,
  };
}

/** Of the whole rows that padding or folded elements fill, only the first is drawn. */
function toRows(segments: readonly Segment[]): Row[] {
  const rows: Row[] = [];
  for (const segment of segments) {
    const end = segment.offset + segment.size;
    for (let offset = segment.offset; offset < end;) {
      if (offset % rowBytes === 0) rows.push({ offset, cells: [] });
      const width = Math.min(end - offset, rowBytes - (offset % rowBytes));
      rows[rows.length - 1].cells.push({ segment, width });
      offset = width === rowBytes && segment.kind !== 'data' ? end - (end % rowBytes) : offset + width;
    }
  }
  return rows;
}

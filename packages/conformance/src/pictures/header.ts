// The directives of a picture case. All are optional, since its inputs come from a seed.
import { atLine, readDirectives } from '../execution/case/directives.js';
import { NotationError } from '../execution/case/values.js';

/** The least and the greatest value. */
export type Range = readonly [number, number];

export interface Header {
  /** The file of a GLSL case's vertex shader, or the name of a WGSL case's. */
  vertex?: string;
  samples: 1 | 4;
  instances: number;
  flipY: boolean;
  /** The values of the vertex attributes, by the location at which the case's first stage reads them. */
  ranges: Record<number, Range>;
  refusedBy: string[];
  misjudgedBy: string[];
}

export function defaultHeader(): Header {
  return { samples: 1, instances: 1, flipY: false, ranges: {}, refusedBy: [], misjudgedBy: [] };
}

export function parseHeader(text: string): Header {
  const header = defaultHeader();
  for (const { name, args, line } of readDirectives(text)) atLine(line, () => apply(header, name, args));
  return header;
}

function apply(header: Header, name: string, args: readonly string[]): void {
  if (name === 'vertex' && args.length === 1) header.vertex = args[0];
  else if (name === 'multisampled') header.samples = 4;
  else if (name === 'instances') [header.instances] = numbers(args, 1);
  else if (name === 'flip_y') header.flipY = true;
  else if (name === 'refused') header.refusedBy.push(...args);
  else if (name === 'misjudged') header.misjudgedBy.push(...args);
  else if (name === 'range') {
    const [location, least, greatest] = numbers(args, 3);
    header.ranges[location] = [least, greatest];
  } else throw new NotationError(`there is no directive '${[name, ...args].join(' ')}'`);
}

function numbers(args: readonly string[], count: number): number[] {
  const values = args.map(Number);
  if (values.length === count && values.every(Number.isFinite)) return values;
  throw new NotationError(`expected ${count} numbers, not '${args.join(' ')}'`);
}

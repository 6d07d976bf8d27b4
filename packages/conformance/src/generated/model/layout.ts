// Where each scalar of a buffer lies. It is written apart from @shader/types, which is under test.
import type { Scalar, StructType, Type } from './types.js';
import { vector } from './types.js';

/** WGSL's rules are those of `std430`. */
export type Rules = 'std140' | 'std430' | 'scalar';

export interface Layout {
  readonly size: number;
  readonly align: number;
  readonly scalars: readonly { readonly offset: number; readonly scalar: Scalar }[];
}

const roundUp = (bytes: number, align: number): number => Math.ceil(bytes / align) * align;

export function layoutOf(type: Type, rules: Rules, isRowMajor = false): Layout {
  switch (type.kind) {
    case 'atomic':
      return layoutOf(vector(type.scalar), rules);
    case 'vector': {
      const { scalar, size } = type;
      const scalars = Array.from({ length: size }, (_, index) => ({ offset: 4 * index, scalar }));
      return { size: 4 * size, align: rules === 'scalar' ? 4 : size === 3 ? 16 : 4 * size, scalars };
    }
    case 'matrix': {
      const { column, count } = type;
      if (!isRowMajor) return repeat(layoutOf(column, rules), count, rules);
      return repeat(layoutOf(vector(column.scalar, count), rules), column.size, rules);
    }
    case 'array':
      return repeat(layoutOf(type.element, rules, isRowMajor), type.count, rules);
    case 'struct':
      return structLayout(type, rules, isRowMajor);
  }
}

function repeat(element: Layout, count: number, rules: Rules): Layout {
  const align = rules === 'std140' ? roundUp(element.align, 16) : element.align;
  const stride = roundUp(element.size, align);
  const scalars = Array.from({ length: count }, (_, index) => moved(element, index * stride)).flat();
  return { size: count * stride, align, scalars };
}

function structLayout({ members }: StructType, rules: Rules, isRowMajor: boolean): Layout {
  const scalars: Layout['scalars'][number][] = [];
  let align = rules === 'std140' ? 16 : 4;
  let end = 0;
  for (const member of members) {
    const layout = layoutOf(member.type, rules, member.isRowMajor ?? isRowMajor);
    const offset = roundUp(end, member.align ?? layout.align);
    scalars.push(...moved(layout, offset));
    align = Math.max(align, member.align ?? layout.align);
    end = offset + layout.size + (member.padding ?? 0);
  }
  return { size: roundUp(end, align), align, scalars };
}

function moved({ scalars }: Layout, distance: number): Layout['scalars'] {
  return scalars.map(({ offset, scalar }) => ({ offset: offset + distance, scalar }));
}

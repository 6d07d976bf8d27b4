// The inverse of a matrix `m`, as its adjugate over its determinant. The rows are cross products of the columns.

export interface InverseSpelling {
  /** The matrix's type, and that of a vector of four of its scalars. */
  readonly matrix: string;
  readonly row: string;
  /** Declares a vector of so many components. */
  declare(count: 3 | 4, name: string, value: string): string;
  divide(matrix: string, scalar: string): string;
}

/** The body of a helper. */
export function inverseBody(size: number, { matrix, row, declare, divide }: InverseSpelling): string[] {
  if (size === 2) return [divide(`${matrix}(m[1].y, -m[0].y, -m[1].x, m[0].x)`, 'determinant(m)')];
  if (size === 3)
    return [divide(`transpose(${matrix}(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])))`, 'determinant(m)')];
  return [
    declare(3, 's', 'cross(m[0].xyz, m[1].xyz)'),
    declare(3, 't', 'cross(m[2].xyz, m[3].xyz)'),
    declare(3, 'u', 'm[0].xyz * m[1].w - m[1].xyz * m[0].w'),
    declare(3, 'v', 'm[2].xyz * m[3].w - m[3].xyz * m[2].w'),
    declare(4, 'row0', `${row}(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t))`),
    declare(4, 'row1', `${row}(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t))`),
    declare(4, 'row2', `${row}(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s))`),
    declare(4, 'row3', `${row}(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s))`),
    divide(`transpose(${matrix}(row0, row1, row2, row3))`, '(dot(s, v) + dot(t, u))'),
  ];
}

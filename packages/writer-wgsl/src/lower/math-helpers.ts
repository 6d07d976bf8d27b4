import type { Helper, HelperTypes } from './helpers.js';

export const floatFromBits: Helper = { name: 'float_from', parameters: 'bits', body: () => ['bitcast<f32>(bits)'] };

/** The bits of a float without its sign. A comparison of floats could be folded away. */
function magnitude({ as, type }: HelperTypes): string {
  return `(bitcast<${as('uint')}>(${type.bits === 32 ? 'x' : `${as('float')}(x)`}) & ${as('uint')}(0x7fffffffu))`;
}

export const isNan: Helper = {
  name: 'is_nan',
  parameters: 'x',
  body: (types) => [`${magnitude(types)} > ${types.as('uint')}(0x7f800000u)`],
};
export const isInfinite: Helper = {
  name: 'is_infinite',
  parameters: 'x',
  body: (types) => [`${magnitude(types)} == ${types.as('uint')}(0x7f800000u)`],
};

/** Takes the sign of the divisor. */
export const modulo: Helper = {
  name: 'modulo',
  parameters: 'x y',
  body: ({ type, own }) =>
    type.numeric === 'float'
      ? ['x - y * floor(x / y)']
      : ['let rest = x % y', `select(rest, rest + y, (rest != ${own}()) & ((rest ^ y) < ${own}()))`],
};

/** Multiplies halves, so that nothing overflows. A negative operand, read as unsigned, adds the other to the result. */
export const multiplyHigh: Helper = {
  name: 'multiply_high',
  parameters: 'x y',
  body: ({ type, own, as }) => [
    `let half = ${as('uint')}(16u)`,
    `let mask = ${as('uint')}(0xffffu)`,
    ...['x', 'y'].flatMap((each) => [
      `let ${each}0 = ${as('uint')}(${each}) & mask`,
      `let ${each}1 = ${as('uint')}(${each}) >> half`,
    ]),
    'let first = x1 * y0 + ((x0 * y0) >> half)',
    'let second = x0 * y1 + (first & mask)',
    'let high = x1 * y1 + (first >> half) + (second >> half)',
    type.numeric === 'uint'
      ? 'high'
      : `${own}(high) - select(${own}(), y, (x < ${own}())) - select(${own}(), x, (y < ${own}()))`,
  ],
};

/** The adjugate over the determinant. Its rows are cross products of the columns. */
export const inverse: Helper = {
  name: 'inverse',
  parameters: 'm',
  body: ({ type, own }) => {
    const scale = '(1.0 / determinant(m))';
    if (type.count === 2) return [`${own}(m[1].y, -m[0].y, -m[1].x, m[0].x) * ${scale}`];
    if (type.count === 3)
      return [`transpose(${own}(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1]))) * ${scale}`];
    return [
      'let s = cross(m[0].xyz, m[1].xyz)',
      'let t = cross(m[2].xyz, m[3].xyz)',
      'let u = m[0].xyz * m[1].w - m[1].xyz * m[0].w',
      'let v = m[2].xyz * m[3].w - m[3].xyz * m[2].w',
      'let row0 = vec4(cross(m[1].xyz, v) + t * m[1].w, -dot(m[1].xyz, t))',
      'let row1 = vec4(cross(v, m[0].xyz) - t * m[0].w, dot(m[0].xyz, t))',
      'let row2 = vec4(cross(m[3].xyz, u) + s * m[3].w, -dot(m[3].xyz, s))',
      'let row3 = vec4(cross(u, m[2].xyz) - s * m[2].w, dot(m[2].xyz, s))',
      `transpose(${own}(row0, row1, row2, row3)) * (1.0 / (dot(s, v) + dot(t, u)))`,
    ];
  },
};

import { inverseBody } from '@shader/emit';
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

export const inverse: Helper = {
  name: 'inverse',
  parameters: 'm',
  body: ({ type, own }) =>
    inverseBody(type.count, {
      matrix: own,
      row: 'vec4',
      declare: (_, name, value) => `let ${name} = ${value}`,
      divide: (matrix, divisor) => `${matrix} * (1.0 / ${divisor})`,
    }),
};

import {
  binary,
  bracketed,
  conditional,
  literal,
  member,
  name,
  not,
  subscript,
  swizzle,
  unary,
  vector,
} from './expression.js';

const [a, b, c] = ['a', 'b', 'c'].map(name);

it.each([
  ['a - b - c', binary(binary(a, '-', b), '-', c)],
  ['a - (b - c)', binary(a, '-', binary(b, '-', c))],
  ['a + (b + c)', binary(a, '+', binary(b, '+', c))],
  ['(a + b) * c', binary(binary(a, '+', b), '*', c)],
  ['a + b * c', binary(a, '+', binary(b, '*', c))],
  ['a | b | c', binary(binary(a, '|', b), '|', c)],
  ['(a & b) | c', binary(binary(a, '&', b), '|', c)],
  ['(a << b) << c', binary(binary(a, '<<', b), '<<', c)],
  ['a << (b + c)', binary(a, '<<', binary(b, '+', c))],
  ['(a & b) == c', binary(binary(a, '&', b), '==', c)],
  ['(a == b) == c', binary(binary(a, '==', b), '==', c)],
  ['(a && b) || c', binary(binary(a, '&&', b), '||', c)],
  ['-(-1)', unary('-', literal('-1'))],
  ['(-a).m', member(unary('-', a), 'm')],
  ['(a + b)[b + c]', subscript(binary(a, '+', b), binary(b, '+', c))],
  ['a ? (a ? b : c) : c', conditional(a, conditional(a, b, c), c)],
  ['a', not(not(a))],
  ['a != b', not(binary(a, '==', b))],
  ['!(a < b)', not(binary(a, '<', b))],
  ['v3(a, b, c)', vector('v3', [vector('v2', [a, b]), c])],
  ['v3(a.xz, b.y)', vector('v3', [swizzle(a, [0]), swizzle(a, [2]), swizzle(b, [1])])],
])('%s', (text, expression) => expect(expression.text).toBe(text));

it('gives long parts a line each', () => {
  const long = name('x'.repeat(60));
  expect(bracketed('{ ', [a, b], ' }')).toBe('{ a, b }');
  expect(bracketed('{ ', [long, long], ' }')).toBe(`{\n    ${long.text},\n    ${long.text}\n}`);
});

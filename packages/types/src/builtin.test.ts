import {
  builtinTypes,
  describeType,
  f16,
  matrixType,
  scalarOf,
  scalarOrVector,
  scalarType,
  vectorType,
  withNumeric,
} from './index.js';

test('each numeric type is found by its parts', () => {
  const numeric = builtinTypes.filter((type) => type.numeric);
  expect(numeric).toHaveLength(10 * 4 + 3 * 9);
  for (const type of numeric) {
    const scalar = scalarType(type.numeric, type.bits);
    expect(scalarOf(type)).toBe(scalar);
    expect(
      type.kind === 'matrix' ? matrixType(scalar, type.count, type.element.count) : scalarOrVector(scalar, type.count),
    ).toBe(type);
  }
});

test('each shared type has a description of its own', () => {
  expect(new Set(builtinTypes.map(describeType)).size).toBe(builtinTypes.length);
  expect(describeType(matrixType(f16, 2, 4))).toBe('mat2x4<f16>');
});

test('another kind keeps the shape and the width', () => {
  expect(describeType(withNumeric(vectorType(f16, 3), 'uint'))).toBe('vec3<u16>');
});

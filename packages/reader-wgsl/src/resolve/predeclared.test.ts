import { enumerants, predeclaredNames, predeclaredTypes, typeGenerators } from '@shader/wgsl';
import { builtinFunctionNames } from '../builtins/index.js';

test('the reader knows exactly the names that writers avoid', () => {
  const known = [...Object.keys(predeclaredTypes()), ...typeGenerators(), ...enumerants(), ...builtinFunctionNames()];
  expect(known.sort()).toEqual(predeclaredNames().sort());
});

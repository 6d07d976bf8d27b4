import { signatureProblems } from './signatures.js';

const element = (semantic, register, mask, componentType = 3) => ({ semantic, register, mask, componentType });
const outputs = [element('TEXCOORD0', 0, 0b11), element('TEXCOORD1', 0, 0b1100), element('SV_Position0', 1, 0b1111)];

it.each([
  ['the same place', element('TEXCOORD1', 0, 0b1100), 0],
  ['other components', element('TEXCOORD1', 0, 0b11), 1],
  ['another register', element('SV_Position0', 0, 0b1111), 1],
  ['another type', element('TEXCOORD0', 0, 0b11, 1), 1],
  ['no output', element('TEXCOORD2', 2, 1), 1],
  ['a generated value after the outputs', element('SV_IsFrontFace0', 2, 1), 0],
  ['a generated value over an output', element('SV_IsFrontFace0', 1, 1), 1],
])('an input with %s', (_, input, problems) => {
  expect(signatureProblems(outputs, [input])).toHaveLength(problems);
});

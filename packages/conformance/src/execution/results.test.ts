import { parseHeader } from './case/header.js';
import { isFailure, runTranslated } from './results.js';

const shaderError = (code) => Object.assign(new Error(code), { name: 'ShaderError', code });

/** Each program's input is what becomes of it. */
const route = {
  name: 'mock',
  extension: 'txt',
  translate({ input }) {
    if (input instanceof Error) throw input;
    return { code: 'code', execution: input, warnings: input.warnings };
  },
  execute: async (translations) => translations.map(({ execution }) => execution),
};

test.each([
  [{ contents: [[2]] }, '', 'right', false],
  [{ contents: [[3]] }, '', 'wrong', true],
  [{ contents: [[3]] }, '//> refused mock', 'wrong', true],
  [{ contents: [[3]] }, '//> misjudged mock', 'misjudged', false],
  [{ contents: [[3]] }, '//> misjudged other', 'wrong', true],
  [{ rejection: 'no' }, '//> misjudged mock', 'invalid', true],
  [{ contents: [[3]], warnings: ['beware'] }, '//> warned mock', 'warned', false],
  [{ contents: [[3]], warnings: ['beware'] }, '', 'wrong', true],
  [{ contents: [[3]] }, '//> warned mock', 'wrong', true],
  [{ accepted: true }, '', 'accepted', false],
  [{ rejection: 'no' }, '', 'invalid', true],
  [{ error: 'lost' }, '', 'not run', true],
  [shaderError('unsupported'), '//> refused mock', 'refused', false],
  [shaderError('unsupported'), '//> refused other', 'not run', true],
  [shaderError('internal'), '//> refused mock', 'crashed', true],
])('%j with %j is %s', async (input, directive, outcome, fails) => {
  const header = parseHeader(`//> storage 0: 1\n//> expect 0: 2\n${directive}`);
  const [result] = await runTranslated(route, [{ input, header }]);
  expect([result.outcome, isFailure(result)]).toEqual([outcome, fails]);
});

// Small shaders in IR text, and tables of what their HLSL must hold.
import { type Case as AnyCase, checksFor, refusal } from '@shader/emit/testing';
import { parse } from '@shader/ir';
import { type HlslOptions, type HlslOutput, type ShaderModel, shaderModels, writeHlsl } from '../index.js';

export { absent, compute, fragment, operation, program, refusal, vertex } from '@shader/emit/testing';
export type Case = AnyCase<HlslOptions>;

export const fxc: HlslOptions = { shaderModel: '5.1' };

export function model(shaderModel: ShaderModel): HlslOptions {
  return { shaderModel };
}

export function write(source: string, options?: HlslOptions): HlslOutput {
  return writeHlsl(parse(source), options);
}

export const { flatCode, expectCode, writes, refuses } = checksFor(write);

/** Expects a spelling at a model, and from the model before it a refusal that names the one that helps. */
export function expectFrom(first: ShaderModel, source: string, expected: Case[2]): void {
  expectCode(source, expected, model(first));
  const before = shaderModels[shaderModels.indexOf(first) - 1];
  if (before) expect(() => write(source, model(before))).toThrow(refusal(`needs shader model ${first}`));
}

export function needs(cases: [first: ShaderModel, source: string, expected: string][]): void {
  for (const [first, source, expected] of cases)
    it(`${expected} needs ${first}`, () => expectFrom(first, source, expected));
}

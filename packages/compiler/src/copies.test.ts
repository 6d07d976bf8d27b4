import * as ir from '@shader/ir';
import { encode } from '@shader/ir-binary';
import { reflect } from '@shader/reflect';
import { writeHlsl } from '@shader/writer-hlsl';
import { writeSpirv } from '@shader/writer-spirv';
import { writeWgsl } from '@shader/writer-wgsl';
import { compile, targets } from './index.js';

const text = 'function @main() {}; entry_point fragment @main; entry_point vertex @main';
const stages = Object.entries({
  writeHlsl,
  writeSpirv,
  writeWgsl,
  encode,
  reflect,
  linkStages: (module) => ir.linkStages({ vertex: ir.parse(text), fragment: module }),
  validate: ir.validate,
  disassemble: ir.disassemble,
});
const refusal = (message) => expect.objectContaining({ code: 'option', message: expect.stringContaining(message) });

describe('a module from another copy of the IR', () => {
  let foreign;
  beforeAll(() => jest.isolateModulesAsync(async () => void (foreign = (await import('@shader/ir')).parse(text))));

  test.each(stages)('is refused by %s', (_, stage) => {
    expect(() => stage(ir.parse(text))).not.toThrow();
    expect(() => stage(foreign)).toThrow(refusal('another copy of @shader/ir'));
  });

  test.each(targets)('is refused by compile to %s', (to) => {
    expect(() => compile(foreign, { to, entryPoint: 'main' })).toThrow(refusal('another copy of @shader/ir'));
  });
});

test.each(stages)('%s refuses what is no module', (_, stage) => {
  for (const value of [undefined, null, text, new Uint8Array(4), {}])
    expect(() => stage(value)).toThrow(refusal('expected a module'));
});

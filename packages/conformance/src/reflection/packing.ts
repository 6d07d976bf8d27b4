// Packs random buffers with the generated TypeScript, and has shaders on Dawn read every number back.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { compile } from '@shader/compiler';
import { Random } from '../edits/random.js';
import { runOnDawn, type WgslDispatch, type WgslResult } from '../judges/webgpu.js';
import { SpirvTools } from '../shaders/spirv-tools.js';
import { type BufferCase, type Dialect, makeBufferCase } from './buffer-shapes.js';
import { type Outcome, outcomeOfError, passedUnless } from './outcome.js';
import { runTypeScript } from './typescript.js';

interface Packed {
  packData(value: unknown): ArrayBuffer;
}

/** Dawn runs a WGSL case as it is, and a GLSL case as the WGSL that we write from its SPIR-V. */
export async function checkPacking(dialect: Dialect, count: number, seed: number): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const runs: { name: string; made: BufferCase; dispatch: WgslDispatch }[] = [];
  const random = new Random(seed);
  for (let index = 0; index < count; index++) {
    const name = `${dialect} buffer ${index} of seed ${seed}`;
    const made = makeBufferCase(random, dialect);
    const input = dialect === 'wgsl' ? made.source : await compileGlsl(made.source);
    try {
      const code = typeof input === 'string' ? input : compile(input, { to: 'wgsl' }).code;
      const packed = await runTypeScript<Packed>(compile(input, { to: 'ts' }).code);
      runs.push({ name, made, dispatch: dispatchOf(code, made, packed.packData(made.value)) });
    } catch (error) {
      outcomes.push(outcomeOfError(name, error));
    }
  }
  const results = await runOnDawn(runs.map(({ dispatch }) => dispatch));
  for (const [index, { name, made }] of runs.entries()) {
    const problem = problemWith(results[index], made.expected);
    outcomes.push(passedUnless(name, problem && `${problem}\n${made.source}`));
  }
  return outcomes;
}

async function compileGlsl(source: string): Promise<Uint8Array> {
  const scratch = await mkdtemp(path.join(tmpdir(), 'shader-packing-'));
  try {
    const file = path.join(scratch, 'case.comp');
    await writeFile(file, source);
    const { ok, stdout, stderr } = await (await SpirvTools.install()).compileGlsl(file, 'vulkan1.1');
    if (!ok) throw new Error(`glslang rejects a generated shader:\n${stderr}\n${source}`);
    return new Uint8Array(stdout);
  } finally {
    await rm(scratch, { recursive: true });
  }
}

function dispatchOf(code: string, { space, expected }: BufferCase, packed: ArrayBuffer): WgslDispatch {
  return {
    code,
    entryPoint: 'main',
    constants: {},
    memories: [{ words: [...new Uint32Array(packed)] }, { words: expected.map(() => 0) }],
    descriptors: [space, 'storage' as const].map((type, at) => ({
      group: 0,
      binding: at,
      element: 0,
      type,
      memory: at,
    })),
    pushConstants: [],
    workgroups: [1, 1, 1],
  };
}

function problemWith(result: WgslResult, expected: readonly number[]): string {
  if ('accepted' in result) return 'Dawn lacks a feature to run it';
  if (!('contents' in result)) return 'error' in result ? result.error : result.rejection;
  const found = new Float32Array(Uint32Array.from(result.contents[1]).buffer);
  const index = expected.findIndex((number, at) => found[at] !== number);
  return index < 0 ? '' : `number ${index} is ${found[index]}, not ${expected[index]}`;
}

import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { installCondaPackages } from '../tools/install.js';
import { run, type RunResult } from '../tools/run.js';

/** Pinned, because the recorded shares hold for the modules that these versions make. Debian's lack SPIR-V 1.6. */
export const spirvToolPackages = ['spirv-tools=2026.2', 'glslang=16.6.0'];

/** The Khronos command-line tools. A module that a tool makes is in the result's `stdout`. */
export class SpirvTools {
  private constructor(private readonly folder: string) {}

  static async install(): Promise<SpirvTools> {
    return new SpirvTools(await installCondaPackages('khronos', spirvToolPackages));
  }

  get libraryFolder(): string {
    return path.join(this.folder, 'lib');
  }

  validate(module: Uint8Array): Promise<RunResult> {
    return this.run('spirv-val', ['--target-env', 'vulkan1.3', '--scalar-block-layout', '-'], module);
  }

  optimize(module: Uint8Array): Promise<RunResult> {
    return this.run('spirv-opt', ['-O', '--scalar-block-layout', '-', '-o', '-'], module);
  }

  assemble(file: string, environment: string): Promise<RunResult> {
    return this.run('spirv-as', ['--target-env', environment, file, '-o', '-']);
  }

  async compileGlsl(file: string, environment: string): Promise<RunResult> {
    // glslang writes its module only to a file, and its errors to standard output.
    const scratch = await mkdtemp(path.join(tmpdir(), 'shader-glslang-'));
    const output = path.join(scratch, 'module.spv');
    try {
      const options = ['--quiet', '--target-env', environment, '--auto-map-bindings', '--auto-map-locations'];
      const { ok, stdout, stderr } = await this.run('glslang', [...options, file, '-o', output]);
      return { ok, stdout: ok ? await readFile(output) : Buffer.alloc(0), stderr: `${stdout}${stderr}` };
    } finally {
      await rm(scratch, { recursive: true });
    }
  }

  private run(program: string, args: string[], input?: Uint8Array): Promise<RunResult> {
    return run(path.join(this.folder, 'bin', program), args, {}, input);
  }
}

import { spawn, type SpawnOptions } from 'node:child_process';

/** The call or the machine is at fault, not a shader or the compiler. */
export class SetupError extends Error {}

export interface RunResult {
  readonly ok: boolean;
  readonly stdout: Buffer;
  readonly stderr: string;
}

/** Runs a program to its end. It rejects only if the program cannot be started. */
export function run(
  program: string,
  args: readonly string[],
  options: SpawnOptions = {},
  input?: Uint8Array,
): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, options);
    const stdout: Buffer[] = [];
    let stderr = '';
    child.stdout?.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr?.on('data', (chunk: Buffer) => (stderr += chunk));
    // A program may exit without reading its input. Its status says whether that is a failure.
    child.stdin?.on('error', () => undefined).end(input);
    child.on('error', (error) => reject(new SetupError(`cannot run ${program}; is it installed? (${error.message})`)));
    child.on('close', (status) => resolve({ ok: status === 0, stdout: Buffer.concat(stdout), stderr }));
  });
}

export async function runOrThrow(program: string, args: readonly string[], options?: SpawnOptions): Promise<void> {
  const { ok, stdout, stderr } = await run(program, args, options);
  if (!ok) throw new SetupError(`${[program, ...args].join(' ')} failed\n${stdout}${stderr}`.trimEnd());
}

export interface Stream {
  readonly isTTY?: boolean;
  write(data: string | Uint8Array): unknown;
}

/** What the command needs from its process. */
export interface Host {
  readonly version: string;
  /** Where relative paths start. */
  readonly directory: string;
  readStandardInput(): Promise<Uint8Array>;
  readonly stdout: Stream;
  readonly stderr: Stream;
  /** Whether standard error shows colours. */
  readonly hasColors: boolean;
  /** The path of the script that worker threads run. */
  readonly workerScript: string;
  /** Ends `--watch`, which otherwise goes on until the process does. */
  readonly signal?: AbortSignal;
}

/** With several files, the command exits with the highest. */
export enum ExitStatus {
  Success = 0,
  BadShader = 1,
  BadCall = 2,
}

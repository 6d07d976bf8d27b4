// The page's side of the worker.
import { type Remote, wrap } from 'comlink';
import { maxSourceLength, type Project, type Source } from '../project.js';
import type { Compiler } from '../worker.js';
import type { Result } from './result.js';

export interface Translation extends Result {
  /** What it was made from. The user may have typed on since. */
  readonly project: Project;
}

export class CompilerClient {
  private readonly remote: Remote<Compiler>;
  private waiting: Project | undefined;
  private isBusy = false;

  constructor(
    private readonly onTranslation: (translation: Translation) => void,
    private readonly onFailure: (message: string) => void,
  ) {
    const worker = new Worker('worker.js', { type: 'module' });
    worker.addEventListener('error', () => onFailure('The compiler could not be started. Reload the page.'));
    this.remote = wrap<Compiler>(worker);
  }

  /** Of the projects that arrive while the worker is busy, only the last is translated. */
  async translate(latest: Project): Promise<void> {
    this.waiting = latest;
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.waiting) {
      const project: Project = this.waiting;
      this.waiting = undefined;
      try {
        this.onTranslation({ ...(await this.remote.translate(project)), project });
      } catch (error) {
        this.onFailure(`The compiler failed: ${String(error)}`);
      }
    }
    this.isBusy = false;
  }

  async open(file: File): Promise<Source> {
    if (file.size > maxSourceLength) throw new Error('it is too large to edit');
    return this.remote.openFile(file.name, new Uint8Array(await file.arrayBuffer()));
  }
}

import type { Stream } from './host.js';

const millisecondsBetweenUpdates = 100;
const eraseLine = '\r\x1b[K';

/** One line on a terminal that counts the files. A run that ends at once shows none. */
export class Progress {
  private lastUpdate = performance.now();
  private isShown = false;

  constructor(
    private readonly stream: Stream,
    private readonly total: number,
  ) {}

  show(done: number, failed: number): void {
    if (!this.stream.isTTY || done === this.total) return;
    if (performance.now() - this.lastUpdate < millisecondsBetweenUpdates) return;
    this.stream.write(`${eraseLine}${done} of ${this.total} files${failed > 0 ? `, ${failed} failed` : ''}`);
    this.lastUpdate = performance.now();
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) this.stream.write(eraseLine);
    this.isShown = false;
  }
}

import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** The page, by the names that its user sees or hears. */
export class Playground {
  readonly source: Locator;
  readonly output: Locator;
  readonly problems: Locator;
  readonly verdict: Locator;
  readonly notice: Locator;

  constructor(readonly page: Page) {
    this.source = page.getByRole('textbox', { name: 'Shader source' });
    this.output = page.getByRole('textbox', { name: 'Output' });
    this.problems = page.getByRole('list', { name: 'Problems' });
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.notice = page.getByRole('status', { name: 'Notice' });
  }

  /** Waits until the output is that of the source and the options as they are now. */
  async settle(): Promise<void> {
    await expect(this.page.getByRole('region', { name: 'Translation' })).toHaveAttribute('aria-busy', 'false');
  }

  async paste(text: string): Promise<void> {
    await this.source.press('ControlOrMeta+a');
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.source.press('ControlOrMeta+v');
    await this.settle();
  }

  async show(view: string): Promise<void> {
    await this.page.getByRole('tab', { name: view, exact: true }).click();
    await this.settle();
  }

  /** Onto the editor, which has a drop handler of its own. */
  async drop(name: string, contents: string | Uint8Array): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ fileName, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], fileName));
        return transfer;
      },
      { fileName: name, bytes: [...Buffer.from(contents)] },
    );
    await this.source.dispatchEvent('drop', { dataTransfer });
  }

  async download(button: string): Promise<{ name: string; bytes: Buffer }> {
    await this.settle();
    const started = this.page.waitForEvent('download');
    await this.page.getByRole('button', { name: button, exact: true }).click();
    const file = await started;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async share(): Promise<string> {
    await this.page.getByRole('button', { name: 'Share' }).click();
    await expect(this.notice).toContainText('Link copied');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** Every test also fails if a page reports an error, opens a dialog or asks another site for anything. */
export const test = base.extend<{ playground: Playground }>({
  async playground({ context, page, baseURL }, use) {
    const mishaps: string[] = [];
    context.on('weberror', (failure) => mishaps.push(failure.error().message));
    context.on('console', (message) => message.type() === 'error' && mishaps.push(message.text()));
    context.on('dialog', (dialog) => (mishaps.push(`dialog: ${dialog.message()}`), dialog.dismiss()));
    context.on('request', (request) => request.url().includes(String(baseURL)) || mishaps.push(request.url()));
    const playground = new Playground(page);
    await page.goto('/');
    await playground.settle();
    await use(playground);
    expect(mishaps).toEqual([]);
  },
});

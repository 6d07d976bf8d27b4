import { expect } from '@playwright/test';
import { Playground, test } from './playground.js';

const shader = '// größe 😀\n@compute @workgroup_size(5) fn shared_one() {}';

test('opens a shared link with its source, view and options', async ({ playground, page, context }) => {
  await playground.paste(shader);
  await playground.show('SPIR-V');
  await page.getByLabel('SPIR-V version').selectOption('1.5');
  const link = await playground.share();
  expect(link).toBe(page.url());

  const other = new Playground(await context.newPage());
  await other.page.goto(link);
  await expect(other.source.locator('.cm-line')).toHaveText(shader.split('\n'));
  await expect(other.output).toContainText('; Version: 1.5');
  await expect(other.output).toContainText('shared_one');

  await other.paste(shader.replace('one', 'two'));
  await other.page.reload();
  await expect(other.source).toContainText('shared_two');
});

test('says that a link is cut short, and keeps the source', async ({ playground, page }) => {
  const link = await playground.share();
  await playground.paste(shader);
  await page.goto(link.slice(0, -40));
  await expect(playground.notice).toContainText('This link is damaged');
  await expect(playground.source).toContainText('shared_one');
});

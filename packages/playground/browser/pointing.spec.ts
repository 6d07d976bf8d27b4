import { expect } from '@playwright/test';
import { test } from './playground.js';

test('highlights the source of the output under the pointer or the cursor', async ({ playground, page }) => {
  const pointed = playground.source.locator('.pointed-line');
  await playground.output.locator('.cm-line', { hasText: 'float falloff =' }).hover();
  await expect(pointed).toContainText('let falloff =');
  await page.getByRole('heading', { level: 1 }).hover();
  await expect(pointed).toHaveCount(0);

  await playground.output.locator('.cm-line', { hasText: 'float falloff =' }).click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(pointed).toContainText('return light.color');
  await expect(pointed).toBeInViewport();
});

test('points at nothing while the output is of an earlier source', async ({ playground }) => {
  await playground.paste('@fragment fn a() {\n  discard;\n}');
  const statement = playground.output.locator('.cm-line', { hasText: 'discard' });
  await statement.hover();
  await expect(playground.source.locator('.pointed-line')).toContainText('discard');
  await playground.paste('oops');
  await statement.click();
  await expect(playground.source.locator('.pointed-line')).toHaveCount(0);
});

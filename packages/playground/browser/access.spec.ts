import { expect } from '@playwright/test';
import { test } from './playground.js';

test('works by keyboard alone', async ({ playground, page }) => {
  await playground.source.focus();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('tab', { name: 'HLSL' })).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('tab', { name: 'WGSL' })).toBeFocused();
  await expect(playground.output).toContainText('struct Light {');

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await expect(page.getByLabel('Minify')).toBeChecked();
  await expect(playground.output).not.toContainText('Light');
  for (let count = 0; count < 3; count++) await page.keyboard.press('Tab');
  await expect(playground.output).toBeFocused();
});

test('follows the theme of the system until one is chosen', async ({ playground, page }) => {
  const [light, dark] = ['rgb(29, 33, 48)', 'rgb(221, 225, 238)'];
  await expect(playground.source).toHaveCSS('color', light);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(playground.source).toHaveCSS('color', dark);
  await page.getByRole('button', { name: 'Use the light theme' }).click();
  await page.reload();
  await expect(playground.source).toHaveCSS('color', light);
});

test('fits a narrow screen', async ({ playground, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await expect(page.getByRole('button', { name: 'Use the dark theme' })).toBeInViewport({ ratio: 1 });
  for (const view of ['WGSL', 'Layouts', 'TypeScript']) {
    await playground.show(view);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect((await page.getByRole('tabpanel').boundingBox())?.width).toBeGreaterThan(330);
  }
});

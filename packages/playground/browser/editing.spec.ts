import { expect } from '@playwright/test';
import { test } from './playground.js';

const shader = `override gain = 2.0;
struct Paint { alpha: f32, tint: vec3f }
@group(1) @binding(3) var<uniform> paint: Paint;
@fragment fn shade() -> @location(0) vec4f { return vec4f(paint.tint * gain, paint.alpha); }
@compute @workgroup_size(7) fn idle() {}`;

test('translates as the user types', async ({ playground, page }) => {
  await playground.source.press('ControlOrMeta+a');
  await page.keyboard.type('@compute @workgroup_size(7) fn typed() {}');
  await expect(playground.output).toContainText('[numthreads(7, 1, 1)]');
  await expect(playground.source).toHaveText('@compute @workgroup_size(7) fn typed() {}');
  await expect(playground.verdict).toHaveText('No problems');
  await expect(page.getByText(/^Compiled in .*\d ms$/)).toBeVisible();
});

test('shows every view', async ({ playground, page }) => {
  await playground.paste(shader);
  const expected = {
    HLSL: 'register(b3, space1)',
    WGSL: '@group(1) @binding(3)',
    'SPIR-V': 'OpEntryPoint Fragment',
    IR: 'struct $Paint',
    Reflection: '"stage": "fragment"',
    TypeScript: 'export interface Paint',
  };
  for (const [view, text] of Object.entries(expected)) {
    await playground.show(view);
    await expect(playground.output).toContainText(text);
  }
  await playground.show('Layouts');
  const figure = page.getByRole('figure', { name: 'paint: Paint' });
  await expect(figure).toContainText('32 bytes, 16 of padding');
  await expect(figure.locator('td[colspan]')).toHaveText(['alpha f32', '12 bytes', 'tint vec3<f32>', '4 bytes']);
});

test('underlines an error, leads to it, and recovers', async ({ playground, page }) => {
  await playground.paste(shader);
  await playground.paste(shader.replace('* gain', '* gian'));
  await expect(playground.source.locator('.cm-lintRange-error')).toHaveText('gian');
  await expect(playground.verdict).toHaveText('1 error');
  await expect(page.getByText('This is the last good output')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Download .hlsl' })).toBeHidden();

  await playground.problems.getByRole('button', { name: /^error .*gian.* 4:72$/ }).click();
  for (let count = 0; count < 4; count++) await page.keyboard.press('Delete');
  await page.keyboard.type('0.125');
  await expect(playground.output).toContainText('0.125');
  await expect(playground.source.locator('.cm-lintRange')).toHaveCount(0);
  await expect(playground.problems).toBeHidden();
});

test('applies options', async ({ playground, page }) => {
  await playground.paste(shader);
  await expect(playground.output).toContainText('idle');
  await page.getByLabel('Entry point').selectOption('shade');
  await page.getByLabel('Shader model').selectOption('5.0');
  await page.getByRole('textbox', { name: 'gain' }).fill('0.375');
  await expect(playground.output).toContainText('0.375');
  await expect(playground.output).toContainText('register(b0)');
  await expect(playground.output).not.toContainText('idle');

  await page.getByRole('textbox', { name: 'gain' }).fill('loud');
  await expect(playground.problems).toContainText("the value of 'gain' must be a number");
});

test('undoes the loading of an example, with its language', async ({ playground, page }) => {
  await playground.paste(shader);
  await page.getByLabel('Examples').selectOption('Blur, in SPIR-V');
  await expect(playground.output).toContainText('direction');
  await expect(page.getByLabel('Language')).toHaveValue('spvasm');
  await playground.source.press('ControlOrMeta+z');
  await expect(playground.output).toContainText('paint');
  await expect(page.getByLabel('Language')).toHaveValue('wgsl');
});

test('keeps the draft over a reload', async ({ playground, page }) => {
  await playground.paste(shader);
  await page.reload();
  await expect(playground.source).toContainText('struct Paint');
});

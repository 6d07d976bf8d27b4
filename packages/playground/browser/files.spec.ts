import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { compile } from '@shader/compiler';
import { test } from './playground.js';

const lit = readFileSync(new URL('../../../docs/examples/lit.spv', import.meta.url));
const shader = '@compute @workgroup_size(9)\nfn dropped() {}\n';

test('translates a dropped .spv as the library does', async ({ playground, page }) => {
  await playground.drop('My lit.frag.SPV', lit);
  await expect(playground.source).toContainText('OpCapability Shader');
  await expect(page.getByRole('heading', { name: 'My lit.frag.spvasm' })).toBeVisible();
  const { name, bytes } = await playground.download('Download .hlsl');
  expect(name).toBe('My lit.frag.hlsl');
  expect(bytes.toString()).toBe(compile(lit, { to: 'hlsl' }).code);
});

test('opens WGSL with a byte-order mark and CRLF, and downloads binaries', async ({ playground, page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  const buffer = Buffer.from(`\ufeff${shader.replaceAll('\n', '\r\n')}`);
  await (await chooser).setFiles({ name: 'a.wgsl', mimeType: 'text/plain', buffer });
  await expect(playground.output).toContainText('dropped');

  await playground.show('SPIR-V');
  const spirv = await playground.download('Download .spv');
  expect(spirv.bytes).toEqual(Buffer.from(Uint32Array.from(compile(shader, { to: 'spirv' }).code).buffer));

  await playground.show('IR');
  const stored = await playground.download('Download .sir');
  await playground.drop(stored.name, stored.bytes);
  await expect(playground.source).toContainText('entry_point compute @dropped');
});

test('keeps the source if a dropped file is no shader', async ({ playground }) => {
  await playground.drop('a.wgsl', shader);
  await expect(playground.source.locator('.cm-line')).toHaveText(shader.split('\n'));
  await playground.drop('cut.spv', lit.subarray(0, 50));
  await expect(playground.notice).toContainText('Cannot open cut.spv');
  await expect(playground.source.locator('.cm-line')).toHaveText(shader.split('\n'));
});

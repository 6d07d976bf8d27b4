// Shader text is only ever shown as text.
import { expect, type Page } from '@playwright/test';
import { assemble } from '@shader/spirv/text';
import { Playground, test } from './playground.js';

const markup = '<mark id=made>text</mark>';

/** SPIR-V allows any string as a name. */
const named = `OpCapability Shader
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "${markup}"
OpExecutionMode %main LocalSize 1 1 1
OpName %Block "${markup}"
OpMemberName %Block 0 "${markup}"
OpName %buffer "${markup}"
OpName %count "${markup}"
OpDecorate %count SpecId 0
OpDecorate %Block BufferBlock
OpMemberDecorate %Block 0 Offset 0
OpDecorate %buffer DescriptorSet 0
OpDecorate %buffer Binding 0
%void = OpTypeVoid
%action = OpTypeFunction %void
%int = OpTypeInt 32 1
%zero = OpConstant %int 0
%count = OpSpecConstant %int 1
%Block = OpTypeStruct %int
%to_block = OpTypePointer Uniform %Block
%to_int = OpTypePointer Uniform %int
%buffer = OpVariable %to_block Uniform
%main = OpFunction %void None %action
%start = OpLabel
%member = OpAccessChain %to_int %buffer %zero
OpStore %member %count
OpReturn
OpFunctionEnd`;

async function expectNoElement(page: Page): Promise<void> {
  await expect(page.locator('mark, #made')).toHaveCount(0);
}

test('shows markup in the names of a file as text, in every view', async ({ playground, page }) => {
  await playground.drop(`${markup}.spv`, new Uint8Array(assemble(named, { version: '1.0' }).buffer));
  await expect(playground.notice).toContainText(markup);
  await expect(page.getByRole('heading', { level: 2 })).toContainText(markup);
  await expect(playground.source).toContainText(markup);
  await expect(page.getByLabel('Entry point')).toContainText(markup);
  await expect(page.getByRole('textbox', { name: markup })).toBeVisible();
  for (const view of ['HLSL', 'WGSL', 'SPIR-V', 'IR', 'Reflection', 'TypeScript', 'Layouts']) {
    await playground.show(view);
    await expect(playground.verdict).toHaveText('No problems');
    await expectNoElement(page);
  }
  await expect(page.getByRole('figure').getByRole('cell', { name: markup })).toContainText(markup);
});

test('shows markup in an error from a link as text', async ({ playground, page, context }) => {
  await page.getByLabel('Language').selectOption('spvasm');
  await playground.paste('OpCapability <mark>');
  const other = new Playground(await context.newPage());
  await other.page.goto(await playground.share());
  await expect(other.problems).toContainText('<mark>');
  await other.source.locator('.cm-lintRange-error').hover();
  await expect(other.page.locator('.cm-tooltip-lint')).toContainText('<mark>');
  await expectNoElement(other.page);
});

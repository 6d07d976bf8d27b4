import { workspace } from './testing/workspace.js';

const { shader, list } = workspace({
  'in/fill.wgsl': `override width = 4u;
    struct Settings { level: f32 }
    @group(0) @binding(3) var<storage, read_write> settings: Settings;
    @compute @workgroup_size(width) fn fill() { settings.level = 1; }
    @fragment fn other() {}`,
});

test('--to json describes the entry point under the given overrides', async () => {
  const { stdout } = await shader('in/fill.wgsl --to json --entry fill --override width=8');
  expect(JSON.parse(stdout)).toMatchObject({
    entryPoints: [{ name: 'fill', workgroupSize: [8, 1, 1] }],
    resources: [{ name: 'settings', binding: 3 }],
  });
});

test('--to ts writes a module for each shader', async () => {
  expect((await shader('in/fill.wgsl --to ts')).stdout).toContain('export function packSettings(value: Settings)');
  await shader('in --to ts -o ts');
  expect(list('ts')).toEqual(['fill.ts']);
});

test('--to webgpu gives the code with its layouts', async () => {
  const { code, layouts } = JSON.parse((await shader('in/fill.wgsl --to webgpu')).stdout);
  expect(code).toContain('fn fill(');
  expect(layouts).toMatchObject([
    {
      entryPoint: 'fill',
      bindGroupLayouts: [{ entries: [{ binding: 3, visibility: 4, buffer: { type: 'storage' } }] }],
    },
    { entryPoint: 'other', bindGroupLayouts: [] },
  ]);
});

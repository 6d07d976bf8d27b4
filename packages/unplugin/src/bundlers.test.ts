import { readFileSync } from 'node:fs';
import { compile, read, reflect } from '@shader/compiler';
import { blur, Project } from './testing/project.js';

jest.setTimeout(120_000);

const spirv = compile(blur(), { to: 'spirv' }).code;
const broken = '// A comment.\r\nfn f() -> f32 {\r\n  return colour;\r\n}\r\nconst c: i32 = 1.5;';

/** What an import must equal. */
function expected(source, options) {
  const output = { reflection: reflect(read(source), options), ...compile(source, options), warnings: undefined };
  const { code } = output;
  const plainCode = typeof code === 'string' ? code : { [code.constructor.name]: [...code] };
  return JSON.parse(JSON.stringify({ ...output, code: plainCode }));
}

describe.each(['vite', 'esbuild', 'rollup', 'webpack'])('%s', (bundler) => {
  test('bundles code and reflection, and nothing of the compiler', () => {
    const project = new Project({
      'my shaders/blur.wgsl': blur(),
      'SAVED.WGSL': `\ufeff${blur(4).replaceAll('\n', '\r\n')}`,
      'blur.spv': spirv,
      'blur.sir': compile(spirv, { to: 'sir' }).code,
      'warned.wgsl': '\ndiagnostic(off, no_such_rule);',
      'main.js': `
        export { default as plain } from './my shaders/blur.wgsl';
        export { default as words } from './my shaders/blur.wgsl?overrides.gain=2.5&to=spirv';
        export { default as hlsl } from './blur.spv?to=hlsl';
        export { default as dxc } from './blur.spv?to=hlsl&shaderModel=6.2';
        export { default as stored } from './blur.spv?to=sir';
        export { code as fromStored } from './blur.sir?minify';
        export { layouts } from './SAVED.WGSL?to=webgpu';
        export { code as warned } from './warned.wgsl';`,
    });
    expect(project.build(bundler)).toMatchObject({
      errors: [],
      warnings: [{ message: expect.stringContaining('--> warned.wgsl:2:17') }],
    });
    expect(project.exports()).toEqual({
      plain: expected(blur(), { to: 'wgsl' }),
      words: expected(blur(), { to: 'spirv', overrides: { gain: 2.5 } }),
      hlsl: expected(spirv, { to: 'hlsl', shaderModel: '5.1' }),
      dxc: expected(spirv, { to: 'hlsl', shaderModel: '6.2' }),
      stored: expected(spirv, { to: 'sir' }),
      fromStored: compile(spirv, { to: 'wgsl', minify: true }).code,
      layouts: expected(blur(4), { to: 'webgpu' }).layouts,
      warned: expect.any(String),
    });
    const bundle = readFileSync(project.path('out/main.js'), 'utf8');
    expect(bundle).not.toMatch(/ShaderError|@shader|shader app/);
    expect(bundle.length).toBeLessThan(25_000);
  });

  test('fails with every error of a shader, at its line', () => {
    const project = new Project({ 'bad.wgsl': broken, 'main.js': "export { code } from './bad.wgsl?to=hlsl';" });
    const { errors } = project.build(bundler);
    expect(errors).toHaveLength(1);
    expect(errors[0].message).toMatch(
      /'colour' is not declared\n {2}--> bad.wgsl:3:10\n.*return colour;[^]*bad.wgsl:5:/,
    );
    // webpack has no field for the place of a loader's error.
    if (bundler === 'webpack') expect(errors[0].moduleName).toBe('./bad.wgsl?to=hlsl');
    else expect(errors[0].loc).toMatchObject({ file: expect.stringMatching(/bad\.wgsl$/), line: 3, column: 9 });
  });
});

test.each(['esbuild', 'rollup', 'webpack'])('%s watches a shader, through an error too', async (bundler) => {
  const project = new Project({ 'a.wgsl': blur(), 'main.js': "export { entryPoints } from './a.wgsl?to=hlsl';" });
  const save = project.start('build.js', bundler, '--watch');
  await save({}, ({ errors }) => errors.length === 0);
  await save({ 'a.wgsl': broken }, ({ errors }) => errors.length > 0);
  await save({ 'a.wgsl': blur(32) }, ({ errors }) => errors.length === 0);
  expect(project.exports().entryPoints[0].workgroupSize).toEqual([32, 1, 1]);
});

test("Vite's server swaps a shader in without running its importer again", async () => {
  const project = new Project({
    'a.wgsl': blur(),
    'main.js': `
      import shader from './a.wgsl?to=hlsl';
      const show = (isUpdate, { entryPoints }) => console.log(JSON.stringify({ isUpdate, ...entryPoints[0] }));
      show(false, shader);
      import.meta.hot.accept('./a.wgsl?to=hlsl', (updated) => updated && show(true, updated));`,
  });
  const save = project.start('serve.js');
  expect(await save({}, () => true)).toMatchObject({ isUpdate: false, workgroupSize: [8, 1, 1] });
  expect((await save({ 'a.wgsl': broken }, ({ error }) => error)).error).toContain('a.wgsl:3:10');
  const updated = await save({ 'a.wgsl': blur(32) }, ({ name }) => name);
  expect(updated).toMatchObject({ isUpdate: true, workgroupSize: [32, 1, 1] });
});

test.each([
  ['vite', "export { default } from './a.wgsl?raw';"],
  ['esbuild', "export { default } from './a.skipped.wgsl';"],
  [
    'webpack',
    `const url = new URL('./a.wgsl', import.meta.url);
     export default process.getBuiltinModule('fs').readFileSync(url, 'utf8');`,
  ],
])('%s still gives the file itself when asked for it', (bundler, main) => {
  const project = new Project({ 'a.wgsl': broken, 'a.skipped.wgsl': broken, 'main.js': main });
  expect(project.build(bundler).errors).toEqual([]);
  expect(project.exports().default).toBe(broken);
});

test('a file that is no shader, or a wrong query, fails the build', () => {
  const files = {
    'empty.spv': ['', /SPIR-V/],
    'cut.spv': [spirv.slice(0, 40), /cut\.spv/],
    'wide.wgsl': [Buffer.from(`\ufeff${blur()}`, 'utf16le'), /not UTF-8/],
    'a.wgsl?shaderModel=5.1': [blur(), /the target 'wgsl' has no option 'shaderModel'/],
    'b.wgsl?entryPoint=main': [blur(), /there is no entry point 'main'/],
  };
  const ids = Object.keys(files);
  const project = new Project({
    ...Object.fromEntries(ids.map((id) => [id.split('?')[0], files[id][0]])),
    'main.js': ids.map((id) => `import './${id}';`).join('\n'),
  });
  const messages = project.build('esbuild').errors.map(({ message }) => message);
  for (const id of ids)
    expect(messages.filter((text) => text.includes(`--> ${id.split('?')[0]}`))).toEqual([
      expect.stringMatching(files[id][1]),
    ]);
});

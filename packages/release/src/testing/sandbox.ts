import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { compile } from '@shader/compiler';
import { root } from './manual.js';

/** A folder with every package installed, and the files that examples name. */
export class Sandbox {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'shader-examples-'));

  constructor() {
    for (const place of ['.', 'docs/examples']) this.copy('docs/examples', place);
    symlinkSync(path.join(root, 'packages/release/node_modules'), this.path('node_modules'), 'junction');
    const [lit, blur] = [readFileSync(this.path('lit.spv')), readFileSync(this.path('blur.wgsl'), 'utf8')];
    mkdirSync(this.path('shaders'));
    this.write('package.json', '{ "type": "module" }');
    this.write('blur.spv', compile(blur, { to: 'spirv' }).code);
    this.write('lit.sir', compile(lit, { to: 'sir' }).code);
    for (const name of ['lit.frag.spv', 'shaders/lit.frag.spv']) this.write(name, lit);
    this.write('shaders/blur.wgsl', blur);
    this.copy('packages/release/fixtures/both.wgsl', 'both.wgsl');
    const both = readFileSync(this.path('both.wgsl'), 'utf8');
    this.write('lit.vert.spv', compile(both, { to: 'spirv', entryPoint: 'place' }).code);
    this.write('lit.frag.wgsl', compile(both, { to: 'wgsl', entryPoint: 'shade' }).code);
  }

  path(name) {
    return path.join(this.folder, name);
  }

  write(name, contents) {
    writeFileSync(this.path(name), contents);
  }

  copy(fromRoot, name) {
    cpSync(path.join(root, fromRoot), this.path(name), { recursive: true });
  }

  /** What a program prints. If it fails, so does the test. */
  node(...args) {
    const env = { ...process.env, FORCE_COLOR: '0' };
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: this.folder, encoding: 'utf8', env });
    if (status !== 0) throw new Error(stdout + stderr);
    return stdout;
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}

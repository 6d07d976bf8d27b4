import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';

export const packageFolder = path.join(__dirname, '../..');

export const blur = (size = 8) => `override gain = 1.0;
@group(0) @binding(1) var<storage, read_write> values: array<f32>;
@compute @workgroup_size(${size}) fn blur(@builtin(global_invocation_id) id: vec3u) {
  values[id.x] *= gain;
}
`;

const cleanUps = [];
afterEach(() => cleanUps.splice(0).reduceRight((done, cleanUp) => done.then(cleanUp), Promise.resolve()));

/** An application in a folder of its own, which lasts until the end of the test. */
export class Project {
  readonly folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'shader app ')));

  constructor(files) {
    cleanUps.push(() => rmSync(this.folder, { recursive: true, force: true }));
    this.write({ 'package.json': '{ "type": "module" }', ...files });
  }

  write(files) {
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(path.dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), contents);
    }
  }

  path(name) {
    return path.join(this.folder, name);
  }

  node(...args) {
    return execFileSync(process.execPath, args, { cwd: this.folder, encoding: 'utf8' });
  }

  build(bundler) {
    return JSON.parse(this.node(path.join(packageFolder, 'fixtures/build.js'), bundler));
  }

  /** What the bundle exports, with each typed array as its class and its numbers. */
  exports() {
    const replacer = '(_, v) => (ArrayBuffer.isView(v) ? { [v.constructor.name]: [...v] } : v)';
    return JSON.parse(
      this.node('-e', `import('./out/main.js').then((m) => console.log(JSON.stringify(m, ${replacer})))`),
    );
  }

  /** Starts a fixture that prints lines of JSON. The result saves files until it prints a line that passes a test. */
  start(fixture, ...args) {
    const script = path.join(packageFolder, 'fixtures', fixture);
    const child = spawn(process.execPath, [script, ...args], {
      cwd: this.folder,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const ended = new Promise((resolve) => child.on('exit', resolve));
    cleanUps.push(() => child.kill() && ended);
    const lines = [];
    createInterface(child.stdout).on('line', (line) => lines.push(JSON.parse(line)));
    return async (files, isWanted) => {
      // A watcher that has only just started may miss a save.
      for (let tries = 0; tries < 1500 && child.exitCode === null; tries++) {
        if (tries % 100 === 0) this.write(files);
        await setTimeout(20);
        const found = lines.splice(0).find(isWanted);
        if (found) return found;
      }
      throw new Error(`${fixture} never printed a line for which ${isWanted}`);
    };
  }
}

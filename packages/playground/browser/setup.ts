// Finds or installs Chromium, and serves the built site on a free port for as long as the tests run.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { installDebianPackages } from '@shader/conformance';

export default async function setup(): Promise<() => void> {
  process.env.CHROMIUM ||= findChromium() ?? (await installChromium());
  const script = path.join(import.meta.dirname, '../serve.js');
  const server = spawn(process.execPath, [script, '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface(server.stdout)) {
    process.env.PLAYGROUND_URL = /http:\S+/.exec(line)?.[0];
    return () => void server.kill();
  }
  throw new Error('the server did not start');
}

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return ['chromium', 'google-chrome', 'chromium-browser']
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => existsSync(file));
}

async function installChromium(): Promise<string> {
  if (!existsSync('/etc/debian_version')) throw new Error('set CHROMIUM to the path of Chromium or Chrome');
  await installDebianPackages(['chromium']);
  return '/usr/bin/chromium';
}

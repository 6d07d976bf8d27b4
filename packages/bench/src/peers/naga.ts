// The two builds of naga that npm has as WebAssembly.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installNpmPackages } from '@shader/conformance';
import type { Peer, Translate } from '../route.js';
import { type Format, withNaga30 } from './naga-30.js';

/** Node's types leave this global to those of the browser. */
declare const WebAssembly: {
  instantiate(code: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

interface Naga25 {
  __wbg_set_wasm(exports: object): void;
  /** SPIR-V comes back in Base64. */
  compileShader(source: string, format: Format): string;
}

/** With no format, it only checks. */
export function naga30(format?: Format): Peer {
  return { name: 'naga 30, WebAssembly', load: async () => withNaga30(await import(await locateNaga30()), format) };
}

/** It reads only WGSL, and always writes something. */
export function naga25(format: Format): Peer {
  return { name: 'naga 25, WebAssembly', load: () => loadNaga25(format) };
}

/** Installs naga 30, and gives the URL to import. */
export async function locateNaga30(): Promise<string> {
  const folder = await installNpmPackages('naga', ['naga-wasm@30.1.0']);
  return pathToFileURL(createRequire(path.join(folder, 'package.json')).resolve('naga-wasm')).href;
}

/** There can be only one instance, since the glue keeps views of its memory. */
let naga25Instance: Naga25 | undefined;

async function loadNaga25(format: Format): Promise<Translate> {
  const naga = (naga25Instance ??= await instantiateNaga25());
  return (input) => naga.compileShader(input as string, format);
}

/** The package is made for bundlers, so its WebAssembly has to be joined to its glue by hand. */
async function instantiateNaga25(): Promise<Naga25> {
  const folder = await installNpmPackages('naga-25', ['wgsl-wasm-transpiler-bundler@0.0.1']);
  const base = path.join(folder, 'node_modules/wgsl-wasm-transpiler-bundler/wgsl_wasm_transpiler_bg');
  const naga: Naga25 = await import(pathToFileURL(`${base}.js`).href);
  // It prints a stack for each input on which it panics. Such an input is simply left out.
  const glue = Object.entries(naga).map(([name, value]) => [name, name.startsWith('__wbg_error_') ? () => {} : value]);
  const imports = { './wgsl_wasm_transpiler_bg.js': Object.fromEntries(glue) };
  const { exports } = (await WebAssembly.instantiate(await readFile(`${base}.wasm`), imports)).instance;
  naga.__wbg_set_wasm(exports);
  exports.__wbindgen_start();
  return naga;
}

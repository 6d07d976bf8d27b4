/// <reference types="@webgpu/types" />
// Dawn, Chrome's WebGPU, from the npm package `webgpu`. Tint is its WGSL compiler.
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { installNpmPackages } from '../../tools/install.js';

export const dawnPackage = 'webgpu@0.6.2';

export interface Dawn {
  /** Dawn lives only as long as this object does. */
  readonly gpu: GPU;
  readonly device: GPUDevice;
}

interface DawnModule {
  create(flags: string[]): GPU;
  readonly globals: object;
}

/** Gives the folder for `openDawn`. */
export function installDawn(): Promise<string> {
  return installNpmPackages('dawn', [dawnPackage]);
}

/**
 * Opens a device with every feature of its adapter. Dawn's experiments stay off, as they are in a browser. The backend
 * `null` checks shaders and runs nothing.
 */
export async function openDawn(folder: string, backend: 'null' | 'vulkan'): Promise<Dawn> {
  const entry = createRequire(path.join(folder, 'package.json')).resolve('webgpu');
  const { create, globals }: DawnModule = await import(pathToFileURL(entry).href);
  // GPUBufferUsage and the like, which a browser has as globals.
  Object.assign(globalThis, globals);
  const gpu = create([`backend=${backend}`, 'enable-dawn-features=disable_blob_cache']);
  const adapter = await gpu.requestAdapter();
  if (!adapter) throw new Error(`Dawn finds no adapter for the backend ${backend}`);
  return { gpu, device: await adapter.requestDevice({ requiredFeatures: [...adapter.features] as GPUFeatureName[] }) };
}

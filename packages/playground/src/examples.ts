import blur from '../examples/blur.spvasm';
import histogram from '../examples/histogram.wgsl';
import lighting from '../examples/lighting.wgsl';
import padding from '../examples/padding.wgsl';
import particles from '../examples/particles.wgsl';
import triangle from '../examples/triangle.wgsl';
import type { Source, View } from './project.js';

export interface Example {
  readonly title: string;
  readonly source: Source;
  /** The view that it is meant for, if there is one. */
  readonly view?: View;
}

export const examples: readonly Example[] = [
  { title: 'Point lights', source: { name: 'lighting', language: 'wgsl', text: lighting } },
  { title: 'A triangle', source: { name: 'triangle', language: 'wgsl', text: triangle } },
  { title: 'Particles, with overrides', source: { name: 'particles', language: 'wgsl', text: particles } },
  { title: 'Histogram, with atomics', source: { name: 'histogram', language: 'wgsl', text: histogram } },
  { title: 'Padding in buffers', source: { name: 'padding', language: 'wgsl', text: padding }, view: 'layouts' },
  { title: 'Blur, in SPIR-V', source: { name: 'blur', language: 'spvasm', text: blur } },
];

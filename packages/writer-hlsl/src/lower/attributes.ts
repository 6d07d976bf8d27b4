// An entry point's modes and workgroup size, as attributes and compiler flags.
import { joinTexts } from '@shader/emit';
import { type EntryPoint, type Mode, Trait } from '@shader/ir';
import type { Writer } from '../writer.js';

const maxInvocations = 1024;
const maxDepth = 64;
const minWaveSize = 4;
const maxWaveSize = 128;

export function entryAttributes(writer: Writer, entry: EntryPoint): string {
  const { traits } = writer.plan.summaryOf(entry.function);
  for (const mode of entry.modes) applyMode(writer, mode);
  if (entry.stage !== 'compute') return entry.modes.includes('early_fragment_tests') ? '[earlydepthstencil]\n' : '';

  const [x, y, z] = writer.overrides.workgroupSizeOf(entry) as number[];
  if (x * y * z > maxInvocations || z > maxDepth) writer.unsupported(`workgroup of ${x} by ${y} by ${z} invocations`);
  if (traits & Trait.Derivative) {
    writer.requireModel(66, 'a derivative in a compute shader');
    // Direct3D forms quads from the shape of the workgroup.
    const fits = entry.modes.includes('derivative_linear') ? y * z === 1 && x % 4 === 0 : x % 2 === 0 && y % 2 === 0;
    if (!fits) writer.unsupported('derivative groups of this shape');
  }
  const sizes = joinTexts(entry.workgroupSize.map((size) => writer.constants.sizeOf(size)));
  return `${waveSizeAttribute(writer, entry)}[numthreads(${sizes})]\n`;
}

function waveSizeAttribute(writer: Writer, entry: EntryPoint): string {
  if (!entry.subgroupSize) return '';
  writer.requireModel(66, 'a required subgroup size');
  const size = writer.overrides.subgroupSizeOf(entry) ?? minWaveSize;
  if (size < minWaveSize || size > maxWaveSize) writer.unsupported(`subgroup of ${size} invocations`);
  return `[WaveSize(${writer.constants.sizeOf(entry.subgroupSize).text})]\n`;
}

function applyMode(writer: Writer, mode: Mode): void {
  switch (mode) {
    case 'denorm_preserve_32':
    case 'denorm_flush_32':
      // FXC's models always flush.
      if (writer.isFxc && mode === 'denorm_flush_32') return;
      writer.requireModel(62, 'control over denormals');
      return writer.requireFlags('-denorm', mode === 'denorm_flush_32' ? 'ftz' : 'preserve');
    case 'preserve_specials_16':
    case 'preserve_specials_32':
    case 'preserve_specials_64':
      return writer.requireFlags(writer.isFxc ? '/Gis' : '-Gis');
    case 'post_depth_coverage':
    case 'denorm_flush_16':
    case 'denorm_flush_64':
    case 'round_to_zero_16':
    case 'round_to_zero_32':
    case 'round_to_zero_64':
      return writer.unsupported(`mode ${mode}`);
    // The others are how Direct3D works anyway, or show in outputs and resources.
  }
}

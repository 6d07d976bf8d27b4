// Makes WebGPU textures from a case's images, and reads them back.
import { type Format, type ImageShape, type Level, levelsOf, wordsPerTexel } from '../dispatch.js';
import { createBuffer, readBuffer } from './buffers.js';

export const textureFormats: Record<Format, GPUTextureFormat> = {
  rgba32f: 'rgba32float',
  rgba32ui: 'rgba32uint',
  rgba32i: 'rgba32sint',
  rg32f: 'rg32float',
  rg32ui: 'rg32uint',
  rg32i: 'rg32sint',
  rgba16f: 'rgba16float',
  r32f: 'r32float',
  r32ui: 'r32uint',
  r32i: 'r32sint',
  rgba8: 'rgba8unorm',
  d32f: 'depth32float',
};

/** A copy to a buffer starts each row at a multiple of 256 bytes. */
const rowAlignmentWords = 64;

/** WebGPU allows no copy into a 32-bit depth texture, so this draws one layer. The instance is its first texel. */
const depthPainter = `
  override width: u32;
  @group(0) @binding(0) var<storage> depths: array<f32>;
  struct Corner { @builtin(position) position: vec4f, @location(0) @interpolate(flat) first: u32 }
  @vertex fn cover(@builtin(vertex_index) index: u32, @builtin(instance_index) first: u32) -> Corner {
    return Corner(vec4f(vec2f(vec2(index & 1, index >> 1)) * 4 - 1, 0, 1), first);
  }
  @fragment fn paint(corner: Corner) -> @builtin(frag_depth) f32 {
    return depths[corner.first + u32(corner.position.y) * width + u32(corner.position.x)];
  }`;

export class Image {
  private readonly texture: GPUTexture;
  private readonly levels: Level[];

  constructor(
    private readonly device: GPUDevice,
    private readonly shape: ImageShape,
    private readonly format: Format,
    usage: GPUTextureUsageFlags,
  ) {
    const filling = format === 'd32f' ? GPUTextureUsage.RENDER_ATTACHMENT : GPUTextureUsage.COPY_DST;
    this.levels = levelsOf(shape, format);
    this.texture = device.createTexture({
      size: shape.size,
      dimension: shape.dimension === '1d' || shape.dimension === '3d' ? shape.dimension : '2d',
      format: textureFormats[format],
      mipLevelCount: shape.levels,
      usage: filling | usage | GPUTextureUsage.COPY_SRC,
    });
  }

  view(): GPUTextureView {
    return this.texture.createView({ dimension: this.shape.dimension.replace('_', '-') as GPUTextureViewDimension });
  }

  write(words: readonly number[]): void {
    let start = 0;
    for (const [mipLevel, level] of this.levels.entries()) {
      const texels = words.slice(start, (start += level.wordCount));
      if (this.format === 'd32f') this.paintDepths(mipLevel, texels);
      else {
        const layout = { bytesPerRow: 4 * level.width * wordsPerTexel[this.format], rowsPerImage: level.height };
        const destination = { texture: this.texture, mipLevel };
        this.device.queue.writeTexture(destination, Uint32Array.from(texels), layout, extentOf(level));
      }
    }
  }

  async read(): Promise<number[]> {
    const words: number[] = [];
    for (const [mipLevel, level] of this.levels.entries()) {
      const rowWords = level.width * wordsPerTexel[this.format];
      const pitch = Math.ceil(rowWords / rowAlignmentWords) * rowAlignmentWords;
      const rows = await readBuffer(this.device, (4 * pitch * level.wordCount) / rowWords, (encoder, buffer) => {
        const destination = { buffer, bytesPerRow: 4 * pitch, rowsPerImage: level.height };
        encoder.copyTextureToBuffer({ texture: this.texture, mipLevel }, destination, extentOf(level));
      });
      words.push(...rows.filter((_, index) => index % pitch < rowWords));
    }
    return words;
  }

  private paintDepths(mipLevel: number, depths: readonly number[]): void {
    const { device } = this;
    const { width, height, layers } = this.levels[mipLevel];
    const module = device.createShaderModule({ code: depthPainter });
    const pipeline = device.createRenderPipeline({
      layout: 'auto',
      vertex: { module },
      fragment: { module, targets: [], constants: { width } },
      depthStencil: { format: textureFormats.d32f, depthWriteEnabled: true, depthCompare: 'always' },
    });
    const entries = [{ binding: 0, resource: { buffer: createBuffer(device, depths) } }];
    const encoder = device.createCommandEncoder();
    for (let layer = 0; layer < layers; layer++) {
      const view = this.texture.createView({
        dimension: '2d',
        baseMipLevel: mipLevel,
        mipLevelCount: 1,
        baseArrayLayer: layer,
      });
      const pass = encoder.beginRenderPass({
        colorAttachments: [],
        depthStencilAttachment: { view, depthLoadOp: 'clear', depthClearValue: 0, depthStoreOp: 'store' },
      });
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
      pass.draw(3, 1, 0, layer * width * height);
      pass.end();
    }
    device.queue.submit([encoder.finish()]);
  }
}

function extentOf({ width, height, depth, layers }: Level): GPUExtent3D {
  return [width, height, depth * layers];
}

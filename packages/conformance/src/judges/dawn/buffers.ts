/** A buffer that holds `words`, to bind as uniform or storage, or to draw from. */
export function createBuffer(device: GPUDevice, words: readonly number[]): GPUBuffer {
  const { UNIFORM, STORAGE, VERTEX, INDEX, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const usage = UNIFORM | STORAGE | VERTEX | INDEX | COPY_SRC | COPY_DST;
  const buffer = device.createBuffer({ size: 4 * words.length, usage });
  device.queue.writeBuffer(buffer, 0, Uint32Array.from(words));
  return buffer;
}

/** The words that `copy` puts into a new buffer of `size` bytes. */
export async function readBuffer(
  device: GPUDevice,
  size: number,
  copy: (encoder: GPUCommandEncoder, destination: GPUBuffer) => void,
): Promise<number[]> {
  const buffer = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  copy(encoder, buffer);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const words = [...new Uint32Array(buffer.getMappedRange())];
  buffer.destroy();
  return words;
}

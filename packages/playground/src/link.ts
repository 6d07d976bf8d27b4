// A project in the fragment of a URL, which no server sees: JSON, deflated, in base64url.
import { maxSourceLength, type Project, toProject } from './project.js';

const prefix = '#shader=';

export function isLink(fragment: string): boolean {
  return fragment.startsWith(prefix);
}

export async function toFragment(project: Project): Promise<string> {
  const deflated = new Blob([JSON.stringify(project)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return prefix + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function fromFragment(fragment: string, maxBytes = 2 * maxSourceLength): Promise<Project> {
  try {
    const base64 = fragment.slice(prefix.length).replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    return toProject(await new Response(inflated.pipeThrough(limitedTo(maxBytes))).json());
  } catch (cause) {
    throw new Error('This link is damaged. It may have been cut short when it was copied.', { cause });
  }
}

/** A short link can inflate to gigabytes. */
function limitedTo(maxBytes: number): TransformStream<Uint8Array, Uint8Array> {
  let total = 0;
  return new TransformStream({
    transform(chunk, controller): void {
      total += chunk.length;
      if (total > maxBytes) throw new RangeError('too long');
      controller.enqueue(chunk);
    },
  });
}

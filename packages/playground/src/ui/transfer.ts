// Ways for text to leave the page.
import type { SavedFile } from '../compile/result.js';

export function download(name: string, { extension, contents }: SavedFile): void {
  // The type keeps a browser from showing the file as a page, or changing its extension.
  const url = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Gives false if the browser refuses, as it does on a page that is not secure. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

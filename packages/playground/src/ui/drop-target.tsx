import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Takes a file that is dropped anywhere on the page. Dragged text is left to the editor. */
export function DropTarget({ onFiles }: { onFiles(files: File[]): void }): VNode {
  // Entering an element comes before leaving the last, so the count is 0 only outside the page.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(name: `drag${'enter' | 'leave' | 'over'}` | 'drop', handle?: (data: DataTransfer) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle?.(event.dataTransfer);
      };
      addEventListener(name, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((old) => old + 1));
    on('dragleave', () => setDepth((old) => Math.max(old - 1, 0)));
    on('dragover');
    on('drop', ({ files }) => {
      setDepth(0);
      if (files.length > 0) onFiles(Array.from(files));
    });
    return () => listening.abort();
  }, []);

  return (
    <div class="drop-target" hidden={depth === 0}>
      <strong>Drop a shader</strong>
      .wgsl, .spv, .spvasm, .sir or .ir. It stays in your browser.
    </div>
  );
}

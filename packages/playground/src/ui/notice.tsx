import { escapeControls } from '@shader/ir';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from './controls.js';

/** A failure stays until it is dismissed or replaced. */
export type Notify = (message: string, isFailure?: boolean) => void;

const shownMilliseconds = 3000;

export function useNotice(): [VNode, Notify] {
  const [notice, setNotice] = useState<{ message: string; isFailure: boolean } | undefined>(undefined);
  useEffect(() => {
    if (!notice || notice.isFailure) return;
    const timer = setTimeout(() => setNotice(undefined), shownMilliseconds);
    return () => clearTimeout(timer);
  }, [notice]);

  // A screen reader announces changes only to a region that was there before.
  const region = (
    <div role="status" aria-label="Notice">
      {notice && (
        <div class={notice.isFailure ? 'notice failure' : 'notice'}>
          <span>{escapeControls(notice.message)}</span>
          {notice.isFailure && <IconButton icon="close" label="Dismiss" isBare onClick={() => setNotice(undefined)} />}
        </div>
      )}
    </div>
  );
  return [region, (message, isFailure = false) => setNotice({ message, isFailure })];
}

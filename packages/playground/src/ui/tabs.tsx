import type { VNode } from 'preact';
import { type View, views } from '../project.js';

const titles: Record<View, string> = {
  hlsl: 'HLSL',
  wgsl: 'WGSL',
  spirv: 'SPIR-V',
  ir: 'IR',
  json: 'Reflection',
  layouts: 'Layouts',
  ts: 'TypeScript',
};

export const panelId = 'output-panel';

export function tabId(view: View): string {
  return `tab-${view}`;
}

/** One stop for the Tab key. The arrows, Home and End move within it. */
export function Tabs({ current, onChoice }: { current: View; onChoice(view: View): void }): VNode {
  function move(event: KeyboardEvent): void {
    const index = views.indexOf(current);
    const target = { ArrowLeft: index - 1, ArrowRight: (index + 1) % views.length, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const view = views.at(target) as View;
    onChoice(view);
    document.getElementById(tabId(view))?.focus();
  }
  return (
    <div class="bar tabs" role="tablist" aria-label="Views" onKeyDown={move}>
      {views.map((view) => (
        <button
          type="button"
          role="tab"
          id={tabId(view)}
          aria-controls={panelId}
          aria-selected={view === current}
          tabIndex={view === current ? 0 : -1}
          onClick={() => onChoice(view)}
        >
          {titles[view]}
        </button>
      ))}
    </div>
  );
}

import type { EditorView } from '@codemirror/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Paths on a grid of 16. */
const icons = {
  open: 'M8 10.5v-8M5 5.5l3-3 3 3M2.5 10.5v3h11v-3',
  download: 'M8 2.5v8M5 7.5l3 3 3-3M2.5 10.5v3h11v-3',
  copy: 'M5.5 5.5h8v8h-8zM10.5 2.5h-8v8',
  link: 'M6 10l4-4M7 4.5l1.2-1.2a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.2 1.2a3.1 3.1 0 0 1-4.5-4.5L4.5 7',
  light:
    'M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7',
  dark: 'M13.5 9.5a5.7 5.7 0 1 1-7-7 5.2 5.2 0 0 0 7 7',
  close: 'M4 4l8 8M12 4l-8 8',
};

interface IconButtonProps {
  icon: keyof typeof icons;
  label: string;
  /** What it shows, if that is less than the label. */
  text?: string;
  /** Shows only the icon. */
  isBare?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, text = label, isBare, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button type="button" class={`button ${icon}`} aria-label={label} title={label} {...{ disabled, onClick }}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
      {!isBare && <span>{text}</span>}
    </button>
  );
}

interface SelectProps {
  label: string;
  value: string;
  choices: readonly (readonly [value: string, text: string])[];
  onChoice(value: string): void;
}

export function Select({ label, value, choices, onChoice }: SelectProps): VNode {
  const known = choices.some(([each]) => each === value) ? value : choices[0][0];
  return (
    <select aria-label={label} value={known} onChange={(event) => onChoice(event.currentTarget.value)}>
      {choices.map(([each, text]) => (
        <option value={each}>{text}</option>
      ))}
    </select>
  );
}

export function EditorHost({ view, hidden }: { view: EditorView; hidden?: boolean }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.append(view.dom), [view]);
  return <div class="editor" ref={host} hidden={hidden} />;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

import { Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Project } from '../project.js';
import { baseExtensions, setSyntax } from './base.js';

const wrapping = new Compartment();

/** Read-only, but it has a cursor, so that the keyboard can move through it. */
export class OutputEditor {
  readonly view: EditorView;
  private subject = '';

  constructor() {
    const noScreenKeyboard = EditorView.contentAttributes.of({ inputmode: 'none' });
    const extensions = [baseExtensions('Output'), EditorState.readOnly.of(true), noScreenKeyboard, wrapping.of([])];
    this.view = new EditorView({ extensions });
  }

  /** While the view and the file stay the same, so does the place that is scrolled to. */
  show(text: string, { view, source, options }: Project): void {
    const isOneLine = view === 'wgsl' && options.minify;
    const subject = `${view} ${isOneLine} ${source.name}`;
    this.view.dispatch({ changes: difference(this.view.state.doc.toString(), text) });
    if (subject === this.subject) return;
    this.subject = subject;
    const effects = [setSyntax(view), wrapping.reconfigure(isOneLine ? EditorView.lineWrapping : [])];
    this.view.dispatch({ effects, selection: { anchor: 0 } });
    this.view.scrollDOM.scrollTo(0, 0);
  }
}

/** One change that leaves the common start and end alone. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(old.length, text.length);
  let from = 0;
  while (from < shorter && old[from] === text[from]) from++;
  let kept = 0;
  while (kept < shorter - from && old[old.length - 1 - kept] === text[text.length - 1 - kept]) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

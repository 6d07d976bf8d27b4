import { Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Mapping, Span } from '../compile/result.js';
import type { Project } from '../project.js';
import { baseExtensions, setSyntax } from './base.js';
import { highlight } from './highlight.js';

const wrapping = new Compartment();

/** Read-only, but it has a cursor, so that the keyboard can move through it. */
export class OutputEditor {
  readonly view: EditorView;
  private subject = '';
  private mappings: readonly Mapping[] = [];
  private pointed: Mapping | undefined;

  /** `onPoint` is given the source of what the pointer or the cursor is on. */
  constructor(private readonly onPoint: (source: Span | undefined) => void) {
    const noScreenKeyboard = EditorView.contentAttributes.of({ inputmode: 'none' });
    const pointing = [
      EditorView.domEventObservers({
        mousemove: (event, view) => this.pointAt(view.posAtCoords(event)),
        mouseleave: () => this.pointAt(null),
      }),
      EditorView.updateListener.of(({ state, transactions }) => {
        if (transactions.some((each) => each.isUserEvent('select'))) this.pointAt(state.selection.main.head);
      }),
    ];
    const extensions = [baseExtensions('Output'), EditorState.readOnly.of(true), noScreenKeyboard, wrapping.of([])];
    this.view = new EditorView({ extensions: [extensions, pointing] });
  }

  /** They must be of the text that is shown here, and of the source as it is now. */
  setMappings(mappings: readonly Mapping[]): void {
    this.pointAt(null);
    this.mappings = mappings;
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

  private pointAt(offset: number | null): void {
    const mapping = offset === null ? undefined : this.mappingAt(offset);
    if (mapping === this.pointed) return;
    this.pointed = mapping;
    highlight(this.view, mapping?.output);
    this.onPoint(mapping?.source);
  }

  /** The indentation of a line counts as its first statement. */
  private mappingAt(offset: number): Mapping | undefined {
    const line = this.view.state.doc.lineAt(offset);
    const onLine = this.mappings.filter(({ output }) => output.from >= line.from && output.from < line.to);
    return onLine.findLast(({ output }) => output.from <= offset) ?? onLine[0];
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

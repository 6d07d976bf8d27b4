// The source's editor. It holds the name and the language beside the text, so that undoing a load restores all three.
import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { history, historyKeymap, invertedEffects, isolateHistory } from '@codemirror/commands';
import { bracketMatching, indentOnInput } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { EditorSelection, StateEffect, StateField } from '@codemirror/state';
import { EditorView, highlightActiveLineGutter, keymap, placeholder } from '@codemirror/view';
import type { Problem, Span } from '../compile/result.js';
import type { Source } from '../project.js';
import { baseExtensions, setSyntax } from './base.js';
import { highlight } from './highlight.js';

type Identity = Omit<Source, 'text'>;

const setIdentity = StateEffect.define<Identity>();

const identity = StateField.define<Identity>({
  create: () => ({ name: '', language: 'wgsl' }),
  update: (value, { effects }) => effects.find((effect) => effect.is(setIdentity))?.value ?? value,
});

const undoIdentity = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(setIdentity)) ? [setIdentity.of(startState.field(identity))] : [],
);

export class SourceEditor {
  readonly view: EditorView;
  /** The sources that came from here. One may come back after later typing, and must not undo that. */
  private readonly reported = new WeakSet<Source>();
  private isLoading = false;

  constructor({ text, ...first }: Source, onChange: (source: Source) => void) {
    const listener = EditorView.updateListener.of(({ state, startState, docChanged }) => {
      if (this.isLoading || (!docChanged && state.field(identity) === startState.field(identity))) return;
      const source = { ...state.field(identity), text: state.doc.toString() };
      this.reported.add(source);
      onChange(source);
    });
    const extensions = [
      keymap.of([...closeBracketsKeymap, ...historyKeymap, ...lintKeymap]),
      baseExtensions('Shader source'),
      [identity.init(() => first), history(), undoIdentity],
      [bracketMatching(), closeBrackets(), indentOnInput(), highlightActiveLineGutter()],
      placeholder('Type a shader, or drop a file here.'),
      // The page opens a dropped file. CodeMirror would paste it.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      listener,
    ];
    this.view = new EditorView({ doc: text, extensions });
  }

  show(source: Source): void {
    const { view } = this;
    view.dispatch({ effects: setSyntax(source.language) });
    if (this.reported.has(source)) return;
    const { text, name, language } = source;
    const old = view.state.field(identity);
    const isNewText = !this.holds(source);
    if (!isNewText && old.name === name && old.language === language) return;
    this.isLoading = true;
    view.dispatch(
      { effects: setIdentity.of({ name, language }), annotations: isolateHistory.of('full') },
      isNewText ? { changes: { from: 0, to: view.state.doc.length, insert: text }, selection: { anchor: 0 } } : {},
      { scrollIntoView: true },
    );
    this.isLoading = false;
  }

  /** Whether offsets in that source mean the same here. */
  holds({ text }: Source): boolean {
    return text === this.view.state.doc.toString();
  }

  underline(problems: readonly Problem[]): void {
    const diagnostics = problems.flatMap(({ span, severity, message, notes }): Diagnostic[] => {
      const lines = [message, ...notes.map((note) => `note: ${note.message}`)];
      return span ? [{ ...span, severity, message: lines.join('\n') }] : [];
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** Highlights a span, and leaves the cursor alone. */
  point(span: Span | undefined): void {
    const { view } = this;
    highlight(view, span);
    if (!span) return;
    // CodeMirror's own scrolling would move the page too, and so take the output from under the pointer.
    const { top, bottom } = view.lineBlockAt(span.from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top < scrollTop || bottom + view.documentPadding.top > scrollTop + clientHeight)
      view.scrollDOM.scrollTop = top - clientHeight / 2;
  }

  /** Takes the cursor there. */
  visit({ from }: Span): void {
    const selection = EditorSelection.cursor(Math.min(from, this.view.state.doc.length));
    this.view.dispatch({ selection, effects: EditorView.scrollIntoView(selection, { y: 'center' }) });
    this.view.focus();
  }
}

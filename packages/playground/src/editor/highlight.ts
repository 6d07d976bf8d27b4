// One span in an editor that stands out, with its line, until the text changes.
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView } from '@codemirror/view';
import type { Span } from '../compile/result.js';

const setSpan = StateEffect.define<Span | undefined>();
const spanMark = Decoration.mark({ class: 'pointed' });
const lineMark = Decoration.line({ class: 'pointed-line' });

export const highlighting = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setSpan));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value) return Decoration.none;
    const { from, to } = effect.value;
    return Decoration.set([lineMark.range(newDoc.lineAt(from).from), ...(from < to ? [spanMark.range(from, to)] : [])]);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function highlight(view: EditorView, span: Span | undefined): void {
  view.dispatch({ effects: setSpan.of(span) });
}

// What the source's editor and the output's have in common.
import { defaultKeymap } from '@codemirror/commands';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment, type Extension, type StateEffect } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Language, View } from '../project.js';
import { highlighting } from './highlight.js';
import { syntaxOf } from './syntax.js';

/** The colours themselves are in the style sheet, once for each theme. */
const colors = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--keyword)' },
  { tag: tags.typeName, color: 'var(--type)' },
  { tag: tags.labelName, color: 'var(--function)' },
  { tag: tags.number, color: 'var(--number)' },
  { tag: tags.string, color: 'var(--string)' },
  { tag: tags.meta, color: 'var(--attribute)' },
  { tag: tags.comment, color: 'var(--muted)' },
]);

const syntax = new Compartment();

export function baseExtensions(label: string): Extension {
  return [
    lineNumbers(),
    // The default leaves out some of the characters that reorder text.
    highlightSpecialChars({ addSpecialChars: /[\u202a-\u202e\u2066-\u2069]/ }),
    syntaxHighlighting(colors),
    syntax.of([]),
    highlighting,
    search({ top: true }),
    keymap.of([...defaultKeymap, ...searchKeymap]),
    EditorView.contentAttributes.of({ 'aria-label': label }),
  ];
}

export function setSyntax(name: Language | View): StateEffect<unknown> {
  return syntax.reconfigure(syntaxOf[name]);
}

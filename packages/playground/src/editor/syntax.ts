// Colours by token. Nothing here parses: errors come from the compiler.
import { StreamLanguage } from '@codemirror/language';
import { simpleMode } from '@codemirror/legacy-modes/mode/simple-mode';
import type { Extension } from '@codemirror/state';
import { keywords as wgslKeywords } from '@shader/wgsl';
import type { Language, View } from '../project.js';

type Rule = Parameters<typeof simpleMode>[0]['start'][number];

const anyOf = (words: string): RegExp => new RegExp(`(?:${words.replaceAll(' ', '|')})\\b`);

const literals: Rule[] = [
  { regex: /"(?:\\.|[^"\\])*"?/, token: 'string' },
  { regex: /0x[\da-f.]+(?:p[+-]?\d+)?\w*|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?\w*/i, token: 'number' },
];
const word: Rule = { regex: /[\w\u0080-\uffff]+/ };
const lineComment: Rule = { regex: /\/\/.*/, token: 'comment' };

function curlyLanguage(keywords: string, types: string, own: Rule[]): Extension {
  const opening: Rule = { regex: /\/\*/, token: 'comment', push: 'comment' };
  const start: Rule[] = [
    lineComment,
    opening,
    ...own,
    ...literals,
    { regex: anyOf(keywords), token: 'keyword' },
    { regex: anyOf(types), token: 'typeName' },
    { regex: /\w+(?=\()/, token: 'labelName' },
    { regex: /[A-Z]\w*/, token: 'typeName' },
    word,
    { regex: /[{[(]/, indent: true },
    { regex: /[}\])]/, dedent: true },
  ];
  const comment: Rule[] = [opening, { regex: /\*\//, token: 'comment', pop: true }, { regex: /./, token: 'comment' }];
  const parser = simpleMode({ start, comment });
  const languageData = { commentTokens: { line: '//' }, indentOnInput: /^\s*[}\])]$/ };
  return StreamLanguage.define({ ...parser, languageData });
}

function flatLanguage(rules: Rule[], comment?: string): Extension {
  const parser = simpleMode({ start: [...rules, ...literals, word] });
  return StreamLanguage.define({ ...parser, languageData: { commentTokens: { line: comment } } });
}

const wgslTypes = String.raw`bool [iuf](?:16|32|64) vec[234]\w? mat[234]x[234]\w? array atomic ptr sampler(?:_comparison)?`;
const wgsl = curlyLanguage(wgslKeywords, String.raw`${wgslTypes} texture_\w+`, [{ regex: /@\w+/, token: 'meta' }]);

const hlsl = curlyLanguage(
  'break case cbuffer centroid column_major const continue default discard do else false for globallycoherent ' +
    'groupshared if in inout linear nointerpolation noperspective out packoffset precise register return row_major ' +
    'sample static struct switch true typedef while',
  String.raw`void (?:bool|u?int|half|float|double)(?:\d\d_t)?(?:[1-4](?:x[1-4])?)?`,
  [{ regex: /#\s*\w+|SV_\w+|TEXCOORD\d+/, token: 'meta' }],
);

const typescript = curlyLanguage(
  'as const else export for function if interface let new of readonly return throw type',
  'bigint boolean number string void',
  [{ regex: /'(?:\\.|[^'\\])*'|`[^`]*`/, token: 'string' }],
);

const assembly = flatLanguage(
  [
    { regex: /;.*/, token: 'comment' },
    { regex: /%[^\s;]+/ },
    { regex: /Op[A-Z]\w*/, token: 'keyword' },
    { regex: /[A-Za-z]\w*/, token: 'typeName' },
  ],
  ';',
);

const ir = flatLanguage(
  [
    lineComment,
    { regex: /%[\w.]+/ },
    { regex: /@[\w.]+/, token: 'labelName' },
    { regex: /\$[\w.]+/, token: 'typeName' },
    { regex: anyOf(`${wgslTypes} texture combined`), token: 'typeName' },
    { regex: /\[[^\]]*\]/, token: 'meta' },
    { regex: /[a-z]\w*\b(?!:)/, token: 'keyword' },
  ],
  '//',
);

const json = flatLanguage([
  { regex: /"(?:\\.|[^"\\])*"(?=:)/, token: 'labelName' },
  { regex: anyOf('true false null'), token: 'keyword' },
]);

export const syntaxOf: Record<Language | View, Extension> = {
  wgsl,
  hlsl,
  spvasm: assembly,
  spirv: assembly,
  ir,
  json,
  ts: typescript,
  layouts: [],
};

import { escapeControls } from '@shader/ir';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Translation } from '../compile/client.js';
import type { SourceEditor } from '../editor/source.js';
import type { Language, Source } from '../project.js';
import { EditorHost, IconButton, Select } from './controls.js';
import { Problems } from './problems.js';
import { download } from './transfer.js';
import type { EditProject } from './use-project.js';

const languageTitles: Record<Language, string> = { wgsl: 'WGSL', spvasm: 'SPIR-V assembly', ir: 'IR' };

interface SourcePaneProps {
  source: Source;
  edit: EditProject;
  editor: SourceEditor;
  latest: Translation | undefined;
}

export function SourcePane({ source, edit, editor, latest }: SourcePaneProps): VNode {
  useLayoutEffect(() => editor.show(source), [source]);
  useLayoutEffect(() => {
    if (latest && editor.holds(latest.project.source)) editor.underline(latest.problems);
  }, [latest]);

  const { name, language, text } = source;
  const setLanguage = (choice: string): void =>
    edit((old) => ({ ...old, source: { ...old.source, language: choice as Language } }));
  const save = (): void => download(name, { extension: language, contents: text });
  return (
    <section class="pane source" aria-label="Source">
      <div class="bar">
        <h2>{escapeControls(`${name}.${language}`)}</h2>
        <Select label="Language" value={language} choices={Object.entries(languageTitles)} onChoice={setLanguage} />
        <IconButton icon="download" label="Download the source" isBare onClick={save} />
      </div>
      <EditorHost view={editor.view} />
      <Problems latest={latest} onVisit={(span) => editor.visit(span)} />
    </section>
  );
}

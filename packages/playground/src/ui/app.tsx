import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SourceEditor } from '../editor/source.js';
import { withSource } from '../project.js';
import { DropTarget } from './drop-target.js';
import { Header } from './header.js';
import { useNotice } from './notice.js';
import { OutputPane } from './output-pane.js';
import { SourcePane } from './source-pane.js';
import { useCompiler } from './use-compiler.js';
import { useProject } from './use-project.js';

export function App(): VNode {
  const [notice, notify] = useNotice();
  const [project, edit] = useProject(notify);
  const [progress, client] = useCompiler(project, notify);
  const [editor] = useState(() => new SourceEditor(project.source, (source) => edit((old) => ({ ...old, source }))));

  async function open([file, ...others]: File[]): Promise<void> {
    try {
      const source = await client.open(file);
      edit((old) => withSource(old, source));
      notify(others.length > 0 ? `Opened only ${file.name}, the first of these files.` : `Opened ${file.name}.`);
    } catch (error) {
      notify(`Cannot open ${file.name}: ${(error as Error).message}`, true);
    }
  }

  return (
    <>
      <Header project={project} edit={edit} onFiles={open} notify={notify} />
      <main>
        <SourcePane source={project.source} edit={edit} editor={editor} latest={progress.latest} />
        <OutputPane
          project={project}
          edit={edit}
          progress={progress}
          notify={notify}
          onPoint={(span) => editor.point(span)}
        />
      </main>
      <DropTarget onFiles={open} />
      {notice}
    </>
  );
}

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Translation } from '../compile/client.js';
import type { Rendering, Span } from '../compile/result.js';
import { OutputEditor } from '../editor/output.js';
import type { Project } from '../project.js';
import { EditorHost, IconButton } from './controls.js';
import { HostNotes } from './host-notes.js';
import { Layouts } from './layouts.js';
import type { Notify } from './notice.js';
import { OptionsBar } from './options-bar.js';
import { panelId, tabId, Tabs } from './tabs.js';
import { copy, download } from './transfer.js';
import type { Progress } from './use-compiler.js';
import type { EditProject } from './use-project.js';

interface OutputPaneProps {
  project: Project;
  edit: EditProject;
  progress: Progress;
  notify: Notify;
  onPoint(source: Span | undefined): void;
}

export function OutputPane({ project, edit, progress, notify, onPoint }: OutputPaneProps): VNode {
  const { latest, shown, outline } = progress;
  const [editor] = useState(() => new OutputEditor(onPoint));
  useLayoutEffect(() => editor.show(shown?.rendering?.text ?? '', shown?.project ?? project), [shown]);
  useLayoutEffect(() => editor.setMappings(shown?.project === project ? shown.mappings : []), [shown, project]);

  const diagrams = shown?.rendering?.diagrams;
  const hasFailed = latest !== undefined && !latest.rendering;
  return (
    <section class="pane output" aria-label="Translation" aria-busy={latest?.project !== project}>
      <Tabs current={project.view} onChoice={(view) => edit((old) => ({ ...old, view }))} />
      <div class="panel" id={panelId} role="tabpanel" aria-labelledby={tabId(project.view)}>
        <OptionsBar
          view={project.view}
          options={project.options}
          outline={outline}
          isWgsl={project.source.language === 'wgsl'}
          onChange={(change) => edit((old) => ({ ...old, options: { ...old.options, ...change } }))}
        />
        <div class={hasFailed ? 'result stale' : 'result'}>
          <EditorHost view={editor.view} hidden={!shown || diagrams !== undefined} />
          {diagrams && <Layouts diagrams={diagrams} />}
          {hasFailed && (latest.outline || !shown) && <Failure latest={latest} />}
        </div>
        {shown?.rendering && <HostNotes rendering={shown.rendering} />}
      </div>
      <div class="bar footer">
        {latest?.rendering && <Actions translation={latest} rendering={latest.rendering} notify={notify} />}
        {hasFailed && shown && 'This is the last good output.'}
      </div>
    </section>
  );
}

function Failure({ latest }: { latest: Translation }): VNode {
  const refusal = latest.problems.find(({ severity }) => severity === 'error')?.message;
  return (
    <p class="failure">
      {latest.outline ? (
        <>
          <b>Not translated:</b> {refusal}
        </>
      ) : (
        <b>The source has errors.</b>
      )}
    </p>
  );
}

interface ActionsProps {
  translation: Translation;
  rendering: Rendering;
  notify: Notify;
}

function Actions({ translation: { milliseconds, project }, rendering, notify }: ActionsProps): VNode {
  async function copyText(): Promise<void> {
    if (await copy(rendering.text)) notify('Copied.');
    else notify('The browser allows no copying here. Select the text instead.', true);
  }
  return (
    <>
      <span class="time" title="Reading the source and writing this output, in this browser">
        Compiled in {milliseconds < 0.1 ? 'under 0.1' : milliseconds.toFixed(1)} ms
      </span>
      {rendering.text && <IconButton icon="copy" label="Copy" onClick={copyText} />}
      {rendering.files.map((file) => (
        <IconButton
          icon="download"
          label={`Download .${file.extension}`}
          text={`.${file.extension}`}
          onClick={() => download(project.source.name, file)}
        />
      ))}
    </>
  );
}

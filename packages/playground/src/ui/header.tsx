import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { examples } from '../examples.js';
import { toFragment } from '../link.js';
import { type Project, withSource } from '../project.js';
import { loadTheme, saveTheme } from '../storage.js';
import { IconButton, Select } from './controls.js';
import type { Notify } from './notice.js';
import { copy } from './transfer.js';
import type { EditProject } from './use-project.js';

/** Chromium opens no longer URL. */
const maxLinkLength = 2_000_000;

interface HeaderProps {
  project: Project;
  edit: EditProject;
  notify: Notify;
  onFiles(files: File[]): void;
}

export function Header({ project, edit, notify, onFiles }: HeaderProps): VNode {
  async function share(): Promise<void> {
    const link = new URL(await toFragment(project), location.href).href;
    if (link.length > maxLinkLength) return notify('This shader is too large for a link. Download it instead.', true);
    history.replaceState(null, '', link);
    notify(
      (await copy(link)) ? 'Link copied. It holds the shader and the options.' : 'The link is in the address bar.',
    );
  }

  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        @shader <span>playground</span>
      </h1>
      <ExampleMenu project={project} edit={edit} />
      <OpenButton onFiles={onFiles} />
      <IconButton icon="link" label="Share" onClick={share} />
      <ThemeButton />
    </header>
  );
}

function ExampleMenu({ project, edit }: Pick<HeaderProps, 'project' | 'edit'>): VNode {
  const choices = examples.map(({ title }) => [title, title] as const);
  const current = examples.find(({ source }) => source.text === project.source.text);
  function load(title: string): void {
    const example = examples.find((each) => each.title === title);
    if (example) edit((old) => ({ ...withSource(old, example.source), view: example.view ?? old.view }));
  }
  return (
    <Select label="Examples" value={current?.title ?? ''} choices={[['', 'Examples…'], ...choices]} onChoice={load} />
  );
}

function OpenButton({ onFiles }: Pick<HeaderProps, 'onFiles'>): VNode {
  const input = useRef<HTMLInputElement>(null);
  function take(element: HTMLInputElement): void {
    if (element.files?.length) onFiles(Array.from(element.files));
    // So that the same file can be chosen again, once it has been rebuilt.
    element.value = '';
  }
  return (
    <>
      <IconButton icon="open" label="Open a file" text="Open" onClick={() => input.current?.click()} />
      <input type="file" hidden ref={input} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/** Until it is pressed, the style sheet follows the system. */
function ThemeButton(): VNode {
  const [chosen, setChosen] = useState(loadTheme);
  const [isSystemDark, setSystemDark] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia('(prefers-color-scheme: dark)');
    query.onchange = () => setSystemDark(query.matches);
    setSystemDark(query.matches);
  }, []);
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = chosen ?? ''), [chosen]);

  const other = (chosen ? chosen === 'dark' : isSystemDark) ? 'light' : 'dark';
  function toggle(): void {
    saveTheme(other);
    setChosen(other);
  }
  return <IconButton icon={other} label={`Use the ${other} theme`} isBare onClick={toggle} />;
}

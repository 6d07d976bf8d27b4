// Where the project comes from and is kept: a link, this tab's draft, or the first example.
import { useEffect, useState } from 'preact/hooks';
import { examples } from '../examples.js';
import { fromFragment, isLink } from '../link.js';
import { type Project, toProject } from '../project.js';
import { loadDraft, saveDraft } from '../storage.js';
import type { Notify } from './notice.js';

export type EditProject = (edit: (project: Project) => Project) => void;

export function useProject(notify: Notify): [Project, EditProject] {
  const [project, setProject] = useState(() => loadDraft() ?? toProject({ source: examples[0].source }));

  useEffect(() => {
    const follow = (): void => {
      if (isLink(location.hash)) fromFragment(location.hash).then(setProject, (error) => notify(error.message, true));
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    const keep = (event: Event): void => {
      // The browser then asks before it leaves.
      if (!saveDraft(project)) event.preventDefault();
    };
    const events = ['beforeunload', 'visibilitychange'];
    for (const name of events) addEventListener(name, keep);
    return () => events.forEach((name) => removeEventListener(name, keep));
  }, [project]);

  const edit: EditProject = (change) => {
    // Otherwise a reload would bring the link's shader back in place of the edited one.
    if (location.hash) history.replaceState(null, '', location.pathname + location.search);
    setProject(change);
  };
  return [project, edit];
}

// What outlives a reload. Storage may be full or switched off, and the page works without it.
import { type Project, toProject } from './project.js';

export type Theme = 'light' | 'dark';

const draftKey = 'shader-playground.draft';
const themeKey = 'shader-playground.theme';

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Each tab has its own draft, so that one cannot overwrite another's. */
export function loadDraft(): Project | undefined {
  return attempt(() => toProject(JSON.parse(sessionStorage.getItem(draftKey) ?? '')));
}

/** Gives false if the draft could not be kept. */
export function saveDraft(project: Project): boolean {
  return attempt(() => (sessionStorage.setItem(draftKey, JSON.stringify(project)), true)) ?? false;
}

export function loadTheme(): Theme | undefined {
  const theme = attempt(() => localStorage.getItem(themeKey));
  return theme === 'light' || theme === 'dark' ? theme : undefined;
}

export function saveTheme(theme: Theme): void {
  attempt(() => localStorage.setItem(themeKey, theme));
}

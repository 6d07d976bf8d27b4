import { useEffect, useState } from 'preact/hooks';
import { CompilerClient, type Translation } from '../compile/client.js';
import type { Outline } from '../compile/result.js';
import type { Project } from '../project.js';
import type { Notify } from './notice.js';

export interface Progress {
  readonly latest?: Translation;
  /** The latest that has a rendering. It stays in sight while a line is half typed. */
  readonly shown?: Translation;
  /** From the latest that could be read, so that the options do not come and go. */
  readonly outline?: Outline;
}

export function useCompiler(project: Project, notify: Notify): [Progress, CompilerClient] {
  const [progress, setProgress] = useState<Progress>({});
  const [client] = useState(
    () =>
      new CompilerClient(
        (latest) => setProgress((old) => advance(old, latest)),
        (message) => notify(message, true),
      ),
  );
  useEffect(() => void client.translate(project), [project]);
  return [progress, client];
}

function advance(old: Progress, latest: Translation): Progress {
  const { source, view } = latest.project;
  const kept = old.latest?.project.source.name === source.name ? old : {};
  const earlier = kept.shown?.project.view === view ? kept.shown : undefined;
  return { latest, shown: latest.rendering ? latest : earlier, outline: latest.outline ?? kept.outline };
}

// Finds the directives in a case's comments. `//> name arguments: values  # remark` starts one, and a line whose text
// is indented further adds values to it. In SPIR-V assembly the mark is `;>`.
import { NotationError, ValueList, type Word } from './values.js';

export interface Directive {
  readonly name: string;
  readonly args: readonly string[];
  readonly words: readonly Word[];
  readonly line: number;
}

export function readDirectives(text: string): Directive[] {
  const directives: Directive[] = [];
  let values: ValueList | undefined;
  for (const [index, source] of text.split('\n').entries()) {
    const content = /^\s*(?:\/\/|;)> ?([^#]*)/.exec(source)?.[1];
    if (!content?.trim()) continue;
    const line = index + 1;
    atLine(line, () => {
      if (content.startsWith(' ')) {
        if (!values) throw new NotationError('these values belong to no directive');
        return values.add(content, line);
      }
      const [head, ...rest] = content.split(':');
      const [name, ...args] = head.trim().split(/\s+/);
      values = new ValueList();
      values.add(rest.join(':'), line);
      directives.push({ name, args, words: values.words, line });
    });
  }
  return directives;
}

/** Gives the errors of `action` their place. */
export function atLine(line: number, action: () => void): void {
  try {
    action();
  } catch (error) {
    throw error instanceof NotationError ? new NotationError(`line ${line}: ${error.message}`) : error;
  }
}

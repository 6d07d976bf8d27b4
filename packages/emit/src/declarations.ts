/** A top-level declaration. Its text may be filled in later, when all that it needs is known. */
export interface Declaration {
  text: string;
  /** Declarations of one line stand together if they are of one group. All others are set apart. */
  readonly group: string;
}

/** A module's top level. Each declaration is added once it is complete, and so after all that it uses. */
export class Declarations {
  private readonly all: Declaration[] = [];

  add(text: string, group = ''): Declaration {
    const declaration = { text, group };
    this.all.push(declaration);
    return declaration;
  }

  toString(): string {
    let code = '';
    let previous: string | undefined;
    for (const { text, group } of this.all) {
      code += previous === undefined || (group && group === previous) ? `${text}\n` : `\n${text}\n`;
      previous = group;
    }
    return code;
  }
}

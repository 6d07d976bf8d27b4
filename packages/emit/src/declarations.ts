import { checkTextLength } from '@shader/ir';

/** A top-level declaration. Its text may be filled in later, when all that it needs is known. */
export class Declaration {
  constructor(
    public text: string,
    /** Declarations of one line stand together if they are of one group. All others are set apart. */
    readonly group: string,
  ) {}
}

/** A module's top level. Each declaration is added once it is complete, and so after all that it uses. */
export class Declarations {
  private readonly all: Declaration[] = [];
  private length = 0;
  private onDemand: Map<string, string> | undefined = undefined;

  add(text: string, group = ''): Declaration {
    const declaration = new Declaration(text, group);
    checkTextLength((this.length += text.length));
    this.all.push(declaration);
    return declaration;
  }

  /** Gives the name that `declare` gave when it first ran for this key, which is of the caller's choosing. */
  once(key: string, declare: () => string): string {
    let name = this.onDemand?.get(key);
    if (name === undefined) {
      name = declare();
      (this.onDemand ??= new Map()).set(key, name);
    }
    return name;
  }

  /** The name under a key, if anything has asked for it. */
  declared(key: string): string | undefined {
    return this.onDemand?.get(key);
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

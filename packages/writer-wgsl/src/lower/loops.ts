// WGSL refuses a `loop` unless its behaviour analysis finds a way out. That analysis follows the statements as they
// are written, and looks at no condition, so a `while` always has one.
import { literal, Statement } from '@shader/emit';
import { Behavior } from '@shader/wgsl';

export class Loops {
  /** The behaviours of loops, and of statements that stand in several places. */
  private readonly known = new Map<readonly Statement[], Behavior>();

  finish(loop: Statement): void {
    if (loop.text !== 'while (true)' && hasCondition(loop)) return;
    if (this.shared(loop.body) & (Behavior.Break | Behavior.Return)) {
      if (loop.text === 'while (true)') loop.text = 'loop';
    } else if (loop.text !== 'while (true)') {
      loop.body = [Statement.if(literal('false'), [new Statement('exit', 'break')]), ...loop.body];
    }
  }

  private shared(statements: readonly Statement[]): Behavior {
    let behavior = this.known.get(statements);
    if (behavior === undefined) this.known.set(statements, (behavior = this.sequence(statements)));
    return behavior;
  }

  private sequence(statements: readonly Statement[]): Behavior {
    let behavior = Behavior.Next;
    for (const statement of statements) {
      const reachedBy = statement.text === 'continuing' ? Behavior.Next | Behavior.Continue : Behavior.Next;
      if (behavior & reachedBy) behavior = (behavior & ~Behavior.Next) | this.behaviorOf(statement);
    }
    return behavior;
  }

  private behaviorOf(statement: Statement): Behavior {
    const { kind, text, body, otherwise } = statement;
    switch (kind) {
      case 'exit':
        return text === 'break' ? Behavior.Break : text === 'continue' ? Behavior.Continue : Behavior.Return;
      case 'keyword':
        return text.startsWith('break if') ? Behavior.Break | Behavior.Next : Behavior.Next;
      case 'if':
        return this.sequence(body) | this.sequence(otherwise);
      case 'copy':
        return this.shared(body);
      case 'compound':
        return this.construct(statement);
      default:
        return Behavior.Next;
    }
  }

  private construct(statement: Statement): Behavior {
    const { text, body } = statement;
    if (text === 'continuing') return this.sequence(body);
    if (text.startsWith('switch')) {
      const cases = body.reduce((all, each) => all | this.sequence(each.body), Behavior.None);
      return cases & Behavior.Break ? (cases & ~Behavior.Break) | Behavior.Next : cases;
    }
    const inner = this.shared(body);
    return (inner & Behavior.Return) | (inner & Behavior.Break || hasCondition(statement) ? Behavior.Next : 0);
  }
}

function hasCondition({ text }: Statement): boolean {
  return text !== 'loop' && !text.includes(';;');
}

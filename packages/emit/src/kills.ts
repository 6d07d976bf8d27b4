// `discard` lets the invocation go on as a helper. That keeps derivatives working, and does no harm unless a loop relied
// on the invocation having stopped. If one may, every function on the way out returns at once.
import type { Call } from '@shader/ir';
import { voidType } from '@shader/types';
import type { Emitter } from './emitter.js';
import { type Expression, name } from './expression.js';
import { Statement } from './statement.js';

export interface KillHooks {
  addDiscard(): void;
  /** Declares a boolean of the invocation that starts out false. */
  declareFlag(name: string): void;
  /** Leaves the current function, with any value. */
  addReturn(): void;
}

export class Kills {
  private flagName: string | undefined = undefined;

  constructor(
    private readonly emitter: Emitter,
    private readonly hooks: KillHooks,
  ) {}

  add(isInEntryPoint: boolean): void {
    const { emitter } = this;
    this.hooks.addDiscard();
    if (!emitter.plan.loopFollowsKill) return;
    if (!isInEntryPoint) emitter.add(`${this.flag} = true`);
    this.hooks.addReturn();
  }

  /** Gives the text of a call back, or writes the call with a return after it. */
  finishCall(call: Call, text: Expression): Expression | undefined {
    const { emitter } = this;
    if (!emitter.plan.loopFollowsKill || !emitter.plan.summaryOf(call.data).kills) return text;
    if (call.type === voidType) emitter.add(text.text);
    else emitter.bind(call, emitter.temporary(call.type, text));
    emitter.statements.push(
      Statement.if(
        name(this.flag),
        emitter.capture(() => this.hooks.addReturn()),
      ),
    );
    return undefined;
  }

  private get flag(): string {
    if (!this.flagName) this.hooks.declareFlag((this.flagName = this.emitter.namer.global('is_discarded')));
    return this.flagName;
  }
}

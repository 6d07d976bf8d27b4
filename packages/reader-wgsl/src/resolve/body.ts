import type { GlobalVariable, Loop, Switch } from '@shader/ir';
import type { Span } from '../source.js';
import type { FunctionInfo } from './meaning.js';
import type { Resolver } from './resolver.js';

/** A loop or a switch whose end has not been reached. */
export class OpenConstruct {
  isContinuing = false;
  firstContinue: Span | undefined = undefined;

  constructor(
    readonly instruction: Loop | Switch,
    readonly outer: OpenConstruct | undefined,
  ) {}
}

/** The state of resolving one function's statements. */
export class Body {
  construct: OpenConstruct | undefined = undefined;

  /** An entry point returns by storing its result, or each member of it, in `outputs`. */
  constructor(
    readonly resolver: Resolver,
    readonly info: FunctionInfo,
    readonly outputs: readonly GlobalVariable[] | undefined,
  ) {}
}

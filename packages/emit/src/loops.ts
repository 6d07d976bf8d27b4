// Puts the written parts of a loop together.
import { ShaderError } from '@shader/ir';
import { isBreak } from './cases.js';
import { type Expression, not } from './expression.js';
import { alwaysExits, Statement } from './statement.js';

/** A `continue` that ends a loop's body says nothing, and FXC may stop with an internal error at it. */
export function dropLastContinues(statements: Statement[]): void {
  if (statements.at(-1)?.text === 'continue') statements.pop();
  const last = statements.at(-1);
  if (last?.kind !== 'if') return;
  const [body, otherwise] = [[...last.body], [...last.otherwise]];
  dropLastContinues(body);
  dropLastContinues(otherwise);
  const shorter = Statement.if(last.condition as Expression, body, otherwise);
  shorter.position = last.position;
  statements[statements.length - 1] = shorter;
}

export function continuingStatement(statements: readonly Statement[]): Statement {
  const exitTest = statements.length > 0 ? breakCondition(statements[statements.length - 1]) : undefined;
  const rest = exitTest ? statements.slice(0, -1) : statements;
  if (rest.some(holdsReturn)) throw new ShaderError('unsupported', 'a continuing block cannot end the invocation');
  return Statement.compound(
    'continuing',
    exitTest ? [...rest, new Statement('keyword', `break if ${exitTest.text}`)] : rest,
  );
}

function holdsReturn({ kind, text, body, otherwise }: Statement): boolean {
  return kind === 'exit' ? text.startsWith('return') : body.some(holdsReturn) || otherwise.some(holdsReturn);
}

/** FXC finds trip counts, and uniformity for barriers, only in a loop whose condition stands in its header. */
export function loopStatement(
  initial: Statement | undefined,
  updates: readonly Statement[],
  body: Statement[],
): Statement {
  const exitTest = body.length > 0 ? breakCondition(body[0]) : undefined;
  const condition = exitTest ? not(exitTest).text : '';
  if (exitTest) body.shift();
  const update = updates.map(({ text }) => text).join(', ');
  const header = update
    ? `for (${initial?.text ?? ''};${condition && ` ${condition}`}; ${update})`
    : `while (${condition || 'true'})`;
  return Statement.compound(header, body);
}

/** The condition of a statement that is just `if (condition) break`. */
export function breakCondition({ kind, condition, body, otherwise }: Statement): Expression | undefined {
  return kind === 'if' && otherwise.length === 0 && body.length === 1 && isBreak(body[0]) ? condition : undefined;
}

/** Puts a continuing block at the end of its loop's body, and before each `continue`. */
export function appendContinuing(
  body: Statement[],
  continuing: readonly Statement[],
  continues: readonly Statement[],
): void {
  if (!alwaysExits(body)) for (const statement of continuing) body.push(statement);
  const copy = [...continuing, new Statement('exit', 'continue')];
  for (const jump of continues) jump.becomeCopyOf(copy);
}

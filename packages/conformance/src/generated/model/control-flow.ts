import { condition, expression, varying } from './expressions.js';
import { innerScope, local, type Scope } from './scope.js';
import { body, declaration, statements } from './statements.js';
import { block, type Node, node } from './tree.js';
import { type Scalar, vector } from './types.js';

export function exit(scope: Scope): Node | undefined {
  const { frame, exits, generator } = scope;
  if (exits.length > 0 && (!frame.mayReturn || generator.chance(75))) return node(generator.random.pick(exits));
  if (!frame.mayReturn) return undefined;
  return frame.result ? node('return $0;', expression(scope, frame.result, 1)) : node('return;');
}

export function branch(scope: Scope): Node {
  const { generator } = scope;
  const children = [condition(scope), body(scope, 50)];
  let template = 'if ($0) {\n$1\n}';
  if (generator.chance(20)) {
    children.push(condition(scope), body(scope, 30));
    template += ' else if ($2) {\n$3\n}';
  }
  if (generator.chance(40)) template += ` else {\n$${children.push(body(scope, 25)) - 1}\n}`;
  return node(template, ...children);
}

export function selection(scope: Scope): Node {
  const { generator } = scope;
  const isSigned = generator.chance(50);
  const selector = varying(scope, vector(isSigned ? 'i32' : 'u32'), 1);
  const labels = isSigned ? ['-1', '0', '1', '2'] : ['0u', '1u', '2u', '3u'];
  const groups = Array.from({ length: generator.random.pick([1, 2, 2, 3, 3, 4]) }, (): string[] => []);
  generator.random.pick(groups).push('default');
  for (const group of [...groups, generator.random.pick(groups)]) {
    if (labels.length === 0 || (group.length > 0 && generator.chance(60))) continue;
    group.splice(generator.random.below(2), 0, ...labels.splice(generator.random.below(labels.length), 1));
  }
  const inner = innerScope(scope, { exits: [...scope.exits, 'break;'] });
  const cases = groups.map((group) => switchCase(inner, group));
  return node(`switch ($0 ${isSigned ? '>> 30' : '% 4u'}) {\n$1\n}`, selector, block(cases));
}

function switchCase(scope: Scope, labels: readonly string[]): Node {
  if (scope.generator.isWgsl) return node(`case ${labels.join(', ')}: {\n$0\n}`, body(scope, 30));
  const heads = labels.map((label) => (label === 'default' ? 'default:' : `case ${label}:`));
  const end = scope.generator.chance(30) ? '' : '\nbreak;';
  return node(`${heads.join(' ')} {\n$0${end}\n}`, body(scope, 30));
}

/**
 * Loops of a few passes, over the counter `@`. `$0` is the body, `$1` a value of the counter's type and `$2` a
 * condition. `VAR` declares the counter.
 */
const loopForms: readonly (readonly [counter: Scalar, wgsl: string, glsl?: string])[] = [
  ['i32', 'for (VAR = 0; @ < 3; @++) {\n$0\n}'],
  ['u32', 'for (VAR = 0u; @ <= ($1 & 3u); @++) {\n$0\n}'],
  ['i32', 'for (VAR = $1 & 3; @ >= -1; @ -= 2) {\n$0\n}'],
  ['u32', 'for (VAR = $1 & 7u; @ > 0u; @ >>= 1u) {\n$0\n}'],
  ['i32', 'for (VAR = 0; @ < 4 && $2; @++) {\n$0\n}'],
  ['i32', 'for (VAR = 2147483646; @ > 0; @++) {\n$0\n}'],
  ['u32', 'for (VAR = 2u; @ < 3u; @--) {\n$0\n}'],
  ['small', 'for (VAR = -0.5; @ < 1.0; @ += 0.5) {\n$0\n}'],
  ['i32', '{\nVAR = 0;\nwhile ($2) {\n@++;\nif (@ > 3) { break; }\n$0\n}\n}'],
  ['u32', '{\nVAR = $1 % 3u;\nwhile (@ < 3u) {\n@++;\n$0\n}\n}'],
  ['i32', '{\nVAR = 0;\nloop {\nif (@ == 2) { break; }\n@++;\n$0\n}\n}', 'for (VAR = 0; @++ != 2;) {\n$0\n}'],
  ['i32', '{\nVAR = 0;\nwhile (true) {\n@++;\nif (@ < 4) {\n$0\n} else { break; }\n}\n}'],
];

export function loop(scope: Scope): Node {
  const { generator } = scope;
  const [scalar, wgsl, glsl = wgsl] = generator.random.pick(loopForms);
  const counter = local(generator.name('v'), vector(scalar), false);
  const inner = innerScope(scope, { loopDepth: scope.loopDepth + 1, exits: ['break;', 'continue;', 'continue;'] });
  inner.variables.push(counter);
  const [template, ...children] = generator.chance(25)
    ? testedAtEnd(inner, scalar)
    : testedAtStart(scope, inner, scalar, generator.isWgsl ? wgsl : glsl);
  const declared = `${generator.isWgsl ? 'var ' : ''}${generator.typed('@', counter.type)}`;
  return node(template.replace('VAR', declared).replaceAll('@', counter.text), ...children);
}

type Loop = [template: string, ...children: Node[]];

function testedAtStart(outer: Scope, inner: Scope, counter: Scalar, template: string): Loop {
  const limit = template.includes('$1') ? varying(outer, vector(counter), 1) : node('');
  const test = template.includes('$2') ? condition(inner) : node('');
  return [template, body(inner, 10), limit, test];
}

function testedAtEnd(scope: Scope, counter: Scalar): Loop {
  const { generator } = scope;
  const [zero, one, three] = ['0', '1', '3'].map((digit) => `${generator.spell(vector(counter))}(${digit})`);
  if (!generator.isWgsl) {
    return [`{\nVAR = ${zero};\ndo {\n$0\n} while (++@ < ${three} && $1);\n}`, body(scope, 10), condition(scope)];
  }
  // The continuing block sees what the body declares before any `continue`, and cannot be left.
  const shared = block([declaration(scope)]);
  const main = body(scope, 10);
  const frame = { ...scope.frame, mayReturn: false, statementsLeft: 2 };
  const ending = innerScope(scope, { exits: [], frame });
  const continuing = `continuing {\n$2\n@ += ${one};\nbreak if @ >= ${three} || $3;\n}`;
  const template = `{\nVAR = ${zero};\nloop {\n$0\n$1\n${continuing}\n}\n}`;
  return [template, shared, main, block(statements(ending, 1)), condition(ending)];
}

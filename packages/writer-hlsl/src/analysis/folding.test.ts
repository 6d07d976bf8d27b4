import { absent, type Case, program, writes } from '../testing/cases.js';

const shader = (body: string, functions = '') =>
  program(
    'a: i32',
    `%list = variable array<i32, 4>; ${body}`,
    `%c = variable output i32 [location = 0]; %none = override i32 = 0 [id = 0]\n${functions}`,
  );
const counted = (first: number, test: string, body: string) =>
  `%i = variable i32 = ${first}
  loop { %at = load %i; %91 = ${test}; if %91 {} else { break }; ${body} }
  continuing { %92 = load %i; %93 = add %92, 1; store %i, %93 }`;
const read = (index: string) => `%80 = access %list, ${index}; %81 = load %80; store %c, %81`;
const divide = (divisor: string, operation = 'divide') => `%80 = ${operation} %a, ${divisor}; store %c, %80`;
const rows: [title: string, body: string, expected: Case[2], functions?: string][] = [
  ['a run-time index', read('%a'), 'list[a]'],
  ['a counter within the array', counted(0, 'less %at, 4', read('%at')), 'list[at]'],
  ['a counter with a run-time bound', counted(0, 'less %at, %a', read('%at')), 'list[at]'],
  ['a counter that passes the end', counted(0, 'less_equal %at, 4', read('%at')), 'list[min(uint(at), 3u)]'],
  ['an index before the start', counted(0, 'less %at, 4', `%j = subtract %at, 1; ${read('%j')}`), 'min(uint(j), 3u)'],
  ['a remainder of a counter', counted(0, 'less %at, 9', `%j = modulo %at, 4; ${read('%j')}`), 'list[j]'],
  ['a run-time divisor', divide('%a'), 'a / a;'],
  ['a counter from 1', counted(1, 'less %at, 4', divide('%at')), 'a / at;'],
  ['a counter from 0', counted(0, 'less %at, 4', divide('%at')), 'a / (at + int(at == 0))'],
  ['an override of 0', divide('%none', 'modulo'), 'mod(a, none + int(none == 0))'],
  ['a product with 0', `%d = multiply %a, 0; ${divide('%d')}`, 'int(d == 0)'],
  ['an argument of 0', 'call @f(%a, 0)', 'int(d == 0)', `function @f(%a: i32, %d: i32) { ${divide('%d')} }`],
  ['another argument', 'call @f(%a, 2)', absent('== 0'), `function @f(%a: i32, %d: i32) { ${divide('%d')} }`],
  ['a result of 4', `%j = call @f(); ${read('%j')}`, 'min(uint(j), 3u)', 'function @f() -> i32 { return 4 }'],
];

describe('only what a compiler may fold to a bad value is guarded', () =>
  writes(rows.map(([title, body, expected, functions]) => [title, shader(body, functions), expected])));

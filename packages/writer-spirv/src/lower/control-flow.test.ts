import { absent, fragment, listingOf, refuses, writes } from '../testing/cases.js';

const shader = (body: string) =>
  fragment('%flag = variable private bool; %n = variable private i32', `%c = load %flag; %i = load %n; ${body}`);

/** The blocks in order, each as the numbers that it stores and its branch. A block's name is a letter. */
function graphOf(body: string): string {
  const listing = listingOf(shader(body));
  const labels = listing.all('Label').map(({ id }) => id);
  const letters = (ids: string[]) =>
    ids.flatMap((id) => (labels.includes(id) ? String.fromCharCode(65 + labels.indexOf(id)) : [])).join('');
  const parts = listing.lines.map(({ id, op, operands }) => {
    if (op === 'Label') return `| ${letters([id])}`;
    if (op === 'Store') return listing.at(operands[1]).operands[1] ?? listing.at(operands[1]).op.slice(8);
    if (op.endsWith('Merge')) return `(${letters(operands)})`;
    if (/^(Branch|Switch)/.test(op)) return `>${letters(operands)}`;
    return /^(Return|Unreachable|Kill)/.test(op) ? op : '';
  });
  return parts.filter(Boolean).join(' ').slice(2);
}

test.each([
  ['if %c { store %n, 1 }', 'A (C) >BC | B 1 >C | C Return'],
  ['if %c { kill } else { return }; store %n, 1', 'A (D) >BC | B Kill | C Return | D Unreachable'],
  [
    'loop { if %c {} else { break }; store %n, 1 } continuing { store %n, 2 }',
    'A >B | B (FE) >C | C >DF | D 1 >E | E 2 >B | F Return',
  ],
  ['loop { store %n, 1 } continuing { break_if %c }', 'A >B | B (ED) >C | C 1 >D | D >EB | E Return'],
  ['loop { return } continuing { store %n, 2 }', 'A >B | B (ED) >C | C Return | D >B | E Unreachable'],
  ['loop {} continuing { loop {} }', 'A >B | B (ID) >C | C >D | D >E | E (HG) >F | F >G | G >E | H >B | I Unreachable'],
  [
    'switch %i { case 1 { store %n, 1; fallthrough } default { store %n, 2; fallthrough } case 2, 3 { store %n, 3 } }',
    'A (E) >CBDD | B 1 >C | C 2 >D | D 3 >E | E Return',
  ],
  [
    'switch %i { case 1 { if %c { fallthrough }; store %n, 1 } default { store %n, 2 } }',
    'A (H) >GB | B False (F) >C | C (E) >DE | D True >F | E 1 >F | F >GH | G 2 >H | H Return',
  ],
  [
    'loop { switch %i { case 1 { break loop } default { continue } } }',
    'A >B | B (HG) >C | C (F) >ED | D >H | E >G | F Unreachable | G >B | H Return',
  ],
  [
    'loop {} continuing { loop { if %c { break } else { break } } }',
    'A >B | B (LD) >C | C >D | D >E | E (KJ) >F | F (I) >GH | G >K | H >K | I >J | J >E | K >B | L Unreachable',
  ],
])('%s', (body, expected) => {
  expect(graphOf(body)).toBe(expected);
});

const local = '%v = variable i32 = 7; %0 = load %v; store %n, %0';

writes([
  ['a variable has an initialiser', shader(local), ['Function %int_7', absent('OpStore %v')]],
  [
    'a variable in a loop comes first, and starts again on each pass',
    shader(`loop { ${local} } continuing { break_if %c }`),
    /OpLabel\n%v = OpVariable \S+ Function\n[^]*OpLoopMerge[^]*OpStore %v %int_7/,
  ],
  ['hints stay', shader('loop [unroll] { if %c [dont_unroll] { return } }'), ['_ _ Unroll', 'DontFlatten']],
  ['1.6 has its own kill', shader('kill'), 'OpTerminateInvocation', { version: '1.6' }],
  ['a demotion goes on', shader('demote; store %n, 1'), 'OpDemoteToHelperInvocation\nOpStore'],
]);

refuses('unsupported', [['in a continuing block', shader('loop {} continuing { if %c { kill } }')]]);

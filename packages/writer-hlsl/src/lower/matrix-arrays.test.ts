import { absent, fxc, program, writes } from '../testing/cases.js';

const array = (count) => `array<mat2x4<f32>, ${count}, stride = 32>`;
const shader = (body, count = 2) =>
  program(
    'i: i32',
    body,
    `struct $S { a: ${array(count)} [offset = 0, matrix_stride = 16] }
    struct $U { s: $S [offset = 0] }
    %u = variable uniform $U [group = 0, binding = 0]
    %own = variable private $S; %plain = variable private ${array(count)}; %one = variable private mat2x4<f32>`,
  );
const fromBuffer = '%1 = access %u, 0, 0; %2 = load %1';

describe('for DXC, matrices go to and from the members of constant buffers one by one', () =>
  writes([
    ['a load', shader(`${fromBuffer}; store %plain, %2`), ['_[0] = s.a[0]; _[1] = s.a[1]; plain = _;']],
    ['a long array', shader(`${fromBuffer}; store %plain, %2`, 9), '_[i] = s.a[i];'],
    ['a load that is only indexed', shader(`${fromBuffer}; %3 = extract %2, %i; store %one, %3`), 'one = s.a[i];'],
    [
      'a part of a value',
      shader('%1 = access %u, 0; %2 = load %1; %3 = extract %2, 0; store %plain, %3'),
      '_[1] = s.a[1];',
    ],
    [
      'a load of a variable',
      shader(`%1 = access %u, 0; %2 = load %1; store %own, %2; %3 = access %own, 0; %4 = load %3; store %plain, %4`),
      '_[1] = own.a[1];',
    ],
    [
      'a store',
      shader('%1 = access %u, 0; %2 = load %1; store %own, %2; %3 = load %plain; %4 = access %own, 0; store %4, %3'),
      'own.a[1] = plain[1];',
    ],
    [
      'a constructor',
      shader(
        '%1 = access %u, 0; %2 = load %1; store %own, %2; %3 = load %plain; %4: $S = construct %3; store %own, %4',
      ),
      '{ plain[0], plain[1] }',
    ],
    ['not for FXC', shader(`${fromBuffer}; store %plain, %2`), ['plain = s.a;', absent('[0]')], fxc],
  ]));

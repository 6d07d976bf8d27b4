import { program, write } from '../testing/cases.js';

test('a block keeps no padding for a struct that is packed more tightly than its vectors allow', () => {
  const declarations = `struct $Tail { wide: vec4<f32> [offset = 0]; first: f32 [offset = 16]; last: f32 [offset = 20] }
    struct $Block { head: vec4<f32> [offset = 0]; odd: f32 [offset = 16]; tail: $Tail [offset = 20] }
    %data = variable storage $Block [group = 0, binding = 0]`;
  const { bindings } = write(program('a: f32', '%0 = access %data, 1u; store %0, %a', declarations));
  expect(bindings.find(({ name }) => name === 'data')?.size).toBe(48);
});

test('a struct that padding takes to 2³² bytes is refused', () => {
  const declarations = `struct $Block [size = 4294967295] { value: f32 [offset = 0] }
    %data = variable storage $Block [group = 0, binding = 0]`;
  const source = program('a: f32', '%0 = access %data, 0u; store %0, %a', declarations);
  expect(() => write(source)).toThrow('at most 4294967295 bytes in a type');
});

import { f32, TypeManager, u32 } from '@shader/types';
import { disassemble, Op, parse, validate } from './index.js';
import { errorOf, refusal } from './testing/helpers.js';

const text = `
  %n = override u32 = 1
  %twice = add %n, %n
  %out = variable output f32 [location = 0]
  function @helper() {}
  function @main() {
    %v = variable array<vec2<f32>, 1> = array<vec2<f32>, 1>(vec2<f32>(1.0))
    %row = access %v, 0
    %x = access %v, 0, 0
    if true { %inner = negate 1.0 }
    store %out, 2.0
    loop { break }
    call @helper()
  }
  entry_point vertex @main [outputs(%out)]`;

function parts() {
  const module = parse(text);
  const { body } = module.functions[1];
  const [variable, row, x, branch, store, loop, call] = body;
  return { module, body, variable, row, x, branch, store, loop, call };
}

test('a valid module is left as it is', () => {
  const { module } = parts();
  const before = [disassemble(module), module.types.count, module.valueCount];
  validate(module);
  expect([disassemble(module), module.types.count, module.valueCount]).toEqual(before);
});

test.each([
  ["'store' cannot take", ({ store, module }) => (store.args[1] = module.globals[0])],
  ['outside the block that defines it', ({ store, branch }) => (store.args[1] = branch.data.then[0])],
  ['used before it is defined', ({ body }) => body.shift()],
  ['used before it is defined', ({ module }) => module.globals.reverse()],
  ['used before it is defined', ({ store }) => (store.args[0] = { ...store.args[0] })],
  ['used before it is defined', ({ module }) => module.globals.pop()],
  ["'access' cannot take", ({ x, row }) => (x.args = [row, row.args[1]])],
  ["'access' cannot be of type", ({ x, row }) => (x.type = row.type)],
  ["'add' gives u32 here, not f32", ({ module }) => (module.globals[1].type = f32)],
  ['this is not a local variable', ({ variable }) => (variable.type = u32)],
  ['follows the exit of its block', ({ loop, body }) => loop.data.body.push(body.pop())],
  ['must leave the innermost loop', ({ loop, body }) => body.push(loop.data.body.pop())],
  ['must be complete before it is used', ({ call, module }) => (call.data = module.functions[1])],
  ['must be complete before it is used', ({ call }) => (call.data = { ...call.data })],
  ["a function's id must be its index", ({ module }) => module.functions.reverse()],
  ['an id of its own', ({ body, store }) => body.push(store)],
  ['an id of its own', ({ module }) => module.valueCount--],
  ['a type of another module', ({ variable }) => (variable.type = new TypeManager().pointer('function', f32))],
  ['there is no operation 9999', ({ store }) => (store.op = 9999)],
  ['is not the bits of a f32', ({ store }) => (store.args[1].data = -1)],
  ['not the parts of a constant', ({ variable }) => variable.args[0].args[0].args.pop()],
  ['nested deeper than any type', ({ variable }) => (variable.args[0].args[0] = variable.args[0])],
  ['an output needs a location', ({ module }) => (module.globals[2].data.location = -1)],
  ['is not a constant expression', ({ module }) => (module.globals[1].op = Op.Store)],
  ["two vertex entry points are named 'main'", ({ module }) => module.entryPoints.push({ ...module.entryPoints[0] })],
  ['needs a workgroup size', ({ module }) => (module.entryPoints[0].stage = 'compute')],
  ["one of the module's variables", ({ module, variable }) => module.entryPoints[0].outputs.push(variable)],
])('an altered module is refused: %s (%#)', (message, alter) => {
  const altered = parts();
  alter(altered);
  expect(refusal(() => validate(altered.module))).toMatch(new RegExp(`^invalid: .*${message}`));
});

test('the error has the place of the instruction', () => {
  const { module, store } = parts();
  Object.assign(store, { args: [] });
  expect(errorOf(() => validate(module)).diagnostics[0].position).toEqual({ line: 11, column: 5, length: 5 });
});

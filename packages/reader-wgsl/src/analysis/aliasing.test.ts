import { errorOf } from '../testing/verdicts.js';

const declarations = `
  var<private> x: u32;
  var<private> y: u32;
  var<workgroup> counter: atomic<u32>;
  @group(0) @binding(0) var<storage, read_write> list: array<u32>;
  @group(0) @binding(1) var<storage, read_write> bytes: buffer;
  alias Local = ptr<function, u32>;
  alias Own = ptr<private, u32>;
  alias Counter = ptr<workgroup, atomic<u32>>;
  alias Stored = ptr<storage, u32, read_write>;

  fn copy(p: Local, q: Local) { *p = *q; }
  fn copyBack(p: Local, q: Local) { copy(q, p); }
  fn sum(p: Local, q: Local) { _ = *p + *q; }
  fn setFirst(p: Local, q: Local) { return; *p = 1; }
  fn getX() -> u32 { return x; }
  fn setX() { x = 1; }
  fn setOwn(p: Own) { *p = 1; }
  fn fromX(p: Own) { *p = getX(); }
  fn addX(p: Own) { _ = *p + x; }
  fn readAndSetX(p: Own) { _ = *p; setX(); }
  fn readAndPassX(p: Own) { _ = *p; setOwn(&x); }
  fn ignoreAndSetX(p: Own) { setX(); }
  fn setAndPointToX(p: Own) { *p = 1; _ = &x; }
  fn loadBoth(p: Counter) { _ = atomicLoad(p) + atomicLoad(&counter); }
  fn loadAndAdd(p: Counter) { _ = atomicLoad(p) + atomicAdd(&counter, 1); }
  fn setLength(p: Stored) { *p = arrayLength(&list); }
  fn copyStored(p: Stored, q: Stored) { *p = *q; }`;

function errorsOf(source: string) {
  return errorOf(source)?.diagnostics.filter(({ severity }) => severity === 'error') ?? [];
}

test.each([
  ['copy(&a, &b);', undefined],
  ['sum(&a, &a);', undefined],
  ['copy(&a, &a);', "parameters 'p' and 'q' of 'copy' alias: both point into 'a'"],
  ['copyBack(&a, &a);', "parameters 'p' and 'q' of 'copyBack' alias: both point into 'a'"],
  ['let p = &a; copy(p, &*p);', "parameters 'p' and 'q' of 'copy' alias: both point into 'a'"],
  ['copy(&pair[0], &pair[1]);', "parameters 'p' and 'q' of 'copy' alias: both point into 'pair'"],
  ['copy(given, given);', "parameters 'p' and 'q' of 'copy' alias: both point into 'given'"],
  ['return; setFirst(&a, &a);', "parameters 'p' and 'q' of 'setFirst' alias: both point into 'a'"],
  ['fromX(&y);', undefined],
  ['fromX(&x);', "parameter 'p' of 'fromX' aliases the variable 'x'"],
  ['addX(&x);', undefined],
  ['readAndSetX(&x);', "parameter 'p' of 'readAndSetX' aliases the variable 'x'"],
  ['readAndPassX(&x);', "parameter 'p' of 'readAndPassX' aliases the variable 'x'"],
  ['ignoreAndSetX(&x);', undefined],
  ['setAndPointToX(&x);', undefined],
  ['x = 1; setOwn(&x);', undefined],
  ['loadBoth(&counter);', undefined],
  ['loadAndAdd(&counter);', "parameter 'p' of 'loadAndAdd' aliases the variable 'counter'"],
  ['setLength(&list[0]);', undefined],
  [
    'copyStored(bufferView<u32>(&bytes, 0), bufferView<u32>(&bytes, 4));',
    "parameters 'p' and 'q' of 'copyStored' alias: both point into 'bytes'",
  ],
])('%s', (body, message) => {
  const source = `${declarations} fn run(given: Local) { var a = 0u; var b = 0u; var pair: array<u32, 2>; ${body} }`;
  expect(errorsOf(source).map((error) => error.message)).toEqual(message ? [message] : []);
});

test('an error shows the call and both uses', () => {
  const [error] = errorsOf(`var<private> x: u32;
    fn getX() -> u32 { return x; }
    fn fromX(p: ptr<private, u32>) { *p = getX(); }
    fn run() { fromX(&x); }`);
  expect(error.position).toEqual({ line: 4, column: 16, length: 5 });
  expect(error.notes.map(({ message, position }) => [position?.line, message])).toEqual([
    [3, "'p' is written here"],
    [2, "'x' is read here"],
  ]);
});

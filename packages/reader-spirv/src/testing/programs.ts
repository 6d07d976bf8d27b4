// Shapes of control flow. Each has runs: the arguments, and the values that are then stored in `%out`.
// Three are looser than spirv-val allows, but have a plain meaning: the longer loop that is its own continue target,
// and the fallthroughs against the order of the literals and from inside an if.
import { type Fixture, variable } from './fixture.js';

type Run = [args: number[], stored: number[]];

export function program(body: string): Fixture {
  const globals = `${variable('out', 'Private', '%uint')}  %pair = OpTypeArray %uint %2
    %pair_ptr = OpTypePointer Function %pair  %element_ptr = OpTypePointer Function %uint`;
  return { globals, body };
}

// prettier-ignore
export const programs: [name: string, body: string, ...runs: Run[]][] = [
  ['a phi after an if without an else', `
    OpSelectionMerge %merge None  OpBranchConditional %c %then %merge
    %then = OpLabel  OpBranch %merge
    %merge = OpLabel  %r = OpPhi %uint %1 %then %2 %entry  OpStore %out %r`,
    [[1], [1]], [[0], [2]]],
  ['phis that swap', `
    OpBranch %head
    %head = OpLabel  %a = OpPhi %uint %1 %entry %b %next  %b = OpPhi %uint %2 %entry %a %next
      %n = OpPhi %uint %0 %entry %n1 %next  %more = OpULessThan %bool %n %u
      OpLoopMerge %merge %next None  OpBranchConditional %more %next %merge
    %next = OpLabel  %n1 = OpIAdd %uint %n %1  OpBranch %head
    %merge = OpLabel  OpStore %out %a  OpStore %out %b`,
    [[0], [1, 2]], [[1], [2, 1]], [[2], [1, 2]]],
  ['a one-block loop whose phi is read after it', `
    OpBranch %head
    %head = OpLabel  %n = OpPhi %uint %0 %entry %n1 %head  %n1 = OpIAdd %uint %n %1  %more = OpULessThan %bool %n1 %u
      OpLoopMerge %merge %head None  OpBranchConditional %more %head %merge
    %merge = OpLabel  OpStore %out %n  OpStore %out %n1`,
    [[0], [0, 1]], [[3], [2, 3]]],
  ['a longer loop that is its own continue target', `
    OpBranch %head
    %head = OpLabel  %n = OpPhi %uint %0 %entry %n1 %last  OpLoopMerge %merge %head None  OpBranch %last
    %last = OpLabel  OpStore %out %n  %n1 = OpIAdd %uint %n %1  %done = OpIEqual %bool %n1 %u
      OpBranchConditional %done %merge %head
    %merge = OpLabel`,
    [[3], [0, 1, 2]]],
  ['a back edge whose condition is a phi that it updates', `
    OpBranch %head
    %head = OpLabel  %again = OpPhi %bool %true %entry %more %next  %n = OpPhi %uint %0 %entry %n1 %next
      OpLoopMerge %merge %next None  OpBranch %next
    %next = OpLabel  %n1 = OpIAdd %uint %n %1  %more = OpULessThan %bool %n1 %u  OpBranchConditional %again %head %merge
    %merge = OpLabel  %r = OpPhi %uint %n1 %next  OpStore %out %n  OpStore %out %r`,
    [[0], [1, 2]], [[2], [2, 3]]],
  ['a continue construct that uses a value from a nested block', `
    OpBranch %head
    %head = OpLabel  %n = OpPhi %uint %0 %entry %n1 %next  %more = OpULessThan %bool %n %u
      OpLoopMerge %merge %next None  OpBranch %check
    %check = OpLabel  OpSelectionMerge %leave None  OpBranchConditional %more %work %leave
    %work = OpLabel  %n1 = OpIAdd %uint %n %2  OpBranch %next
    %leave = OpLabel  OpBranch %merge
    %next = OpLabel  OpStore %out %n1  OpBranch %head
    %merge = OpLabel`,
    [[5], [2, 4, 6]]],
  ['a continue construct that is a loop', `
    OpBranch %head
    %head = OpLabel  %n = OpPhi %uint %0 %entry %n1 %last  OpLoopMerge %merge %inner None  OpBranch %inner
    %inner = OpLabel  %k = OpPhi %uint %0 %head %k1 %inner  OpStore %out %k  %k1 = OpIAdd %uint %k %1
      %again = OpULessThan %bool %k %n  OpLoopMerge %last %inner None  OpBranchConditional %again %inner %last
    %last = OpLabel  %n1 = OpIAdd %uint %n %1  %done = OpIEqual %bool %n1 %u  OpBranchConditional %done %merge %head
    %merge = OpLabel`,
    [[3], [0, 0, 1, 0, 1, 2]]],
  ['a one-trip loop as a goto, with an unreachable continue target', `
    OpBranch %head
    %head = OpLabel  OpLoopMerge %merge %next None  OpBranchConditional %c %merge %rest
    %rest = OpLabel  OpStore %out %1  OpBranch %merge
    %next = OpLabel  OpBranch %head
    %merge = OpLabel  %r = OpPhi %uint %2 %head %3 %rest  OpStore %out %r`,
    [[1], [2]], [[0], [1, 3]]],
  ['an unreachable merge block', `
    OpSelectionMerge %merge None  OpBranchConditional %c %then %else
    %then = OpLabel  OpStore %out %1  OpReturn
    %else = OpLabel  OpStore %out %2  OpReturn
    %merge = OpLabel  OpUnreachable`,
    [[1], [1]], [[0], [2]]],
  ['a load that a store follows, used outside a one-case switch', `
    %local = OpVariable %element_ptr Function  OpStore %local %u  OpSelectionMerge %merge None  OpSwitch %0 %only
    %only = OpLabel  %old = OpLoad %uint %local  OpStore %local %9  OpBranch %merge
    %merge = OpLabel  OpStore %out %old`,
    [[4], [4]]],
  ['a pointer used outside its construct, after its index has changed', `
    %array = OpVariable %pair_ptr Function  %local = OpVariable %element_ptr Function  OpStore %local %1
      OpSelectionMerge %merge None  OpSwitch %0 %only
    %only = OpLabel  %index = OpLoad %uint %local  %part = OpAccessChain %element_ptr %array %index
      OpStore %local %0  OpBranch %merge
    %merge = OpLabel  OpStore %part %u
      %second = OpAccessChain %element_ptr %array %1  %r = OpLoad %uint %second  OpStore %out %r`,
    [[7], [7]]],
  ['fallthrough into and out of a default, against the order of the literals', `
    OpSelectionMerge %merge None  OpSwitch %u %other 1 %last 2 %first 3 %first 4 %merge
    %last = OpLabel  %b = OpPhi %uint %1 %entry %a %other  OpStore %out %b  OpBranch %merge
    %other = OpLabel  %a = OpPhi %uint %5 %entry %6 %first  OpStore %out %a  OpBranch %last
    %first = OpLabel  OpStore %out %2  OpBranch %other
    %merge = OpLabel  %r = OpPhi %uint %8 %entry %9 %last  OpStore %out %r`,
    [[0], [5, 5, 9]], [[1], [1, 9]], [[2], [2, 6, 6, 9]], [[3], [2, 6, 6, 9]], [[4], [8]]],
  ['fallthrough from inside an if', `
    OpSelectionMerge %merge None  OpSwitch %u %merge 1 %first 2 %second
    %first = OpLabel  OpSelectionMerge %rest None  OpBranchConditional %c %second %rest
    %rest = OpLabel  OpStore %out %1  OpBranch %merge
    %second = OpLabel  OpStore %out %2  OpBranch %merge
    %merge = OpLabel`,
    [[1, 1], [2]], [[1, 0], [1]], [[2, 0], [2]], [[3, 0], []]],
  ['a 64-bit switch in a case that falls through', `
    OpSelectionMerge %merge None  OpSwitch %u %second 1 %first
    %first = OpLabel  OpSelectionMerge %rest None  OpSwitch %wide %rest 4294967297 %high 1 %rest
    %high = OpLabel  OpStore %out %1  OpBranch %rest
    %rest = OpLabel  OpBranch %second
    %second = OpLabel  OpStore %out %2  OpBranch %merge
    %merge = OpLabel`,
    [[1, 2 ** 32 + 1], [1, 2]], [[1, 1], [2]]],
  ['cases that leave and continue the loop around them', `
    OpBranch %head
    %head = OpLabel  %n = OpPhi %uint %u %entry %n1 %next  OpLoopMerge %merge %next None  OpBranch %pick
    %pick = OpLabel  OpSelectionMerge %after None  OpSwitch %n %after 1 %skip 3 %leave
    %skip = OpLabel  OpBranch %next
    %leave = OpLabel  OpBranch %merge
    %after = OpLabel  OpStore %out %n  OpBranch %next
    %next = OpLabel  %n1 = OpIAdd %uint %n %1  OpBranch %head
    %merge = OpLabel  OpStore %out %9`,
    [[0], [0, 2, 9]]],
  ['arms that meet before the merge block, and a value of theirs used after it', `
    OpSelectionMerge %merge None  OpBranchConditional %c %then %else
    %then = OpLabel  OpBranch %shared
    %else = OpLabel  OpBranch %shared
    %shared = OpLabel  %a = OpPhi %uint %1 %then %2 %else  %r = OpIMul %uint %a %3
      OpSelectionMerge %end None  OpSwitch %0 %only
    %only = OpLabel  %inner = OpIAdd %uint %r %1  OpBranch %end
    %end = OpLabel  OpStore %out %inner  OpBranch %merge
    %merge = OpLabel  OpStore %out %r  OpStore %out %inner`,
    [[1], [4, 3, 4]], [[0], [7, 6, 7]]],
  ['a branch without a merge block that leaves its if early', `
    OpSelectionMerge %merge None  OpBranchConditional %c %then %merge
    %then = OpLabel  OpBranchConditional %d %merge %rest
    %rest = OpLabel  OpBranch %merge
    %merge = OpLabel  %r = OpPhi %uint %1 %entry %2 %then %3 %rest  OpStore %out %r`,
    [[0, 0], [1]], [[1, 1], [2]], [[1, 0], [3]]],
];

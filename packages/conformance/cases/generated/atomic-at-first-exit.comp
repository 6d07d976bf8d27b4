// Trap: FXC loses an atomic on workgroup memory at the first of a loop's exits.
//> storage 0: _ 1
//> expect 0: 6 1
#version 450

layout(binding = 0) buffer Data { uint result, choice; };
shared uint tally;

void main() {
  tally = 5;
  barrier();
  bool adds = choice == 1;
  uint pass = 0;
  do {
    if (adds) {
      atomicAdd(tally, 1);
      break;
    }
  } while (++pass < 3 && true);
  barrier();
  result = tally;
}

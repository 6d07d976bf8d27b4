// Trap: each derivative has its axis and its sign, and HLSL has no fine `fwidth`.
#version 450

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 fine;
layout(location = 1) out vec4 coarse;
layout(location = 2) out vec4 widths;
layout(location = 3) out vec4 either;

void main() {
  vec2 curved = uv * uv.yx * gl_FragCoord.xy;
  fine = vec4(dFdxFine(curved), dFdyFine(curved));
  coarse = vec4(dFdxCoarse(curved), dFdyCoarse(curved));
  widths = vec4(fwidthFine(curved), fwidthCoarse(curved));
  // Fine and coarse agree on this.
  float separable = dot(gl_FragCoord.xy * vec2(1, -3), gl_FragCoord.xy);
  either = vec4(dFdx(separable), dFdy(separable), fwidth(separable), 0);
}

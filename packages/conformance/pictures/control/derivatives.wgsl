// Trap: each derivative has its axis and its sign.
struct Results { @location(0) fine: vec4f, @location(1) coarse: vec4f, @location(2) widths: vec4f, @location(3) either: vec4f }

@fragment
fn main(@location(0) uv: vec2f, @builtin(position) position: vec4f) -> Results {
  let curved = uv * uv.yx * position.xy;
  // Fine and coarse agree on this.
  let separable = dot(position.xy * vec2(1, -3), position.xy);
  return Results(
    vec4(dpdxFine(curved), dpdyFine(curved)),
    vec4(dpdxCoarse(curved), dpdyCoarse(curved)),
    vec4(fwidthFine(curved), fwidthCoarse(curved)),
    vec4(dpdx(separable), dpdy(separable), fwidth(separable), 0),
  );
}

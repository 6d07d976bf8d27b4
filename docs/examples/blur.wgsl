override radius = 2;

@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var blurred: texture_storage_2d<rgba8unorm, write>;

@compute @workgroup_size(8, 8)
fn blur(@builtin(global_invocation_id) id: vec3u) {
  let last = vec2i(textureDimensions(image)) - 1;
  var sum = vec4f();
  for (var offset = -radius; offset <= radius; offset++) {
    sum += textureLoad(image, clamp(vec2i(id.xy) + vec2(offset, 0), vec2(0), last), 0);
  }
  textureStore(blurred, id.xy, sum / f32(2 * radius + 1));
}

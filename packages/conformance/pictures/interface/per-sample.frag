// Trap: the index of the sample, or one `sample` input, makes the shader run for each.
//> multisampled
#version 450

layout(location = 0) sample in vec2 atSample;
layout(location = 1) sample noperspective in vec2 linearAtSample;
layout(location = 0) out vec4 result;

void main() {
  result = vec4(atSample, linearAtSample) * (gl_SampleID == 2 ? 4 : 0);
}

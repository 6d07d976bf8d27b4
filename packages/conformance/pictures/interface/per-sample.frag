// Trap: the index of the sample, or one `sample` input, makes the shader run for each.
//> multisampled
#version 450

layout(location = 0) sample in vec4 atSample;
layout(location = 0) out vec4 result;

void main() {
  result = atSample * (gl_SampleID == 2 ? 4 : 0);
}

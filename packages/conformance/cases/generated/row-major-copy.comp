// Trap: at model 5.0, FXC drops stores to a row-major matrix that come column by column.
//> storage 0: f32 1 2 3 4 5 6 0*6
//> expect 0: f32 1 2 3 4 5 6 1 2 3 4 5 6
#version 450
#extension GL_EXT_scalar_block_layout : require

layout(binding = 0, scalar, row_major) buffer Both { mat3x2 source, target; };

void main() {
  target = source;
}

#pragma once

// The parts of stb that Lateral uses. stb.cpp compiles them.
#define STBI_NO_SIMD
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_WRITE_NO_STDIO

#include <stb_image.h>
#include <stb_image_write.h>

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

#include <string>

// The header leaves these two out of its declarations.
// NOLINTBEGIN(readability-redundant-declaration)
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int data_len, int* out_len, int quality);
extern "C" unsigned char* stbi_write_png_to_mem(const unsigned char* pixels, int stride_bytes, int x, int y, int n,
                                                int* out_len);
// NOLINTEND(readability-redundant-declaration)

namespace lateral::io {

/// The writer's own CRC, which it keeps private.
unsigned png_checksum(std::string chunk);

}  // namespace lateral::io

#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#endif

namespace lateral::ui {

#ifdef __EMSCRIPTEN__
inline constexpr const char* glsl_version = "#version 300 es\n";
#else
inline constexpr const char* glsl_version = "#version 330 core\n";
#endif

/// Allocates storage for the bound texture, and turns off smoothing so that its cells stay sharp.
inline void allocate_texture(int width, int height) {
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

}  // namespace lateral::ui

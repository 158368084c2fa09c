# The libraries that are compiled from source. Each is fetched when a target first asks for it.

macro(lateral_use_imgui)
  lateral_fetch(imgui
    UPSTREAM https://github.com/ocornut/imgui/archive/refs/tags/v1.92.2b.tar.gz
    DEBIAN pool/main/i/imgui/imgui_1.92.2b+ds.orig.tar.xz
    SHA256 41703b72911d34cd361197fc80184c1ccdc0fe5abbe945bcb4f5f3efdde8ccab
    FILES LICENSE.txt imconfig.h imgui.cpp imgui.h imgui_draw.cpp imgui_internal.h imgui_tables.cpp imgui_widgets.cpp
      imstb_rectpack.h imstb_textedit.h imstb_truetype.h misc/cpp/imgui_stdlib.cpp misc/cpp/imgui_stdlib.h
      backends/imgui_impl_opengl3.cpp backends/imgui_impl_opengl3.h backends/imgui_impl_opengl3_loader.h)
endmacro()

macro(lateral_use_stb)
  lateral_fetch(stb
    UPSTREAM https://github.com/nothings/stb/archive/fede005.tar.gz
    DEBIAN pool/main/libs/libstb/libstb_0.0~git20250907.fede005+ds.orig.tar.xz
    SHA256 bce584c19012846a4f6784c0f922eb0b5860be15f8bc6f56abcdd0df701782f8
    FILES LICENSE stb_image.h stb_image_write.h)
endmacro()

macro(lateral_use_md4c)
  lateral_fetch(md4c
    UPSTREAM https://github.com/mity/md4c/archive/refs/tags/release-0.5.3.tar.gz
    DEBIAN pool/main/m/md4c/md4c_0.5.3.orig.tar.gz
    SHA256 b8f725c95be5b357dd123431afa20365c18704d828bfe0eb8421d7144bfef3a4
    FILES LICENSE.md src/md4c.c src/md4c.h)
endmacro()

macro(lateral_use_qrcodegen)
  lateral_fetch(qrcodegen
    UPSTREAM https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
    DEBIAN pool/main/q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
    SHA256 c6eb6de6d57f9b206034373f145168d6f8cb5a713486e3b5ad53fa9ce1f1d08f
    FILES c/qrcodegen.c c/qrcodegen.h)
  # Its licence is the comment that opens its header.
  file(READ ${qrcodegen_SOURCE}/c/qrcodegen.h qrcodegen_header)
  string(REGEX MATCH "/\\*[^#]*\\*/" qrcodegen_licence "${qrcodegen_header}")
  file(CONFIGURE OUTPUT ${qrcodegen_SOURCE}/LICENSE CONTENT "${qrcodegen_licence}")
endmacro()

macro(lateral_use_zlib)
  lateral_fetch(zlib
    UPSTREAM https://github.com/madler/zlib/archive/refs/tags/v1.3.2.tar.gz
    DEBIAN pool/main/z/zlib/zlib_1.3.dfsg+really1.3.2.orig.tar.gz
    SHA256 8c2dba1ffa6978de087a02988ccf20e7e95b753310ac1de499ac90bfbd0946de
    FILES LICENSE adler32.c compress.c crc32.c deflate.c deflate.h gzguts.h inffast.c inffast.h inffixed.h inflate.c
      inflate.h inftrees.c inftrees.h trees.c trees.h uncompr.c zconf.h zlib.h zutil.c zutil.h)
endmacro()

#include "ui/gl/font_files.hpp"

#include <initializer_list>
#include <utility>

namespace lateral::ui {
namespace {

constexpr std::initializer_list<unsigned char> regular_bytes{
#embed "regular.ttf"
};
constexpr std::initializer_list<unsigned char> bold_bytes{
#embed "bold.ttf"
};
constexpr std::initializer_list<unsigned char> symbols_bytes{
#embed "symbols.ttf"
};

}  // namespace

std::span<const unsigned char> font_file(FontFile file) {
  switch (file) {
    case FontFile::regular: return regular_bytes;
    case FontFile::bold: return bold_bytes;
    case FontFile::symbols: return symbols_bytes;
  }
  std::unreachable();
}

}  // namespace lateral::ui

#include <qrcodegen.h>

#include <cmath>

#include "ui/parts/dialogs.hpp"

namespace lateral::ui {

void show_qr_code(Ui& ui, const std::string& link) {
  std::vector<std::uint8_t> code(qrcodegen_BUFFER_LEN_MAX);
  std::vector<std::uint8_t> scratch(code.size());
  // A code on a screen needs little error correction, and the lowest level gives the largest cells.
  qrcodegen_encodeText(link.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                       qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
  constexpr int margin = 4;
  const int end = qrcodegen_getSize(code.data()) + margin;
  std::vector<Colour>& cells = ui.state.dialogs.qr_code_cells;
  cells.clear();
  for (int y = -margin; y < end; ++y) {
    for (int x = -margin; x < end; ++x) {
      cells.push_back(qrcodegen_getModule(code.data(), x, y) ? Colour{0, 0, 0, 255} : Colour{255, 255, 255, 255});
    }
  }
  ui.state.dialogs.request_dialog(Dialog::qr_code);
}

void draw_qr_code(Ui& ui) {
  Toolkit& toolkit = ui.toolkit;
  const std::vector<Colour>& cells = ui.state.dialogs.qr_code_cells;
  const float side = std::min(toolkit.window.width(), toolkit.window.height() - 90) - 50;
  toolkit.dialog(Dialog::qr_code, "Scan to open this experiment", side + 40, [&](Rect& remaining) {
    const int count = static_cast<int>(std::lround(std::sqrt(cells.size())));
    // The size is rounded so that every cell covers the same whole number of the window's units.
    const float size = count * std::floor(remaining.width() * toolkit.zoom / count) / toolkit.zoom;
    const Rect area = Rect::around(remaining.take_top(size).centre(), {size, size});
    toolkit.canvas.image(area, {count, count, cells});
    toolkit.add_status({"qr-code", "A QR code of the link", Control::Role::status, {}, area});
  });
}

}  // namespace lateral::ui

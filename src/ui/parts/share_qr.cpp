#include <qrcodegen.h>

#include <cmath>

#include "ui/parts/dialogs.hpp"

namespace lateral::ui {

void show_qr_code(Ui& ui, const std::string& link) {
  std::vector<std::uint8_t> code(qrcodegen_BUFFER_LEN_MAX);
  std::vector<std::uint8_t> scratch(code.size());
  // A screen is never smudged, and the least correction gives the largest cells.
  qrcodegen_encodeText(link.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                       qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true);
  constexpr int margin = 4;
  const int end = qrcodegen_getSize(code.data()) + margin;
  std::vector<Colour>& cells = ui.memory.exchange.qr_code;
  cells.clear();
  for (int y = -margin; y < end; ++y) {
    for (int x = -margin; x < end; ++x) {
      cells.push_back(qrcodegen_getModule(code.data(), x, y) ? Colour{0, 0, 0, 255} : Colour{255, 255, 255, 255});
    }
  }
  ui.memory.exchange.ask_for(Dialog::qr_code);
}

void draw_qr_code(Ui& ui) {
  Kit& kit = ui.kit;
  const std::vector<Colour>& cells = ui.memory.exchange.qr_code;
  const float side = std::min(kit.window.width(), kit.window.height() - 90) - 50;
  kit.dialog(Dialog::qr_code, "Scan to open this experiment", side + 40, [&](Rect& flow) {
    const int count = static_cast<int>(std::lround(std::sqrt(cells.size())));
    // Every cell covers the same whole number of the window's units.
    const float size = count * std::floor(flow.width() * kit.zoom / count) / kit.zoom;
    const Rect area = Rect::around(flow.take_top(size).centre(), {size, size});
    kit.canvas.image(area, {count, count, cells});
    kit.announce({"qr-code", "A QR code of the link", Control::Role::status, {}, area});
  });
}

}  // namespace lateral::ui

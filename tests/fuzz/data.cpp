// The `data` of a link. The input is what that unpacks to, so damage gets past the compression and reaches the labs.
#include "experiment/report.hpp"
#include "figure/svg.hpp"
#include "fuzz.hpp"
#include "io/pack.hpp"
#include "session/figure_board.hpp"

using namespace lateral;

namespace {

/// Data that is accepted must train, be measured and be drawn. Drawing is slow, so each input tries one figure.
void use_as_data(std::string_view start, std::string_view input) {
  const std::string packed = io::pack(input);
  fuzz::require(io::unpack(packed) == input);
  const experiment::Link link = experiment::read_link(start, all_labs(), "data=" + packed);
  const lab::Scene scene = fuzz::train_briefly(link);
  experiment::measure(scene).finish();
  const auto kinds = session::applicable_figures(*link.experiment.lab, scene.runs.front().settings);
  fuzz::require(text::is_utf8(figure::to_svg(kinds[packed.size() % kinds.size()]->make(scene).finish(), {})));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::feed(data, size,
             [](std::string_view input) { use_as_data("preset=experts-fig4&experts=3&problem=table", input); });
  return fuzz::feed(data, size, [](std::string_view input) {
    use_as_data("preset=masks-fig2&rule=oja&side=5&units=2&input=picture", input);
  });
}

#include "experiment/link_text.hpp"
#include "session/sharing.hpp"
#include "ui/parts/dialogs.hpp"

namespace lateral::ui {
namespace {

using Offer = Exchange::Offer;
using Style = Button::Style;

bool fits_address(const Offer& offer) {
  return offer.link.size() <= experiment::max_url_bytes;
}

void draw_link(Ui& ui, Rect& flow, const Offer& offer) {
  Kit& kit = ui.kit;
  Exchange& memory = ui.memory.exchange;
  if (!fits_address(offer)) return;
  if (std::exchange(memory.copy_wanted, false)) kit.platform.copy(memory.copied = offer.link);
  const bool copied = memory.copied == offer.link;
  flow.top += 12;
  Rect line = flow.take_top(36);
  const Button copy{.name = "copy",
                    .label = copied ? "Copied" : "Copy link",
                    .icon = copied ? Icon::check : Icon::none,
                    .style = copied ? Style::outlined : Style::primary,
                    .on = copied};
  const Rect box = line.take_left(line.width() - 108);
  field(kit, {"field:link", "Link", Control::Role::field, offer.link, box}, offer.link.substr(0, 400), Align::left);
  if (button(kit, line.take_right(100), copy)) memory.copy_wanted = true;
}

/// What the sender must know before passing the link on.
void draw_cautions(Ui& ui, Rect& flow, const Offer& offer) {
  const auto caution = [&](const std::string& name, const std::string& words) {
    flow.top += 10;
    ui.kit.status(flow, "caution:" + name, words, coloured(ui.theme.body(), ui.theme.warning));
  };
  if (session::holds_data(ui.session.experiment())) {
    caution("data", "The link holds your data, and so do the files made from it. Whoever has one has the data.");
  }
  if (offer.link.size() > session::max_chat_link_bytes) {
    caution("length", text::format("With {} characters, the link is too long for {}. Send a file instead.",
                                   text::readable(static_cast<double>(offer.link.size())),
                                   fits_address(offer) ? "a chat or a QR code" : "a browser’s address"));
  }
  if (ui.kit.platform.site().empty()) {
    caution("address", text::format("Others cannot reach this copy of Lateral, so the link has no address in front. {}",
                                    ui.kit.platform.has_page()
                                        ? "Send them the saved page, or they can open the link in their own copy."
                                        : "They can open the link or the file in their own copy."));
  }
}

/// A button, with a line beside it on what it gives or why it cannot.
bool draw_way(Ui& ui, Rect& flow, Button spec, std::string_view help) {
  spec.style = Style::outlined;
  flow.top += 8;
  Rect words = flow;
  const Rect area = words.take_left(128).take_top(34);
  words.left += 12;
  words.top += std::max(0.0F, (area.height() - ui.kit.height_of(help, ui.theme.small(), words.width())) / 2);
  ui.kit.paragraph(words, help, ui.theme.small());
  flow.top = std::max(area.bottom, words.top);
  return button(ui.kit, area, spec);
}

void draw_qr_way(Ui& ui, Rect& flow, const Offer& offer) {
  std::string_view obstacle;
  if (offer.link.size() > session::max_qr_code_bytes) obstacle = "The link is too long for one. Send a file instead.";
  if (ui.kit.platform.site().empty()) obstacle = "It needs an address that phones can reach.";
  if (draw_way(ui, flow, {.name = "qr", .label = "QR code", .enabled = obstacle.empty()},
               obstacle.empty() ? "Fills the screen, for a class to scan." : obstacle)) {
    show_qr_code(ui, offer.link);
  }
}

/// Where the link cannot be used, the frame shows the saved page.
void draw_iframe_way(Ui& ui, Rect& flow, const Offer& offer, const std::string& page_name) {
  const bool by_link = !ui.kit.platform.site().empty() && fits_address(offer);
  if (!by_link && !ui.kit.platform.has_page()) return;
  if (!draw_way(ui, flow, {.name = "iframe", .label = "Embed code"},
                by_link ? "Copies an iframe, for a course site or web slides."
                        : "Copies an iframe for the saved page, which goes beside yours.")) {
    return;
  }
  ui.memory.exchange.copied =
      session::iframe_snippet(by_link ? offer.link : page_name, session::title_of(ui.session.state()));
  ui.kit.platform.copy(ui.memory.exchange.copied);
  ui.memory.exchange.outcome = {session::Notice::Level::note, "Copied the embed code. Paste it into your page’s HTML."};
}

void draw_ways(Ui& ui, Rect& flow, const Offer& offer) {
  const Platform& platform = ui.kit.platform;
  const std::string stem = session::file_stem(ui.session.state());
  flow.top += 16;
  ui.kit.canvas.segment({flow.left, flow.top}, {flow.right, flow.top}, {ui.theme.grid});
  flow.top += 8;
  draw_qr_way(ui, flow, offer);
  if (platform.has_page() && draw_way(ui, flow, {.name = "save:page", .label = "Saved page"},
                                      "One HTML file that holds Lateral and this experiment. It works offline.")) {
    save(ui, stem + ".html", [&] { return session::saved_page(platform.page(), offer.fragment); });
  }
  if (draw_way(ui, flow, {.name = "save:link", .label = ".lateral file"},
               "The link as a file, for any copy of Lateral and the command line.")) {
    save(ui, stem + ".lateral", [&] { return "#" + offer.fragment + "\n"; });
  }
  draw_iframe_way(ui, flow, offer, stem + ".html");
}

void draw_moment(Ui& ui, Rect& flow) {
  Exchange& memory = ui.memory.exchange;
  const Choices<LinkStart> starts(
      "share-from", memory.start,
      {{LinkStart::current_step, "now", "At this step"}, {LinkStart::first_step, "start", "Playing from the start"}});
  if (const auto picked = choose(ui.kit, flow.take_top(34), ChoiceStyle::segments, starts)) {
    memory.start = *picked;
    memory.copy_wanted = true;
  }
  draw_remark(ui, flow,
              memory.start == LinkStart::first_step
                  ? "The link plays this same run from its first step."
                  : "The link brings back these very weights, bit for bit, in any browser and on the "
                    "desktop, and says whether it did.",
              ui.theme.muted);
}

void draw_pages(Ui& ui, Rect& flow) {
  Exchange& memory = ui.memory.exchange;
  const Choices<SharePage> pages("share-page", memory.page,
                                 {{SharePage::link, "link", "Link"},
                                  {SharePage::for_class, "class", "For a class"},
                                  {SharePage::exports, "export", "Export"}});
  const Rect head = flow.take_top(36);
  ui.kit.canvas.segment({head.left, head.bottom}, {head.right, head.bottom}, {ui.theme.grid});
  if (const auto picked = choose(ui.kit, head, ChoiceStyle::tabs, pages)) {
    memory.page = *picked;
    memory.outcome.reset();
  }
  flow.top += 14;
}

}  // namespace

const Offer* offer_of(Ui& ui, LinkStart start) {
  const session::Session& session = ui.session;
  const bool from_start = start == LinkStart::first_step;
  // The link has its check only once the runs stand still at the step.
  if (!from_start && (ui.player().playing() || !ui.player().reached_step())) return nullptr;
  std::optional<Offer>& offer = ui.memory.exchange.offer;
  if (!offer || offer->revision != session.revision() || offer->start != start) {
    const std::string fragment = from_start ? session.link_from_start() : session.link();
    offer = {session.revision(), start, fragment, ui.kit.platform.site() + "#" + fragment,
             session::exports_of(session)};
  }
  return &*offer;
}

void draw_share(Ui& ui) {
  const Exchange& memory = ui.memory.exchange;
  ui.kit.dialog(Dialog::share, "Share this experiment", 580, [&](Rect& flow) {
    close_if_opened(ui);
    draw_pages(ui, flow);
    if (memory.page == SharePage::link) draw_moment(ui, flow);
    if (memory.page == SharePage::for_class) draw_class_page(ui, flow);
    const Offer* offer = offer_of(ui, memory.page == SharePage::exports ? LinkStart::current_step : memory.start);
    if (offer == nullptr) {
      draw_remark(ui, flow, "Training up to this step…", ui.theme.text);
    } else if (memory.page == SharePage::exports) {
      draw_export_page(ui, flow, *offer);
    } else {
      draw_link(ui, flow, *offer);
      draw_cautions(ui, flow, *offer);
      if (memory.page == SharePage::link) draw_ways(ui, flow, *offer);
      draw_outcome(ui, flow);
    }
  });
}

}  // namespace lateral::ui

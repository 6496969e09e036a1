// The screen that makes a board of a map on this computer: pick it, look it over, and keep it.
#include <fmt/core.h>

#include "client/ui/menus/board_picture.hpp"
#include "client/ui/menus/map_chooser.hpp"
#include "client/ui/menus/page.hpp"
#include "client/ui/menus/screen.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string figures_of(const pb::Board& board) {
  int ends = 0;
  int alone = 0;
  for (const pb::BoardPlace& place : board.places()) {
    ends += place.links_size();
    alone += place.links().empty() && place.terrain() != "impassable" ? 1 : 0;
  }
  return fmt::format(
      "Places: {}. Links: {}.{}", board.places_size(), ends / 2,
      alone == 0 ? ""
                 : fmt::format(" With no link: {}, which the game will join by routes.", alone));
}

class AddMapScreen : public Screen {
 public:
  AddMapScreen(ScreenContext& context, const go::AddMap& route)
      : context_(context),
        boards_(*context.local_boards),
        game_(route.game),
        chooser_(boards_.first_folder()) {}

  Route draw(bool is_covered) override {
    Ui& ui = context_.ui;
    const Page page(ui, "Add a map", 1224, is_covered);
    {
      const float width = std::floor(std::min(ui.px(340), ImGui::GetContentRegionAvail().x * 0.4F));
      const Card card(ui, "files", {width, -ui.px(56)}, {14, 14});
      if (const auto picked = chooser_.draw(ui)) {
        source_ = *picked;
        layers_.clear();
        begin_import(std::nullopt);
      }
    }
    ImGui::SameLine(0, ui.px(16));
    {
      const Card card(ui, "map", {0, -ui.px(56)});
      source_.empty() ? draw_introduction() : draw_map();
    }
    gap(ui, 0);
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ui.px(2));
    align_right(ui, 200);
    const bool has_board = !source_.empty() && boards_.imported() && boards_.imported()->board;
    if (button(ui, "Use this map",
               {.tone = ButtonLook::kPrimary, .width = 200, .height = 41, .enabled = has_board}))
      return keep();
    return page.wants_back() ? Route(go::NewGame{{}, game_.game()}) : Route();
  }

 private:
  void begin_import(const std::optional<std::string>& layer) {
    fault_.clear();
    layer_ = layer.value_or("");
    boards_.begin_import(source_, game_.game(), layer);
  }

  Route keep() try {
    return go::NewGame{{}, game_.game(), boards_.keep_imported()};
  } catch (const std::runtime_error& error) {
    fault_ = error.what();
    return {};
  }

  void draw_introduction() {
    prose(context_.ui,
          fmt::format("# Pick a map to play {} on\n"
                      "- An SVG drawing with a shape for each place\n"
                      "- A GeoJSON file of countries, counties or the like\n"
                      "- A TripleA map, as its zip or its folder\n\n"
                      "Your file stays as it is. Friends who join the match need no copy.",
                      game_.name()));
  }

  void draw_map() {
    Ui& ui = context_.ui;
    const std::optional<ImportedMap>& imported = boards_.imported();
    // They outlast a layer that cannot be read, so that another can be chosen.
    if (imported && imported->board) {
      layers_ = imported->layers;
      layer_ = imported->layer;
    }
    line(ui, printable(source_.filename().string()), Type::kHeading);
    draw_layers();
    if (!imported) return text(ui, "Reading the map…", Type::kBody, theme::kMuted);
    constexpr std::size_t kLongestFault = 1500;
    if (!imported->board)
      return describe(ui, {"That cannot be made a board",
                           imported->fault.substr(0, imported->fault.find('\n', kLongestFault))});
    text(ui, figures_of(*imported->board), Type::kBody, theme::kMuted);
    if (const auto& warnings = imported->warnings; !warnings.empty()) {
      const std::string_view first =
          std::string_view(warnings[0]).substr(warnings[0].find(": ") + 2);
      line(ui,
           warnings.size() == 1 ? std::string(first)
                                : fmt::format("{} warnings. The first: {}", warnings.size(), first),
           Type::kSmall, theme::kAccent);
      tooltip(ui, warnings[0]);
    }
    if (!fault_.empty()) text(ui, fault_, Type::kSmall, theme::kDanger);
    picture_.draw(ui, imported->board, game_);
  }

  void draw_layers() {
    const std::string ending = name_key(source_.extension().string());
    std::vector<std::string> names = layers_;
    if (ending == ".svg") names.emplace_back("Everything visible");
    if (names.size() < 2) return;
    const char* const label =
        ending == ".svg" ? "Layer" : (ending.ends_with("json") ? "Names from" : "Game file");
    auto chosen =
        std::min(static_cast<std::size_t>(std::ranges::find(layers_, layer_) - layers_.begin()),
                 names.size() - 1);
    row_label(context_.ui, label, 100);
    if (choice(context_.ui, label, chosen, names))
      begin_import(chosen < layers_.size() ? layers_[chosen] : "");
  }

  ScreenContext& context_;
  LocalBoards& boards_;
  pb::Catalogue game_;
  MapChooser chooser_;
  std::filesystem::path source_;
  std::vector<std::string> layers_;
  std::string layer_;
  std::string fault_;
  BoardPicture picture_{160, true};
};

}  // namespace

std::unique_ptr<Screen> open_screen(ScreenContext& context, const go::AddMap& route) {
  return std::make_unique<AddMapScreen>(context, route);
}

}  // namespace redoubt

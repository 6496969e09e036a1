#include "common/board/board_file.hpp"

#include <map>
#include <numbers>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_links.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/board_shapes.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/galaxy_sheet.hpp"
#include "common/board/globe_sheet.hpp"
#include "common/board/hex_sheet.hpp"
#include "common/board/layers.hpp"
#include "common/geometry/outline.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

/// Joins a sheet and a drawing into a board.
class BoardAssembly {
 public:
  BoardAssembly(const BoardSheet& sheet, const std::optional<BoardNeeds>& needs,
                const Drawing& drawing, Findings& findings)
      : sheet_(sheet),
        needs_(needs),
        drawing_(drawing),
        findings_(findings),
        traced_(trace_places(drawing, sheet.tracing(), findings)),
        names_(distinct_names(traced_, findings)) {}

  pb::Board assemble() {
    board_.set_name(sheet_.name);
    board_.set_game(needs_ ? needs_->game : sheet_.game);
    board_.set_about(sheet_.about);
    board_.set_credit(sheet_.credit);
    board_.set_rules(sheet_.rules);
    rename_places();
    add_shapes();
    assign(sheet_.regions, "region", nullptr, &pb::BoardPlace::mutable_region);
    assign(sheet_.terrain, "terrain", &BoardNeeds::terrains, &pb::BoardPlace::mutable_terrain);
    assign(sheet_.zones, "side", &BoardNeeds::sides, &pb::BoardPlace::mutable_zone);
    add_marked_features();
    add_listed_features();
    link_places(board_, traced_, names_, sheet_, findings_);
    if (!needs_ || !needs_->takes_any_board) check_reach(board_, traced_, findings_);
    if (needs_) check_needs();
    return std::move(board_);
  }

 private:
  pb::BoardPlace& place(std::uint32_t id) { return *board_.mutable_places(static_cast<int>(id)); }

  void rename_places() {
    for (const auto& [old_name, new_name, where] : sheet_.new_names) {
      const auto id = names_.find(old_name);
      if (!id) names_.report_unknown("place", old_name, where, findings_);
      if (id && !names_.rename(*id, new_name[0]))
        findings_.error(where, fmt::format("Another place is called '{}'.", new_name[0]));
    }
    traced_.names = names_.names();
  }

  std::vector<Figure> figures_on(const Listing& layers) {
    std::vector<Figure> figures;
    for (const std::string& layer : layers.names) {
      std::ranges::move(drawing_.layer(layer, findings_), std::back_inserter(figures));
    }
    return figures;
  }

  void add_shapes() {
    Box drawn;
    std::vector<Shape> scenery;
    for (const Listing& layers : sheet_.scenery) {
      for (Figure& figure : figures_on(layers)) {
        pb::Scenery& added = *board_.add_scenery();
        added.set_kind(layers.key);
        added.set_name(printable(figure.name));
        drawn.include(bounds(scenery.emplace_back(std::move(figure.shape))));
      }
    }
    for (const Shape& shape : traced_.shapes) drawn.include(bounds(shape));
    placing_ = frame_board(board_, drawn);
    for (int i = 0; i < board_.scenery_size(); ++i) {
      store(on_whole_numbers(scenery[i], placing_), *board_.mutable_scenery(i)->mutable_shape());
    }
    for (std::size_t id = 0; id < traced_.shapes.size(); ++id) {
      Shape shape = on_whole_numbers(traced_.shapes[id], placing_);
      if (shape.empty()) {
        findings_.warn(
            traced_.sources[id],
            fmt::format("'{}' is too small to see, and was enlarged.", traced_.names[id]));
        shape = smallest_shape(placing_(bounds(traced_.shapes[id]).middle()));
      }
      room_.push_back(inner_circle(shape));
      pb::BoardPlace& added = *board_.add_places();
      added.set_name(traced_.names[id]);
      store(shape, *added.mutable_shape());
      store(room_.back().centre, *added.mutable_centre());
    }
  }

  /// The listing's key as the game spells it. With no game, or no `choices`, any key will do.
  std::optional<std::string> allowed(const Listing& listing, std::string_view what,
                                     NameList BoardNeeds::* choices) {
    if (!needs_ || choices == nullptr) {
      return spellings_.emplace(std::pair(what, name_key(listing.key)), listing.key).first->second;
    }
    const NameList& known = (*needs_).*choices;
    if (const auto found = known.find(listing.key)) return known.names()[*found];
    findings_.error(listing.where, known.unknown(what, listing.key));
    return std::nullopt;
  }

  std::vector<std::uint32_t> places_in(const Listing& listing) {
    std::vector<std::uint32_t> found;
    for (const std::string& name : listing.names) {
      if (const auto id = names_.find(name)) {
        found.push_back(*id);
      } else {
        names_.report_unknown("place", name, listing.where, findings_);
      }
    }
    return found;
  }

  void assign(const std::vector<Listing>& section, std::string_view what,
              NameList BoardNeeds::* choices, std::string* (pb::BoardPlace::*field)()) {
    for (const Listing& listing : section) {
      const auto value = allowed(listing, what, choices);
      for (const std::uint32_t id : places_in(listing)) {
        std::string& held = *(place(id).*field)();
        if (held.empty()) {
          held = value.value_or("");
        } else {
          findings_.error(listing.where, fmt::format("'{}' is already listed under the {} '{}'.",
                                                     place(id).name(), what, held));
        }
      }
    }
  }

  void add_feature(std::uint32_t id, const std::string& kind, const std::string& name, Point at,
                   std::string_view where) {
    pb::BoardPlace& holder = place(id);
    if (std::ranges::count(holder.features(), kind, &pb::Feature::kind) > 0) {
      findings_.error(where, fmt::format("'{}' has more than one {}.", holder.name(), kind));
      return;
    }
    pb::Feature& feature = *holder.add_features();
    feature.set_kind(kind);
    store(at, *feature.mutable_at());
    const bool named = needs_ && needs_->features[*needs_->feature_kinds.find(kind)].named;
    feature.set_name(name.empty() && named ? holder.name() : printable(name));
  }

  void add_marked_features() {
    if (sheet_.marks.empty()) return;
    const ShapeIndex index(traced_.shapes);
    for (const Listing& layers : sheet_.marks) {
      const auto kind = allowed(layers, "feature", &BoardNeeds::feature_kinds);
      if (!kind) continue;
      for (const Figure& mark : figures_on(layers)) {
        const Point at = bounds(mark.shape).middle();
        const auto holders = index.at(at);
        if (holders.empty()) {
          findings_.error(mark.where, fmt::format("The middle of the {} '{}' is in no place.",
                                                  *kind, mark.name));
          continue;
        }
        add_feature(holders.back(), *kind, mark.named_by_hand ? mark.name : "", placing_(at),
                    mark.where);
      }
    }
  }

  /// These stand round the centre, which is kept for the name, starting above it.
  void add_listed_features() {
    constexpr double kTurn = 2 * std::numbers::pi / 5;
    for (const Listing& listing : sheet_.features) {
      const auto kind = allowed(listing, "feature", &BoardNeeds::feature_kinds);
      for (const std::uint32_t id : places_in(listing)) {
        if (!kind) continue;
        const Affine turn = Affine::rotation(kTurn * place(id).features_size());
        const Point at = room_[id].centre + turn({0, -0.65 * room_[id].radius});
        add_feature(id, *kind, "", at, listing.where);
      }
    }
  }

  void check_needs() {
    std::map<std::string, int> features;
    int zones = 0;
    for (const pb::BoardPlace& each : board_.places()) {
      zones += each.zone().empty() ? 0 : 1;
      for (const pb::Feature& feature : each.features()) ++features[feature.kind()];
    }
    const auto require = [&](int least, int count, const std::string& what) {
      if (count >= least) return;
      findings_.error(sheet_.game_where,
                      fmt::format("A board for {} needs at least {} {}; this one has {}.",
                                  needs_->game, least, what, count));
    };
    require(needs_->least_zones, zones, "under [zones]");
    for (std::size_t i = 0; i < needs_->features.size(); ++i) {
      const std::string& kind = needs_->feature_kinds.names()[i];
      require(needs_->features[i].least, features[kind], fmt::format("of the feature '{}'", kind));
    }
  }

  const BoardSheet& sheet_;
  const std::optional<BoardNeeds>& needs_;
  const Drawing& drawing_;
  Findings& findings_;
  TracedPlaces traced_;
  NameList names_;
  pb::Board board_;
  Affine placing_;
  std::vector<Circle> room_;
  std::map<std::pair<std::string_view, std::string>, std::string> spellings_;
};

/// Whether the drawing has every layer that the listing names.
bool check_layers(const Listing& layers, const Drawing& drawing, Findings& findings) {
  bool present = true;
  for (const std::string& layer : layers.names) {
    if (drawing.has_layer(layer)) continue;
    findings.error(layers.where, missing_layer(drawing, layer));
    present = false;
  }
  return present;
}

pb::Board inspect_hex_board(const TomlTable& table, const std::filesystem::path& toml,
                            Findings& findings) {
  const HexSheet sheet = read_hex_sheet(table, toml, findings);
  // A row that cannot be read would make the land all round it seem wrong too.
  if (!sheet.has_whole_ground) return board_of(sheet.map);
  for (const HexFlaw& flaw : flaws_of(sheet.map, sheet.needs)) {
    (findings.*(flaw.is_error ? &Findings::error : &Findings::warn))(sheet.where(flaw), flaw.text);
  }
  return board_of(sheet.map);
}

}  // namespace

pb::Board inspect_board(const std::filesystem::path& toml, Findings& findings) {
  pb::Board board;
  findings.attempt([&] {
    const auto table = TomlTable::parse(read_file(toml), toml.string());
    if (is_galaxy_sheet(table)) {
      board = board_of(read_galaxy_sheet(table, toml, findings));
      return;
    }
    if (is_globe_sheet(table)) {
      board = read_globe_sheet(table, toml, findings);
      return;
    }
    if (is_hex_sheet(table)) {
      board = inspect_hex_board(table, toml, findings);
      return;
    }
    const BoardSheet sheet = read_board_sheet(table, toml, findings);
    std::optional<BoardNeeds> needs;
    if (!sheet.game.empty()) {
      findings.attempt([&] { needs = load_drawing_needs(sheet.game, toml, sheet.game_where); });
    }
    const auto svg = std::filesystem::path(toml).replace_extension(".svg");
    if (std::error_code error; !std::filesystem::exists(svg, error) && !error) {
      throw InputError(fmt::format(
          "{}: There is no drawing {} beside it. A board with none needs 'columns' and 'rows' for "
          "hexes, 'stars' for a galaxy, or 'globe'.",
          toml.string(), svg.filename().string()));
    }
    const Drawing drawing(read_file(svg), svg.string(), findings);
    for (const Listing& layers : sheet.scenery) check_layers(layers, drawing, findings);
    for (const Listing& layers : sheet.marks) check_layers(layers, drawing, findings);
    // Without all of its places, every other line of the sheet would seem wrong too.
    if (!check_layers(sheet.place_layers, drawing, findings)) return;
    board = BoardAssembly(sheet, needs, drawing, findings).assemble();
  });
  return board;
}

pb::Board load_board(const std::filesystem::path& toml) {
  Findings findings;
  pb::Board board = inspect_board(toml, findings);
  findings.throw_errors();
  return board;
}

}  // namespace redoubt

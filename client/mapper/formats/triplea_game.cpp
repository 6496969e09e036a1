#include "client/mapper/formats/triplea_game.hpp"

#include <map>
#include <set>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "common/base/text.hpp"
#include "common/board/drawing.hpp"

namespace redoubt {
namespace {

class GameReader : pugi::xml_tree_walker {
 public:
  explicit GameReader(const MapFile& file) : file_(file) {
    constexpr std::ptrdiff_t kMostTags = 2'000'000;
    if (std::ranges::count(file.bytes, '<') > kMostTags)
      fail(0, fmt::format("It has more than the limit of {} tags.", kMostTags));
    const auto parsed = xml_.load_buffer(file.bytes.data(), file.bytes.size());
    if (!parsed)
      fail(parsed.offset, fmt::format("This is not valid XML: {}.", parsed.description()));
    xml_.traverse(*this);
  }

  std::optional<ConvertedMap> read() {
    const pugi::xml_node game = xml_.child("game");
    if (!game.child("map").child("territory")) return std::nullopt;
    map_.name = trimmed(game.child("info").attribute("name").value());
    for (const pugi::xml_node each : game.child("map").children("territory")) add_territory(each);
    add_connections(game.child("map"));
    for (const pugi::xml_node each : game.child("variableList").children("variable"))
      variables_.emplace(each.attribute("name").value(), each);
    // Older maps have the second spelling of each of these words.
    for (const char* list : {"attachmentList", "attatchmentList"}) {
      for (const pugi::xml_node attachment : game.child(list).children())
        read_attachment(attachment);
    }
    return std::move(map_);
  }

 private:
  [[noreturn]] void fail(std::ptrdiff_t offset, std::string_view why) const {
    const auto before = std::string_view(file_.bytes).substr(0, static_cast<std::size_t>(offset));
    throw InputError(printable(
        fmt::format("{}:{}: {}", file_.where, std::ranges::count(before, '\n') + 1, why)));
  }

  bool for_each(pugi::xml_node& node) override {
    constexpr int kDeepestElement = 64;
    if (depth() < kDeepestElement) return true;
    fail(node.offset_debug(),
         fmt::format("Elements are nested past the limit of {} levels.", kDeepestElement));
  }

  void add_territory(pugi::xml_node territory) {
    const std::string name = territory.attribute("name").value();
    if (!ids_.emplace(name, map_.places.size()).second) return;
    if (ids_.size() > kMostPlaces)
      fail(territory.offset_debug(),
           fmt::format("There are more than the limit of {} places.", kMostPlaces));
    map_.places.push_back({name, {}, territory.attribute("water").as_bool() ? "sea" : ""});
  }

  void add_connections(pugi::xml_node map) {
    constexpr std::size_t kMostLinks = 200'000;
    std::set<std::pair<std::uint32_t, std::uint32_t>> links;
    for (const pugi::xml_node connection : map.children("connection")) {
      const auto end = [&](const char* attribute) {
        const char* const name = connection.attribute(attribute).value();
        const auto found = ids_.find(name);
        if (found != ids_.end()) return found->second;
        fail(connection.offset_debug(),
             fmt::format("The connection names '{}', which is no territory.", name));
      };
      const std::uint32_t one = end("t1");
      const std::uint32_t other = end("t2");
      if (one != other) links.insert({{one, other}, {other, one}});
      if (links.size() > 2 * kMostLinks)
        fail(connection.offset_debug(),
             fmt::format("There are more than the limit of {} connections.", kMostLinks));
    }
    for (const auto& [from, to] : links) map_.places[from].neighbours.push_back(to);
  }

  void read_attachment(pugi::xml_node attachment) {
    const bool is_impassable = attachment.find_child([](pugi::xml_node option) {
      const std::string key = name_key(option.attribute("name").value());
      return (key == "isimpassable" || key == "isimpassible") &&
             option.attribute("value").as_bool();
    });
    if (!is_impassable) return;
    std::vector<std::string_view> names{attachment.attribute("attachTo").value(),
                                        attachment.attribute("attatchTo").value()};
    // "@list@" stands for each element of a variable, and "$list$" there for another's.
    while (!names.empty()) {
      const std::string_view name = names.back();
      names.pop_back();
      if (const auto id = ids_.find(name); id != ids_.end()) {
        map_.places[id->second].terrain = "impassable";
      } else if (name.size() > 2 && (name.starts_with('@') || name.starts_with('$'))) {
        // Each variable need be followed only once, which also ends any cycle.
        const auto variable = variables_.extract(name.substr(1, name.size() - 2));
        if (!variable) continue;
        for (const pugi::xml_node element : variable.mapped().children("element"))
          names.emplace_back(element.attribute("name").value());
      }
    }
  }

  const MapFile& file_;
  pugi::xml_document xml_;
  ConvertedMap map_;
  std::map<std::string, std::uint32_t, std::less<>> ids_;
  std::map<std::string_view, pugi::xml_node> variables_;
};

}  // namespace

std::optional<ConvertedMap> read_triplea_game(const MapFile& file) {
  return GameReader(file).read();
}

}  // namespace redoubt

#include "common/board/xml_entities.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

using Entities = std::map<std::string_view, std::string_view>;

/// One that names a file is listed with the word SYSTEM or PUBLIC, so nothing can refer to it.
Entities declared_entities(std::string_view doctype) {
  constexpr std::string_view kOpening = "<!ENTITY";
  constexpr auto kNone = std::string_view::npos;
  Entities entities;
  for (auto at = doctype.find(kOpening); at != kNone; at = doctype.find(kOpening)) {
    doctype.remove_prefix(at + kOpening.size());
    const auto open = doctype.find_first_of("\"'");
    const auto close = open == kNone ? kNone : doctype.find(doctype[open], open + 1);
    if (close == kNone) break;
    entities.emplace(trimmed(doctype.substr(0, open)), doctype.substr(open + 1, close - open - 1));
    doctype.remove_prefix(close);
  }
  return entities;
}

class EntityExpander : public pugi::xml_tree_walker {
 public:
  explicit EntityExpander(Entities entities) : entities_(std::move(entities)) {}

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_pcdata) expand(node);
    for (const pugi::xml_attribute attribute : node.attributes()) expand(attribute);
    return added_ <= kLargestFile;
  }

 private:
  template <class Holder>
  void expand(Holder holder) {
    std::string_view rest = holder.value();
    if (rest.find('&') == std::string_view::npos) return;
    std::string text;
    while (!rest.empty() && added_ <= kLargestFile) {
      const std::size_t end = std::min(rest.find_first_of("&; ", 1), rest.size());
      const bool reference = rest.starts_with('&') && rest.substr(end).starts_with(';');
      const auto found = reference ? entities_.find(rest.substr(1, end - 1)) : entities_.end();
      const bool known = found != entities_.end();
      text += known ? found->second : rest.substr(0, end);
      added_ += known ? found->second.size() : 0;
      rest.remove_prefix(known ? end + 1 : end);
    }
    holder.set_value(text.c_str());
  }

  Entities entities_;
  std::size_t added_ = 0;
};

}  // namespace

bool expand_entities(pugi::xml_document& document) {
  const auto is_doctype = [](pugi::xml_node node) { return node.type() == pugi::node_doctype; };
  Entities entities = declared_entities(document.find_child(is_doctype).value());
  if (entities.empty()) return true;
  EntityExpander expander(std::move(entities));
  return document.traverse(expander);
}

}  // namespace redoubt

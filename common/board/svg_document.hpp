// An SVG file as XML: its encoding, limits, line numbers, ids and styles. Private to this folder.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include <pugixml.hpp>

#include "common/board/findings.hpp"

namespace redoubt {

inline constexpr int kDeepestNesting = 64;

inline std::string_view tag_of(pugi::xml_node element) { return element.name(); }

class SvgDocument {
 public:
  /// Throws InputError if the bytes are not an SVG file, or are nested past the limit.
  SvgDocument(std::string_view bytes, std::string source, Findings& findings);

  pugi::xml_node root() const { return xml_.document_element(); }
  const std::string& source() const { return source_; }
  const std::vector<pugi::xml_node>& groups() const { return groups_; }

  /// "FILE:LINE".
  std::string where(pugi::xml_node element) const { return where(element.offset_debug()); }

  /// What a `use` copies; empty unless that is in this file.
  pugi::xml_node original_of(pugi::xml_node use) const;
  bool is_copied_often(pugi::xml_node element) const;

  /// A property from `style`, a style sheet or an attribute, in that order but for `!important`.
  /// Empty if unset.
  std::string_view property(pugi::xml_node element, const char* name) const;

 private:
  std::string where(std::ptrdiff_t offset) const;
  void use_usual_prefixes(pugi::xml_node element);
  void survey(pugi::xml_node element, int depth);
  void read_style_sheet(std::string_view css);

  struct StyleRule {
    std::size_t order;
    std::string declarations;
  };

  std::string source_;
  std::vector<std::ptrdiff_t> line_starts_{0};
  pugi::xml_document xml_;
  std::map<std::string, std::string, std::less<>> prefixes_{{"svg", ""}};  ///< To the usual ones.
  std::vector<pugi::xml_node> groups_;
  std::unordered_map<std::string_view, pugi::xml_node> by_id_;
  std::unordered_map<std::string_view, int> copies_;
  std::multimap<std::string, StyleRule> rules_;  ///< By selector.
};

}  // namespace redoubt

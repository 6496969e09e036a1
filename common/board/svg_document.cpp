#include "common/board/svg_document.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/encoding.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/board/xml_entities.hpp"

namespace redoubt {
namespace {

/// Takes the text up to the next separator, and the separator, from the front of `text`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const auto end = text.find(separator);
  const auto taken = text.substr(0, end);
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + separator.size());
  return taken;
}

/// Editors save a file again without changing its declaration, so valid UTF-8 is read as UTF-8
/// whatever it declares, and other text that declares none is read as Windows would.
std::string encoding_of(std::string_view bytes, const std::string& source, Findings& findings) {
  constexpr std::size_t kLongestDeclaration = 4096;
  pugi::xml_document head;
  const auto parsed = head.load_buffer(bytes.data(), std::min(bytes.size(), kLongestDeclaration),
                                       pugi::parse_declaration);
  if (parsed.encoding == pugi::encoding_utf16_le) return "utf-16le";
  if (parsed.encoding == pugi::encoding_utf16_be) return "utf-16be";
  if (is_utf8(bytes)) return "utf-8";
  std::string declared = name_key(head.child("xml").attribute("encoding").value());
  if (!declared.empty() && !declared.starts_with("utf")) return declared;
  findings.warn(source + ":1", "The text is not UTF-8, and was read as Windows Latin-1.");
  return "windows-1252";
}

std::string decoded(std::string_view bytes, const std::string& source, Findings& findings) {
  if (bytes.starts_with("\x1F\x8B")) {
    throw InputError(source + ":1: The file is compressed. Save it as plain SVG.");
  }
  const std::string encoding = encoding_of(bytes, source, findings);
  if (auto text = to_utf8(bytes, encoding)) return std::move(*text);
  throw InputError(fmt::format("{}:1: The text cannot be read as {}. Save it as UTF-8.", source,
                               printable(encoding)));
}

std::string_view link_of(pugi::xml_node use) {
  for (const pugi::xml_attribute attribute : use.attributes()) {
    const std::string_view name = attribute.name();
    if (name == "href" || name.ends_with(":href")) return trimmed(attribute.value());
  }
  return {};
}

struct Declared {
  std::string_view value;
  bool is_important = false;
};

Declared declared(std::string_view declarations, std::string_view name) {
  Declared found;
  while (!declarations.empty()) {
    std::string_view declaration = take_until(declarations, ";");
    if (trimmed(take_until(declaration, ":")) != name) continue;
    const Declared later{trimmed(take_until(declaration, "!")), !trimmed(declaration).empty()};
    if (later.is_important || !found.is_important) found = later;
  }
  return found;
}

/// Passes a rule such as `@import ...;` or `@media print {...}`, with the rules inside it.
void pass_at_rule(std::string_view& css) {
  for (int depth = 0; !css.empty();) {
    const char letter = css.front();
    css.remove_prefix(1);
    if (letter == '{') ++depth;
    if (letter == '}') --depth;
    if (depth <= 0 && (letter == '}' || letter == ';')) return;
  }
}

}  // namespace

SvgDocument::SvgDocument(std::string_view bytes, std::string source, Findings& findings)
    : source_(std::move(source)) {
  const std::string text = decoded(bytes, source_, findings);
  for (const char* at = text.c_str(); *at != '\0'; ++at) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) line_starts_.push_back(at + 1 - text.data());
  }
  // pugixml expands none of a DOCTYPE's entities, so nothing else is opened.
  const auto parsed = xml_.load_buffer(
      text.data(), text.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
  if (!parsed) {
    throw InputError(
        fmt::format("{}: This is not valid XML: {}.", where(parsed.offset), parsed.description()));
  }
  if (!expand_entities(xml_)) {
    throw InputError(fmt::format("{}:1: Its entities add more than the limit of {} bytes.", source_,
                                 kLargestFile));
  }
  survey(root(), 1);
  if (tag_of(root()) != "svg") {
    throw InputError(fmt::format("{}: This is not SVG: it starts with <{}>.", where(root()),
                                 printable(root().name())));
  }
}

std::string SvgDocument::where(std::ptrdiff_t offset) const {
  return fmt::format("{}:{}", source_,
                     std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

/// Programs that rewrite XML give namespaces prefixes of their own, such as "ns0".
void SvgDocument::use_usual_prefixes(pugi::xml_node element) {
  for (const pugi::xml_attribute attribute : element.attributes()) {
    std::string_view name = attribute.name();
    if (take_until(name, ":") != "xmlns" || name.empty()) continue;
    const std::string_view space = attribute.value();
    if (space == "http://www.w3.org/2000/svg") prefixes_[std::string(name)] = "";
    if (space.ends_with("/namespaces/inkscape")) prefixes_[std::string(name)] = "inkscape:";
  }
  const auto rename = [&](auto named) {
    std::string_view name = named.name();
    const auto usual = prefixes_.find(take_until(name, ":"));
    if (usual != prefixes_.end() && !name.empty())
      named.set_name((usual->second + std::string(name)).c_str());
  };
  rename(element);
  for (const pugi::xml_attribute attribute : element.attributes()) rename(attribute);
}

void SvgDocument::survey(pugi::xml_node element, int depth) {
  if (depth > kDeepestNesting) {
    throw InputError(fmt::format("{}: Elements are nested past the limit of {} levels.",
                                 where(element), kDeepestNesting));
  }
  use_usual_prefixes(element);
  const std::string_view tag = tag_of(element);
  if (const auto id = element.attribute("id")) by_id_.emplace(id.value(), element);
  if (tag == "g") groups_.push_back(element);
  if (tag == "use" && link_of(element).starts_with('#')) ++copies_[link_of(element).substr(1)];
  for (const pugi::xml_node child : element.children()) {
    if (child.type() == pugi::node_element) {
      survey(child, depth + 1);
    } else if (tag == "style") {
      read_style_sheet(child.value());
    }
  }
}

void SvgDocument::read_style_sheet(std::string_view css) {
  std::string plain;
  while (!css.empty()) {
    plain += take_until(css, "/*");
    take_until(css, "*/");
  }
  for (std::string_view rest = plain; !rest.empty();) {
    if (trimmed(rest).starts_with('@')) {
      pass_at_rule(rest);
      continue;
    }
    std::string_view selectors = take_until(rest, "{");
    const std::string_view declarations = take_until(rest, "}");
    std::string kept;
    for (const char* name : {"display", "visibility", "fill", "fill-opacity", "fill-rule",
                             "opacity", "transform", "transform-box", "transform-origin"}) {
      const auto [value, is_important] = declared(declarations, name);
      if (!value.empty())
        kept += fmt::format("{}:{}{};", name, value, is_important ? "!important" : "");
    }
    while (!selectors.empty() && !kept.empty()) {
      rules_.emplace(trimmed(take_until(selectors, ",")), StyleRule{rules_.size(), kept});
    }
  }
}

pugi::xml_node SvgDocument::original_of(pugi::xml_node use) const {
  const std::string_view link = link_of(use);
  const auto found = link.starts_with('#') ? by_id_.find(link.substr(1)) : by_id_.end();
  return found != by_id_.end() ? found->second : pugi::xml_node();
}

bool SvgDocument::is_copied_often(pugi::xml_node element) const {
  const auto found = copies_.find(element.attribute("id").value());
  return found != copies_.end() && found->second > 1;
}

std::string_view SvgDocument::property(pugi::xml_node element, const char* name) const {
  constexpr int kOwnStyle = 5;
  const Declared own = declared(element.attribute("style").value(), name);
  std::string_view value = own.value.empty() ? trimmed(element.attribute(name).value()) : own.value;
  if (rules_.empty()) return value;

  std::tuple<bool, int, std::size_t> strongest{own.is_important, own.value.empty() ? 0 : kOwnStyle,
                                               0};
  const auto consult = [&](int specificity, const std::string& selector) {
    for (auto [rule, end] = rules_.equal_range(selector); rule != end; ++rule) {
      const Declared given = declared(rule->second.declarations, name);
      const std::tuple strength(given.is_important, specificity, rule->second.order);
      if (given.value.empty() || strength < strongest) continue;
      strongest = strength;
      value = given.value;
    }
  };
  const std::string tag(tag_of(element));
  consult(1, tag);
  for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
    const std::string selector = fmt::format(".{}", take_until(classes, " "));
    consult(2, selector);
    consult(3, tag + selector);
  }
  consult(4, fmt::format("#{}", element.attribute("id").value()));
  return value;
}

}  // namespace redoubt

#include "client/mapper/formats/triplea_polygons.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/board/svg_scanner.hpp"

namespace redoubt {
namespace {

void read_outlines(std::string_view text, std::vector<Ring>& rings) {
  for (SvgScanner scanner(text); !scanner.done();) {
    scanner.letter("<", "'<'");
    Ring& ring = rings.emplace_back();
    while (scanner.letter("(>", "'(' or '>'") == '(') {
      ring.push_back(scanner.point());
      scanner.letter(")", "')'");
    }
  }
}

}  // namespace

std::map<std::string, std::vector<Ring>> read_triplea_polygons(std::string_view text,
                                                               const std::string& where) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const char* const advice = is_utf8(text) ? "" : " Save the file as UTF-8.";
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  std::map<std::string, std::vector<Ring>> outlines;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    if (trimmed(line).empty()) continue;
    try {
      const std::size_t start = line.find('<');
      if (start == line.npos) throw InputError("Expected a name and then '<'.");
      read_outlines(trimmed(line.substr(start)),
                    outlines[std::string(trimmed(line.substr(0, start)))]);
    } catch (const InputError& fault) {
      throw InputError(fmt::format("{}:{}: {}{}", where, number, fault.what(), advice));
    }
  }
  return outlines;
}

}  // namespace redoubt

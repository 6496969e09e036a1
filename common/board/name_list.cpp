#include "common/board/name_list.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace redoubt {

NameList::NameList(std::vector<std::string> names) : names_(std::move(names)) {
  for (std::uint32_t i = 0; i < names_.size(); ++i) by_key_.emplace(name_key(names_[i]), i);
}

std::optional<std::uint32_t> NameList::find(std::string_view typed) const {
  const auto found = by_key_.find(name_key(typed));
  if (found == by_key_.end()) return std::nullopt;
  return found->second;
}

void NameList::report_unknown(std::string_view what, std::string_view typed, std::string_view where,
                              Findings& findings) const {
  constexpr std::size_t kMostComparisons = 1'000'000;
  const bool hinting = findings.errors.size() * names_.size() < kMostComparisons;
  findings.error(where, hinting ? unknown(what, typed) : NameList().unknown(what, typed));
}

std::string NameList::unknown(std::string_view what, std::string_view typed) const {
  constexpr std::size_t kMostListed = 10;
  std::string hint = did_you_mean(typed, names_);
  if (hint.empty() && !names_.empty() && names_.size() <= kMostListed) {
    hint = fmt::format(" The choices are: {}.", fmt::join(names_, ", "));
  }
  return fmt::format("Unknown {} '{}'.{}", what, typed, hint);
}

}  // namespace redoubt

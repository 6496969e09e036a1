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

bool NameList::rename(std::uint32_t position, const std::string& name) {
  if (by_key_.try_emplace(name_key(name), position).first->second != position) return false;
  names_[position] = name;
  return true;
}

std::vector<std::string> numbered_if_repeated(std::vector<std::string> names) {
  std::map<std::string, int> uses;
  for (const std::string& name : names) uses.emplace(name_key(name), 0);
  for (std::string& name : names) {
    int& number = uses.at(name_key(name));
    if (++number == 1) continue;
    while (!uses.emplace(name_key(fmt::format("{} ({})", name, number)), 1).second) ++number;
    name = fmt::format("{} ({})", name, number);
  }
  return names;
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

// Finds what a person means by a name, whatever its letter case, spacing or composition.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/board/findings.hpp"

namespace redoubt {

class NameList {
 public:
  NameList() = default;
  explicit NameList(std::vector<std::string> names);

  const std::vector<std::string>& names() const { return names_; }
  std::optional<std::uint32_t> find(std::string_view typed) const;

  /// The old name goes on working too. Returns false, and does nothing, if another has the new one.
  bool rename(std::uint32_t position, const std::string& name);

  /// "Unknown `what` 'typed'.", with the nearest name, or else all of them if they are few.
  std::string unknown(std::string_view what, std::string_view typed) const;

  /// Adds that as an error. Each hint searches the whole list, so a flood of errors gets none.
  void report_unknown(std::string_view what, std::string_view typed, std::string_view where,
                      Findings& findings) const;

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::uint32_t> by_key_;
};

/// The names, with " (2)" and so on after each that would be taken for an earlier one.
std::vector<std::string> numbered_if_repeated(std::vector<std::string> names);

}  // namespace redoubt

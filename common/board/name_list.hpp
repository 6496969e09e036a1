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

  /// "Unknown `what` 'typed'.", with the nearest name, or else all of them if they are few.
  std::string unknown(std::string_view what, std::string_view typed) const;

  /// Adds that as an error. Each hint searches the whole list, so a flood of errors gets none.
  void report_unknown(std::string_view what, std::string_view typed, std::string_view where,
                      Findings& findings) const;

 private:
  std::vector<std::string> names_;
  std::map<std::string, std::uint32_t> by_key_;
};

}  // namespace redoubt

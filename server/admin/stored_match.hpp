// One match of the database, opened by the code that an admin typed.
#pragma once

#include <memory>
#include <string>

#include "server/store/archive.hpp"

namespace redoubt {

struct StoredMatch {
  /// Throws InputError if there is no such match, and DamagedSave if it cannot be read.
  StoredMatch(Archive& archive, const std::string& typed_code);

  Header header;
  std::shared_ptr<const Ruleset> ruleset;
  StepReader steps;
};

}  // namespace redoubt

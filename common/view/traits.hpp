// Further facts about a place or a piece.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace redoubt {

struct Trait {
  std::string key;
  std::int64_t number = 0;
  std::string text;
  bool operator==(const Trait&) const = default;
};

/// A list that is one pointer wide, since most entries have none and a View has thousands.
class Traits {
 public:
  Traits() = default;
  explicit Traits(std::vector<Trait> list) {
    if (!list.empty()) list_ = std::make_unique<std::vector<Trait>>(std::move(list));
  }
  Traits(const Traits& other) : Traits(std::vector<Trait>(other.begin(), other.end())) {}
  Traits(Traits&&) noexcept = default;
  Traits& operator=(Traits other) noexcept {
    list_ = std::move(other.list_);
    return *this;
  }

  void push_back(Trait trait) {
    if (!list_) list_ = std::make_unique<std::vector<Trait>>();
    list_->push_back(std::move(trait));
  }

  bool empty() const { return !list_; }
  std::size_t size() const { return list_ ? list_->size() : 0; }
  const Trait* begin() const { return list_ ? list_->data() : nullptr; }
  const Trait* end() const { return begin() + size(); }

  /// The first with this key, or null.
  const Trait* find(std::string_view key) const {
    const Trait* found = std::ranges::find(*this, key, &Trait::key);
    return found == end() ? nullptr : found;
  }

  bool operator==(const Traits& other) const {
    return list_ && other.list_ ? *list_ == *other.list_ : list_ == other.list_;
  }

 private:
  std::unique_ptr<std::vector<Trait>> list_;
};

}  // namespace redoubt

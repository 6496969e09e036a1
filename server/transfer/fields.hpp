// Reads untrusted JSON. Each fault throws InputError, naming the field.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

#include "common/base/digest.hpp"

namespace redoubt {

/// Refuses deep nesting, which SQLite cannot read, before any memory is spent on it.
nlohmann::json parse_shallow(std::string_view text, std::string_view what);

/// One object's members.
class Fields {
 public:
  /// `value` must outlive this.
  Fields(const nlohmann::json& value, std::string path);

  [[noreturn]] void fail(const std::string& key, std::string_view fault) const;

  bool is_null(const std::string& key) { return member(key).is_null(); }
  bool flag(const std::string& key);
  std::int64_t number(const std::string& key, std::int64_t least, std::int64_t most);
  std::uint32_t count(const std::string& key, std::uint32_t most = 0xFFFF'FFFF) {
    return static_cast<std::uint32_t>(number(key, 0, most));
  }
  const std::string& text(const std::string& key, std::size_t longest);
  const std::string& printable_text(const std::string& key, std::size_t longest);
  Digest digest(const std::string& key);
  std::vector<std::string> keys() const;

  /// `read` is given the Fields of the object, and must use them all.
  template <class Read>
  auto object(const std::string& key, Read read) {
    return Fields(member(key), path_of(key)).read_whole(read);
  }

  template <class Read>
  auto list(const std::string& key, std::size_t longest, Read read) {
    std::vector<decltype(read(*this))> items;
    for (const nlohmann::json& item : array(key, longest)) {
      const std::string path = path_of(key) + '[' + std::to_string(items.size()) + ']';
      items.push_back(Fields(item, path).read_whole(read));
    }
    return items;
  }

  /// A member that nothing asked for would be lost, so it is a fault.
  void require_all_read() const;

 private:
  template <class Read>
  auto read_whole(Read read) {
    auto value = read(*this);
    require_all_read();
    return value;
  }

  std::string path_of(const std::string& key) const;
  const nlohmann::json& member(const std::string& key);
  const nlohmann::json& array(const std::string& key, std::size_t longest);

  const nlohmann::json& object_;
  std::string path_;
  std::set<std::string> read_;
};

}  // namespace redoubt

// Named texts that are kept on the device, where only their owner may read them. Several clients
// may use one storage at once. Faults throw InputError.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

class Storage {
 public:
  virtual ~Storage() = default;

  virtual std::vector<std::string> names() const = 0;
  virtual std::optional<std::string> read(const std::string& name) const = 0;
  /// Returns once it is kept. A crash leaves the old text or the whole new one.
  virtual void write(const std::string& name, std::string_view text) const = 0;
  virtual void remove(const std::string& name) const = 0;

  /// How messages name the entry.
  virtual std::string describe(const std::string& name) const = 0;

  /// No other client's `exclusively` runs meanwhile.
  virtual void exclusively(const std::function<void()>& work) const = 0;

  /// On another thread, where storage is slow enough to delay a click.
  virtual std::future<void> in_background(std::function<void()> work) const = 0;
};

}  // namespace redoubt

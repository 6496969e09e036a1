// The matches that a server on loopback has opened to other machines, and the listener for their
// guests. The port and the codes are a file in the data folder, so they outlast a restart and are
// no part of a backup.
#pragma once

#include <set>

#include <spdlog/fwd.h>

#include "server/host/host_settings.hpp"
#include "server/net/listener.hpp"
#include "server/store/store_reader.hpp"

namespace redoubt {

class Sharing {
 public:
  using Codes = std::set<std::string>;
  /// Throws InputError.
  using Listen = std::function<std::unique_ptr<Listener>(const Endpoint&)>;

  /// Shares again what was shared before. If it cannot, it logs why.
  Sharing(const HostSettings& settings, StoreReader& reader, Listen listen, spdlog::logger& log);

  /// A change is on disk before this returns. Stopping a match also stops those whose rematch it
  /// is.
  OrRefusal<pb::Shared> answer(const std::string& code, pb::Share::Action action);

  /// The matches that guests may reach: those that were shared, and their rematches.
  Codes codes() const;

  /// Stops listening, and leaves the file as it is.
  void close() { listener_.reset(); }

 private:
  Codes with_rematches(std::string code) const;
  bool is_long_over(const std::string& code) const;

  // These throw InputError.
  void resume();
  void start(const std::string& code);
  void stop(const std::string& code);
  void open_listener();
  void save(Codes shared);

  std::optional<Endpoint> address_;
  std::filesystem::path file_;
  StoreReader& reader_;
  Listen listen_;
  spdlog::logger& log_;
  std::uint16_t port_ = 0;  ///< The last one used, so that old links work again.
  Codes shared_;
  std::unique_ptr<Listener> listener_;
};

}  // namespace redoubt

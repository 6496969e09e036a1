// Asks for the password of a server that has turned the player away.
#pragma once

#include "client/matches/network.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {

class PasswordDialog {
 public:
  enum class Answer { kNone, kKept, kCancelled };

  PasswordDialog(const Passwords& passwords, ServerUrl server)
      : passwords_(passwords),
        server_(std::move(server)),
        was_wrong_(!passwords.of(server_).empty()) {}

  const ServerUrl& server() const { return server_; }

  Answer draw(Ui& ui);

 private:
  const Passwords& passwords_;
  ServerUrl server_;
  bool was_wrong_;
  std::string typed_;
  std::string fault_;
};

}  // namespace redoubt

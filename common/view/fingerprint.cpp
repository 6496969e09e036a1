#include "common/view/fingerprint.hpp"

#include "common/view/wire.hpp"

namespace redoubt {

void Fingerprint::add(const Event& event) {
  pb::Event message;
  to_wire(event, message);
  hash_ = sha256(std::string(bytes_of(hash_)) + message.SerializeAsString());
}

}  // namespace redoubt

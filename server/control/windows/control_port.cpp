#include "server/control/control_port.hpp"

#include <sstream>

#include <boost/asio/ip/tcp.hpp>
#include <fmt/core.h>
#include <sddl.h>

#include "common/base/digest.hpp"
#include "common/system/windows/win32.hpp"

namespace redoubt {
namespace {

using boost::asio::ip::tcp;

/// Only its owner and administrators may read it, and Windows removes it however the server ends.
Handle create_secret_file(const std::filesystem::path& file) {
  SECURITY_ATTRIBUTES security{sizeof security};
  if (ConvertStringSecurityDescriptorToSecurityDescriptorW(
          L"D:P(A;;FA;;;OW)(A;;FA;;;BA)", SDDL_REVISION_1, &security.lpSecurityDescriptor,
          nullptr) == 0) {
    throw control_fault("listen on", file, last_error());
  }
  const std::unique_ptr<void, HLOCAL (*)(HLOCAL)> owner(security.lpSecurityDescriptor, LocalFree);
  DeleteFileW(file.c_str());
  Handle created = owned(CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &security,
                                     CREATE_NEW, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  if (!created) throw control_fault("listen on", file, last_error());
  return created;
}

}  // namespace

ControlListener listen_for_control(boost::asio::io_context& context,
                                   const std::filesystem::path& file) {
  tcp::acceptor acceptor(context, {boost::asio::ip::address_v4::loopback(), 0}, false);
  const std::string secret = to_hex(random_digest());
  const std::string text = fmt::format("{} {}\n", acceptor.local_endpoint().port(), secret);
  Handle created = create_secret_file(file);
  auto size = static_cast<DWORD>(text.size());
  if (WriteFile(created.get(), text.data(), size, &size, nullptr) == 0)
    throw control_fault("listen on", file, last_error());
  return {std::move(acceptor), secret, std::move(created)};
}

std::optional<ControlConnection> connect_for_control(boost::asio::io_context& context,
                                                     const std::filesystem::path& file) {
  const Handle opened =
      owned(CreateFileW(file.c_str(), GENERIC_READ, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr));
  if (!opened && GetLastError() == ERROR_ACCESS_DENIED)
    throw control_fault("reach the server at", file, last_error());
  std::string text(128, '\0');
  DWORD size = 0;
  if (opened) ReadFile(opened.get(), text.data(), static_cast<DWORD>(text.size()), &size, nullptr);
  std::uint16_t port = 0;
  std::string secret;
  if (!(std::istringstream(text.substr(0, size)) >> port >> secret)) return std::nullopt;
  tcp::socket socket(context);
  boost::system::error_code error;
  error = socket.connect({boost::asio::ip::address_v4::loopback(), port}, error);
  if (error == boost::asio::error::connection_refused) return std::nullopt;
  if (error) throw control_fault("reach the server at", file, error);
  return ControlConnection{std::move(socket), secret};
}

}  // namespace redoubt

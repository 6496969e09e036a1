#include "server/control/control_port.hpp"

#include <functional>

#include <boost/asio/local/stream_protocol.hpp>
#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

namespace redoubt {
namespace {

using Local = boost::asio::local::stream_protocol;

/// Calls `use` with the address of the socket, and returns its result.
boost::system::error_code with_address(
    const std::filesystem::path& file,
    const std::function<boost::system::error_code(const Local::endpoint&)>& use) {
  constexpr std::size_t kLongestAddress = 100;
  if (file.native().size() <= kLongestAddress) return use(file.native());
  // Linux gives an open folder a short second name.
  const int opened = open(file.parent_path().c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC);
  if (opened < 0) return {errno, boost::system::system_category()};
  const auto error = use(fmt::format("/proc/self/fd/{}/{}", opened, file.filename().native()));
  close(opened);
  return error;
}

}  // namespace

ControlListener listen_for_control(boost::asio::io_context& context,
                                   const std::filesystem::path& file) {
  using std::filesystem::perms;
  unlink(file.c_str());
  Local::acceptor acceptor(context);
  boost::system::error_code error;
  error = acceptor.open(Local(), error);
  if (!error)
    error = with_address(file, [&](const auto& address) { return acceptor.bind(address, error); });
  if (error) throw control_fault("listen on", file, error);
  // Nobody can connect before `listen`, so the socket is never open to other users.
  std::error_code cause;
  std::filesystem::permissions(file, perms::owner_read | perms::owner_write, cause);
  if (!cause) cause = acceptor.listen(Local::acceptor::max_listen_connections, error);
  if (cause) throw control_fault("listen on", file, cause);
  return {std::move(acceptor), "", {nullptr, [file](void*) { unlink(file.c_str()); }}};
}

std::optional<ControlConnection> connect_for_control(boost::asio::io_context& context,
                                                     const std::filesystem::path& file) {
  Local::socket socket(context);
  const auto error = with_address(file, [&](const auto& address) {
    boost::system::error_code result;
    return socket.connect(address, result);
  });
  if (error == boost::system::errc::no_such_file_or_directory ||
      error == boost::asio::error::connection_refused) {
    return std::nullopt;
  }
  if (error) throw control_fault("reach the server at", file, error);
  return ControlConnection{std::move(socket)};
}

}  // namespace redoubt

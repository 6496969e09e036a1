// How the two ends of the control socket meet. On Unix its file is a socket that only its owner may
// use. On Windows the file holds a port on loopback and a secret. Faults throw InputError.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/basic_socket_acceptor.hpp>
#include <boost/asio/generic/stream_protocol.hpp>
#include <boost/asio/io_context.hpp>

#include "common/base/files.hpp"

namespace redoubt {

using ControlProtocol = boost::asio::generic::stream_protocol;

struct ControlListener {
  boost::asio::basic_socket_acceptor<ControlProtocol> acceptor;
  std::string secret;          ///< A client's message must start with it.
  std::shared_ptr<void> file;  ///< The file is removed when this is released.
};

struct ControlConnection {
  ControlProtocol::socket socket;
  std::string secret;
};

ControlListener listen_for_control(boost::asio::io_context& context,
                                   const std::filesystem::path& file);

/// Nothing if no server is listening.
std::optional<ControlConnection> connect_for_control(boost::asio::io_context& context,
                                                     const std::filesystem::path& file);

InputError control_fault(std::string_view what, const std::filesystem::path& file,
                         const std::error_code& cause);

}  // namespace redoubt

#include <boost/asio/co_spawn.hpp>
#include <gmock/gmock.h>

#include "common/loop/event_loop.hpp"
#include "common/socket/tcp_stream.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/programs/loopback.hpp"

namespace redoubt {
namespace {

using Tcp = boost::asio::ip::tcp;

class Connecting : public testing::Test {
 protected:
  Connecting() {
    // With its queue full, the system drops each further packet, as a dead route does.
    silent.listen(0);
    queued.connect(silent.local_endpoint());
  }

  /// The error, or "(no error)". The system would take minutes to give up a silent address.
  std::string connect_to(std::vector<Tcp::endpoint> addresses) {
    std::optional<std::string> outcome;
    boost::asio::co_spawn(loop.context(), stream.connect_to_any(std::move(addresses)),
                          [&](const std::exception_ptr& error) {
                            outcome = error_of([&] {
                              if (error) std::rethrow_exception(error);
                            });
                          });
    loop.run_until([&] { return outcome.has_value(); }, std::chrono::seconds(60));
    return outcome.value_or("(still waiting)");
  }

  EventLoop loop;
  Tcp::endpoint any_port{boost::asio::ip::address_v4::loopback(), 0};
  Tcp::acceptor silent{loop.context(), any_port};
  Tcp::acceptor answering{loop.context(), any_port};
  Tcp::socket queued{loop.context()};
  Tcp::endpoint refusing{any_port.address(), free_endpoint().port};
  TcpStream stream{loop.context()};
};

TEST_F(Connecting, GoesOnToTheNextAddressWhileOneIsSilent) {
  ASSERT_EQ(connect_to({silent.local_endpoint(), refusing, answering.local_endpoint()}),
            "(no error)");
  EXPECT_TRUE(stream.is_open());
  answering.non_blocking(true);
  EXPECT_NO_THROW(answering.accept());
}

TEST_F(Connecting, FailsOnceEveryAddressHasRefused) {
  EXPECT_EQ(connect_to({refusing, refusing}), "Connection refused.");
}

TEST_F(Connecting, EndsWhenTheStreamIsClosed) {
  Timer deadline(loop);
  deadline.after(Milliseconds(300), [&] { stream.close(); });
  EXPECT_EQ(connect_to({silent.local_endpoint(), refusing}), "Connection timed out.");
  EXPECT_FALSE(stream.is_open());
}

}  // namespace
}  // namespace redoubt

#include "server/app/configuration.hpp"

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

class Configuring : public testing::Test {
 protected:
  Flags with_file(std::string_view toml) const {
    return {{"config", folder.write("r.toml", toml).string()}};
  }

  ScratchFolder folder;
};

TEST_F(Configuring, WithNothingSetItListensOnLoopbackWithABeaconEveryTwoSeconds) {
  const HostSettings host = configure({}, {}).host;
  EXPECT_EQ(host.listen.text(), "127.0.0.1:7420");
  EXPECT_EQ(host.beacon.count(), 2000);
}

TEST_F(Configuring, FlagsWinThenVariablesThenTheFile) {
  Flags flags = with_file("beacon-ms = 1\nmax_commands = 1\nhandshake-ms = '1'");
  flags["beacon-ms"] = "3";
  const HostSettings host = configure(flags, {{"REDOUBT_BEACON_MS", "2"},
                                              {"REDOUBT_MAX_COMMANDS", " 2 "},
                                              {"REDOUBT_HANDSHAKE_MS", ""}})
                                .host;
  EXPECT_EQ(host.beacon.count(), 3);
  EXPECT_EQ(host.match.commands_in_a_list, 2U);
  EXPECT_EQ(host.socket.handshake.count(), 1);
}

TEST_F(Configuring, AMisspeltKeyOrVariableIsNamedWithTheNearestRightOne) {
  EXPECT_THAT(error_of([&] { configure(with_file("\nbeacon-sm = 1"), {}); }),
              HasSubstr("r.toml:2: Unknown key 'beacon-sm'. Did you mean 'beacon-ms'?"));
  EXPECT_EQ(error_of([] { configure({}, {{"REDOUBT_DATADIR", "x"}}); }),
            "Unknown variable REDOUBT_DATADIR. Did you mean 'REDOUBT_DATA_DIR'?");
}

TEST_F(Configuring, AVariableThatKubernetesMadeUpOnlyWarns) {
  EXPECT_THAT(configure({}, {{"REDOUBT_SERVICE_HOST", "x"}}).warnings, testing::SizeIs(1));
}

TEST_F(Configuring, ABadValueIsNamedWithWhereItCameFrom) {
  EXPECT_EQ(error_of([] { configure({{"beacon-ms", "2s"}}, {}); }),
            "--beacon-ms: '2s' is not a whole number from 1 to 86400000.");
  EXPECT_THAT(error_of([] { configure({}, {{"REDOUBT_LISTEN", "host:99999"}}); }),
              HasSubstr("REDOUBT_LISTEN: "));
  EXPECT_THAT(error_of([] { configure({{"listen", "7420"}}, {}); }),
              HasSubstr("the host is missing"));
  EXPECT_THAT(error_of([&] { configure(with_file("beacon_ms = 2.000"), {}); }),
              HasSubstr("r.toml:1: "));
  EXPECT_THAT(error_of([&] { configure(with_file("data-dir = 'a'\ndata_dir = 'b'"), {}); }),
              HasSubstr("twice"));
  EXPECT_THAT(error_of([&] { configure(with_file("beacon-ms\u00A0= 1"), {}); }),
              HasSubstr("u00A0"));
}

TEST_F(Configuring, ProxiesAreAnArrayOrOneText) {
  for (const char* value : {"['10.0.0.0/8', '::1']", "'10.0.0.0/8, ::1'", "'10.0.0.0/8 ::1,'"}) {
    EXPECT_EQ(configure(with_file(std::string("trusted-proxies = ") + value), {})
                  .host.admission.trusted_proxies,
              (std::vector{IpRange::parse("10.0.0.0/8"), IpRange::parse("::1")}));
  }
}

TEST_F(Configuring, AFaultInASecretIsNamedWithoutRepeatingIt) {
  for (const char* line :
       {"password = tr777", "password = 1_777", "password = 777x", "password = \"777\\u0007\"",
        "webhook-url = 'ftp://host/777'", "webhook-url = 'https://me:777@host/'",
        "webhook-url = 'https://host/777 x'"}) {
    const std::string error = error_of([&] { configure(with_file(line), {}); });
    ASSERT_THAT(error, HasSubstr("r.toml:1: ")) << line;
    EXPECT_THAT(error.substr(error.find("r.toml")), testing::Not(HasSubstr("77")));
  }
}

TEST_F(Configuring, ANodeTakesItsNumberFromAPodsNameAndMustBeOneOfTheNodes) {
  const auto node_from = [](const char* node) {
    return configure({}, {{"REDOUBT_NODE", node}, {"REDOUBT_NODES", "12"}}).host.node;
  };
  EXPECT_EQ(node_from("0"), 0U);
  EXPECT_EQ(node_from("eu-2-redoubt-11"), 11U);
  EXPECT_EQ(configure(with_file("node = 1\nnodes = 2"), {}).host.node, 1U);
  EXPECT_THAT(error_of([&] { node_from("12"); }), HasSubstr("from 0 to 11"));
  for (const char* bad : {"-1", "redoubt", "redoubt-", "1x", "100"})
    EXPECT_THAT(error_of([&] { node_from(bad); }), HasSubstr("REDOUBT_NODE: ")) << bad;
  for (const char* alone : {"node", "nodes"})
    EXPECT_THAT(error_of([&] { configure({{alone, "1"}}, {}); }), HasSubstr("both"));
}

TEST_F(Configuring, EverySettingIsInTheManual) {
  const std::string manual = read_file(checkout() / "docs/settings.md");
  for (const SettingReader& reader : setting_readers())
    EXPECT_THAT(manual, HasSubstr("| `" + reader.key + "` |"));
}

}  // namespace
}  // namespace redoubt

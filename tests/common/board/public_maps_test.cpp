#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "tests/common/board/tracing.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

class PublicMaps : public testing::Test {
 protected:
  void SetUp() override {
    if (!exists(folder_)) GTEST_SKIP() << folder_ << " is absent.";
  }
  std::string read(const char* name) const { return read_file(folder_ / name); }

 private:
  std::filesystem::path folder_ = checkout() / "../shared/maps";
};

TEST_F(PublicMaps, TheStatesHaveExactlyTheirRealBorders) {
  // The list of borders uses ids, which become the names once the `name` attributes are gone.
  std::string svg = read("usa-states.svg");
  EXPECT_EQ(import_bytes(svg).names.front(), "Alaska");
  for (auto at = svg.find("name="); at != std::string::npos; at = svg.find("name=")) svg[at] = 'N';
  const auto map = import_bytes(svg);
  ASSERT_EQ(map.names.size(), 56);

  std::set<std::pair<std::string, std::string>> wanted, found;
  std::istringstream lines(read("usa-states.borders.txt"));
  for (std::string a, b; lines >> a >> b;) wanted.insert(std::minmax(a, b));
  for (std::size_t place = 0; place < map.names.size(); ++place) {
    for (const auto next : map.borders.neighbours[place]) {
      found.insert(std::minmax(map.names[place], map.names[next]));
    }
  }
  EXPECT_EQ(wanted.size(), 107);
  EXPECT_EQ(found, wanted);
}

TEST_F(PublicMaps, EveryCountyIsAPlace) {
  const auto map = import_bytes(read("usa-counties.svg"));
  ASSERT_EQ(map.names.size(), 3142);
  EXPECT_THAT(map.findings.errors, testing::IsEmpty());
  const auto park = std::ranges::find(map.names, "Manassas Park, VA") - map.names.begin();
  std::vector<std::string> around;
  for (const auto next : map.borders.neighbours.at(park)) around.push_back(map.names[next]);
  EXPECT_THAT(around, testing::UnorderedElementsAre("Prince William, VA", "Manassas, VA"));
}

}  // namespace
}  // namespace redoubt

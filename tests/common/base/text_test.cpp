#include "common/base/text.hpp"

#include <gtest/gtest.h>

namespace redoubt {
namespace {

TEST(Text, NamesInAnyScriptArePrintableAsTheyAre) {
  for (const char* name : {"Işıl", "Zoë", "李雷", "O'Neil; --"}) {
    EXPECT_TRUE(is_printable(name));
    EXPECT_EQ(printable(name), name);
  }
}

TEST(Text, EscapesLineBreaksAndBadBytesAreWrittenOut) {
  EXPECT_EQ(printable("a\x1b[2J\n\xff"), "a\\x1b[2J\\x0a\\xff");
  EXPECT_FALSE(is_printable(std::string{'\xe2', '\x80', '\xae'}));
  EXPECT_FALSE(is_utf8("\xc3"));
}

TEST(Text, WideCharactersFillTwoColumns) { EXPECT_EQ(display_width("李雷 Zoë"), 8U); }

TEST(Text, NamesMatchWhateverTheirCaseSpacingOrComposition) {
  EXPECT_EQ(name_key("  SAN\u00a0 Jose\u0301 "), name_key("San José"));
  EXPECT_NE(name_key("San Jose"), name_key("San Juan"));
}

TEST(Text, OnlyACloseNameIsSuggested) {
  const std::vector<std::string> known{"Denver", "Dallas"};
  EXPECT_EQ(did_you_mean("denvre", known), " Did you mean 'Denver'?");
  EXPECT_EQ(did_you_mean("Milwaukee", known), "");
}

}  // namespace
}  // namespace redoubt

#include "common/base/toml_table.hpp"

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Toml, AMisspeltKeyIsNamedWithItsLineAndTheNearestRightOne) {
  const auto table = TomlTable::parse("name = 'x'\ncuont = 3\n", "a.toml");
  EXPECT_EQ(error_of([&] { table.allow_only({"name", "count"}); }),
            "a.toml:2: Unknown key 'cuont'. Did you mean 'count'?");
}

TEST(Toml, AValueOfTheWrongTypeOrSizeIsNeverGuessedAt) {
  const auto table = TomlTable::parse("a = '3'\nb = 11\nc = [1, 'x']\n", "a.toml");
  EXPECT_THAT(error_of([&] { table.integer("a", 0, 10); }), HasSubstr("a.toml:1: 'a' must be"));
  EXPECT_THAT(error_of([&] { table.integer("b", 0, 10); }), HasSubstr("from 0 to 10"));
  EXPECT_THAT(error_of([&] { table.numbers("c"); }), HasSubstr("a.toml:3"));
  EXPECT_THAT(error_of([&] { table.text("d"); }), HasSubstr("'d' is missing"));
}

TEST(Toml, AKeyOfEndlessDotsIsRefusedBeforeItOverflowsTheStack) {
  std::string key = "a";
  for (int part = 0; part < 200'000; ++part) key += R"(."=\"".'\')";
  const std::string dots(40, '.');
  const std::string harmless =
      R"(a = """)" + dots + R"("""" # it's )" + dots + "\nb = '''\n" + dots + "'''\n";
  EXPECT_EQ(TomlTable::parse(harmless, "").text("b"), dots);
  for (const std::string& line : {key + " = 1", "[" + key + "]", "c = {" + key + " = 1}"}) {
    EXPECT_EQ(error_of([&] { TomlTable::parse(harmless + line, "a.toml"); }),
              "a.toml:4: A key may have at most 16 dotted parts.");
  }
}

TEST(Toml, KeysComeInTheOrderOfTheFile) {
  EXPECT_THAT(TomlTable::parse("z = 1\na = 2\n[m]\n", "").keys(), ElementsAre("z", "a", "m"));
}

TEST(Toml, FilesSavedOnWindowsReadTheSame) {
  using namespace std::string_literals;
  EXPECT_EQ(TomlTable::parse("\xEF\xBB\xBFn = ' ë '\r\n", "").text("n"), "ë");
  EXPECT_EQ(TomlTable::parse("\xFF\xFEn\0=\0'\0\xEB\0'\0"s, "").text("n"), "ë");
  EXPECT_THAT(error_of([] { TomlTable::parse("n = '\xEB'", ""); }), HasSubstr("as UTF-8"));
}

TEST(Toml, Utf16IsReadInEitherByteOrder) {
  using namespace std::string_literals;
  EXPECT_EQ(TomlTable::parse("\xFE\xFF\0n\0=\0'\xD8\x3C\xDF\xB2\0'"s, "").text("n"), "🎲");
  // A shell's `echo >>` leaves half a character at the end.
  EXPECT_EQ(TomlTable::parse("\xFF\xFEn\0=\0'\0x\0'\0\n"s, "").text("n"), "x");
  EXPECT_THAT(error_of([] { TomlTable::parse("\xFF\xFEn\0=\0'\0\0\xDC'\0"s, "a.toml"); }),
              HasSubstr("a.toml:1: The text cannot be read as UTF-16."));
}

TEST(Toml, QuotedTextIsOneLineThatReadsBackTheSame) {
  EXPECT_EQ(toml_string(""), R"("")");
  EXPECT_EQ(toml_string("Zoë's \"A\\B\"\n"), R"("Zoë's \"A\\B\"\n")");
  std::vector<std::string> samples{"ë", "東京", "🎲", "\u0085", "\u2028", "ë\n東\"\\", "'''"};
  for (int code = 0; code < 128; ++code) samples.emplace_back(1, static_cast<char>(code));
  for (const std::string& sample : samples) {
    for (const std::string& text : {"<" + sample + ">", "ë" + sample + "ë"}) {
      const std::string quoted = toml_string(text);
      EXPECT_THAT(quoted, testing::Not(HasSubstr("\n")));
      EXPECT_EQ(TomlTable::parse("n = " + quoted, "").text("n"), text);
    }
  }
}

TEST(Files, AMissingOrOversizedFileIsNamed) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of([&] { read_file(folder.path() / "none"); }), HasSubstr("none: No such"));
  EXPECT_THAT(error_of([&] { read_file(folder.write("big", "12345"), 4); }),
              HasSubstr("big has 5 bytes; the limit is 4."));
}

}  // namespace
}  // namespace redoubt

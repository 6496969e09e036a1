#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/common/board/tracing.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A square of 10 for each set of attributes, in a row.
std::string row_of(const std::vector<std::string>& attributes) {
  std::string body;
  for (std::size_t i = 0; i < attributes.size(); ++i) {
    body += fmt::format("<rect x='{}' width='10' height='10' {}/>", i * 10, attributes[i]);
  }
  return body;
}

TEST(EditorHabits, IllustratorsEntitiesSwitchAndEscapesAreRead) {
  const auto map = import_bytes(R"(<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY st0 "fill-rule:evenodd;"> <!ENTITY st1 'display:none;'> <!ENTITY isle "Skye">
]>
<svg xmlns="&ns_svg;"><switch><foreignObject requiredExtensions="&ns_ai;"/><g i:extraneous="self">
<g id="Ebene_1"><path id="Loch_x20_Ness" style="&st0;" d="M0,0h10v10H0zM2,2h6v6H2z"/>
<path id="_x31_st_x0020_C_xF4_te_x674E_" d="M10,0h10v10H10z"/></g>
<g id="Ebene_2"><path d="M20,0h10v10H20z"/><path style="fill:red;&st1;" d="M30,0h10v10H30z"/></g>
<g id="Mull"><path id="_x3C_Path_x3E__1_" d="M0,10h10v10H0z"/></g>
<path d="M10,10h10v10H10z"><title>&isle; &amp; Raasay</title></path>
</g></switch></svg>)");
  EXPECT_THAT(map.names,
              ElementsAre("Loch Ness", "1st Côte李", "Place 3", "Mull", "Skye & Raasay"));
  EXPECT_EQ(area(map.shapes[0]), 64);
  EXPECT_EQ(map.sources[0], "map.svg:7");
}

TEST(EditorHabits, EntitiesOpenNoFileAndCannotMultiply) {
  const ScratchFolder folder;
  const std::string name = folder.write("name.txt", "Read");
  const std::string copied = folder.write("other.svg", svg_of(row_of({"id='a'"})));
  const auto map = import_bytes(
      "<!DOCTYPE svg [<!ENTITY file SYSTEM '" + name + "'><!ENTITY a '&a;&a;'>]>" +
      svg_of(row_of({"name='&file;'", "name='&a;'"}) + "<use href='" + copied + "#a'/>"));
  EXPECT_THAT(map.names, ElementsAre("&file;", "&a;&a;"));

  std::string many;
  for (int i = 0; i < 400; ++i) many += "&a;";
  const std::string swollen = "<!DOCTYPE svg [<!ENTITY a '" + std::string(100'000, 'x') + "'>]>" +
                              svg_of(row_of({"class='" + many + "'"}));
  EXPECT_THAT(error_of([&] { import_bytes(swollen); }),
              HasSubstr("map.svg:1: Its entities add more than the limit"));
}

TEST(EditorHabits, WebMapsAndAffinityKeepNamesInOtherAttributes) {
  EXPECT_THAT(import_body(row_of({"id='ad' aria-label='Andorra'", "id='be' title='Belgium'",
                                  "id='Cote-d-Or' serif:id=\"Côte d'Or\"", "id='_xD800_'"}))
                  .names,
              ElementsAre("Andorra", "Belgium", "Côte d'Or", "_xD800_"));
}

TEST(EditorHabits, TextTurnedIntoPathsIsStillText) {
  const auto map =
      import_body(row_of({"id='Text'", "id='text12-3'", "id='text4' inkscape:label='Z'"}) +
                  "<g id='text7' aria-label='Sea'>" + row_of({"id='path8'"}) + "</g>");
  EXPECT_THAT(map.names, ElementsAre("Text", "Z"));
}

TEST(EditorHabits, RulesForOtherMediaLeaveTheRestOfAStyleSheetAlone) {
  const auto map = import_body(
      "<style>@import 'a.css'; .x{display:none} @media print{.y{fill:red} .z{display:none}}"
      ".w{display:none}</style>" +
      row_of({"id='x' class='x'", "id='z' class='z'", "id='w' class='w'"}));
  EXPECT_THAT(map.names, ElementsAre("z"));
}

TEST(EditorHabits, AnUnseenRingRoundASmallCountryIsNoPartOfIt) {
  const auto map = import_body(
      "<style>.ring{opacity:0}</style><g id='mc'><title>Monaco</title>"
      "<rect id='mc-' x='10' width='1' height='1'/><circle class='ring' cx='10' r='6'/></g>" +
      row_of({"id='fr' opacity='0.5'"}));
  EXPECT_THAT(map.names, ElementsAre("Monaco", "fr"));
  EXPECT_EQ(area(map.shapes[0]), 1);
  EXPECT_THAT(map.findings.warnings, IsEmpty());
}

TEST(EditorHabits, AHollowFrameOverSolidPlacesIsLeftOutUnlessItsLayerIsChosen) {
  const std::string body =
      "<g id='All'>" + row_of({"id='a'", "id='b'", "id='c' fill='none'", "id='d'"}) +
      "<rect id='Inset' x='-2' y='-2' width='12' height='14' fill='none'/></g>";
  const auto map = import_body(body);
  EXPECT_THAT(map.names, ElementsAre("a", "b", "c", "d"));
  EXPECT_THAT(map.findings.warnings, ElementsAre(HasSubstr("'Inset' has no fill")));
  EXPECT_EQ(import_body(body, {{"All"}}).names.size(), 5);
}

TEST(EditorHabits, TransparentShapesOverAPictureArePlaces) {
  EXPECT_THAT(
      import_body("<image href='scan.png'/><g opacity='0'>" + row_of({"id='a'", "id='b'"}) + "</g>")
          .names,
      ElementsAre("a", "b"));
}

}  // namespace
}  // namespace redoubt

#include <numbers>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/common/board/tracing.hpp"
#include "tests/support/errors.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A square of 10, the `slot`th in a row.
std::string tile(int slot, const std::string& attributes = "", const std::string& inside = "") {
  return fmt::format("<rect x='{}' width='10' height='10' {}>{}</rect>", slot * 10, attributes,
                     inside);
}

double only_area(const std::string& body) { return area(import_body(body).shapes.at(0)); }

void expect_box(const std::string& body, Point low, Point high) {
  const Box box = bounds(import_body(body).shapes.at(0));
  EXPECT_LT(length(box.low - low) + length(box.high - high), 1e-6) << body;
}

TEST(Drawing, ReadsEveryBasicShape) {
  constexpr double kPi = std::numbers::pi;
  EXPECT_NEAR(only_area("<rect width='10' height='20'/>"), 200, 1e-9);
  EXPECT_NEAR(only_area("<rect width='10' height='20' ry='2'/>"), 200 - 16 + 4 * kPi, 0.02);
  EXPECT_NEAR(only_area("<circle r='10'/>"), 100 * kPi, 0.3);
  EXPECT_NEAR(only_area("<ellipse rx='10' ry='5'/>"), 50 * kPi, 0.2);
  EXPECT_NEAR(only_area("<polygon points='0,0 10,0 0,10'/>"), 50, 1e-9);
  EXPECT_NEAR(only_area("<polyline points='0 0 10 0 0 10'/>"), 50, 1e-9);
  EXPECT_NEAR(only_area("<path d='M0 0H10V10'/>"), 50, 1e-9);
}

TEST(Drawing, GroupedEqualsUngrouped) {
  const std::string grouped =
      "<g transform='translate(100 0)'><g transform='rotate(90)' id='Inner'>" +
      tile(1, "transform='scale(2 1)' name='A'") + "</g></g>";
  expect_box(grouped, {90, 20}, {100, 40});
  expect_box(tile(1, "transform='translate(100 0) rotate(90) scale(2 1)'"), {90, 20}, {100, 40});
  EXPECT_NEAR(bounds(import_body(grouped, {{"Inner"}}).shapes.at(0)).low.x, 90, 1e-9);
}

TEST(Drawing, NestedViewportsAndSymbolsFitTheirViewBoxes) {
  expect_box("<svg x='5' width='40' height='20' viewBox='0 0 10 10'>" + tile(0) + "</svg>", {15, 0},
             {35, 20});
  expect_box("<svg width='40' height='20' viewBox='10 0 10 10' preserveAspectRatio='none'>" +
                 tile(1) + "</svg>",
             {0, 0}, {40, 20});
  expect_box("<symbol id='s' viewBox='0 0 10 10'>" + tile(0) +
                 "</symbol><use href='#s' y='1' width='30' height='30' transform='scale(2)'/>",
             {0, 2}, {60, 62});
}

TEST(Drawing, CopiesArePlacesWithTheirOwnNames) {
  const auto map = import_body("<defs>" + tile(0, "id='cell'") +
                               "</defs><use id='A' href='#cell'/><use xlink:href='#cell' x='10'/>"
                               "<use id='use7' href='#cell' x='20'/>");
  EXPECT_THAT(map.names, ElementsAre("A", "Place 2", "use7"));
  EXPECT_THAT(map.borders.neighbours[1], ElementsAre(0, 2));
}

TEST(Drawing, UnitsAndViewBoxesGiveTheSameNeighbours) {
  const auto row = [](double size, const char* unit) {
    std::string body;
    for (const double x : {0.0, 1.02, 2.04, 3.6}) {
      body +=
          fmt::format("<rect x='{0}{2}' width='{1}{2}' height='{1}{2}'/>", x * size, size, unit);
    }
    return body;
  };
  const std::vector<std::vector<std::uint32_t>> wanted{{1}, {0, 2}, {1}, {}};
  for (const auto& svg : {svg_of(row(10, "mm"), "width='210mm' height='297mm'"),
                          svg_of(row(1e-4, ""), "viewBox='0 0 .001 .001' width='100%'"),
                          svg_of(row(1e6, "px"), "viewBox='-5,-5,1e7,1e7'"),
                          svg_of(row(20, "%"), "viewBox='0 0 50 50'")}) {
    EXPECT_EQ(import_bytes(svg).borders.neighbours, wanted) << svg;
  }
  expect_box("<rect x='72pt' y='2.54cm' width='25.4mm' height='1in'/>", {96, 96}, {192, 192});
}

TEST(Drawing, TheFillRuleComesFromAttributesStylesSheetsAndParents) {
  const auto ring = [](const char* attributes) {
    return fmt::format("<path d='M0 0H10V10H0ZM2 2H8V8H2Z' {}/>", attributes);
  };
  const std::string sheet =
      "<style><![CDATA[/* x */ .a, .b {fill:red; fill-rule: evenodd}]]></style>";
  EXPECT_EQ(only_area(ring("")), 100);
  EXPECT_EQ(only_area(ring("fill-rule='evenodd'")), 64);
  EXPECT_EQ(only_area(ring("fill-rule='nonzero' style='fill:red; fill-rule : evenodd'")), 64);
  EXPECT_EQ(only_area("<g fill-rule='evenodd'>" + ring("") + "</g>"), 64);
  EXPECT_EQ(only_area(sheet + ring("class='c b'")), 64);
  EXPECT_EQ(only_area(sheet + ring("class='b' style='fill-rule:nonzero'")), 100);
}

TEST(Drawing, ANameIsTheLabelElseNameOrTitleElseId) {
  const auto map =
      import_body(tile(0, "inkscape:label='Label' name='n' id='a'", "<title>t</title>") +
                  tile(1, "name=' Name ' id='b'") +
                  tile(2, "id='c'", "<title>\n Two\n words &amp; Zo&#235;</title>") +
                  tile(3, "id='O_x27_Neil'") + tile(4, "id='e' data-name='李雷'") + tile(5));
  EXPECT_THAT(map.names,
              ElementsAre("Label", "Name", "Two words & Zoë", "O'Neil", "李雷", "Place 6"));
}

TEST(Drawing, ANamedGroupIsOnePlaceUnlessItsShapesAreAsWellNamed) {
  const auto map =
      import_body("<g id='Isles'>" + tile(0, "id='rect12'") + tile(2) + "</g>" + "<g id='Europe'>" +
                  tile(4, "id='fr'") + tile(5, "id='de'") + "</g>" + "<g id='g9'>" +
                  tile(7, "id='rect1'") + tile(8, "id='rect2'") + "</g>");
  EXPECT_THAT(map.names, ElementsAre("Isles", "fr", "de", "rect1", "rect2"));
  EXPECT_EQ(area(map.shapes[0]), 200);
  EXPECT_EQ(import_body("<g id='World'>" + tile(0) + tile(1) + "</g>").names.size(), 2);
}

TEST(Drawing, AHiddenLayerIsReadOnlyWhenChosen) {
  const std::string body =
      "<g inkscape:groupmode='layer' inkscape:label='Land' style='display:none'>" +
      tile(0, "id='a'") + tile(1, "id='b' display='none'") +
      "</g><g inkscape:groupmode='layer' inkscape:label='Art'>" + tile(2, "id='c'") +
      tile(3, "id='d' visibility='hidden'") + "</g>";
  EXPECT_THAT(import_body(body).names, ElementsAre("c"));
  EXPECT_THAT(import_body(body, {{"LAND"}}).names, ElementsAre("a"));
}

TEST(Drawing, PassesOverWhatIsNoPlace) {
  const auto map = import_body(
      "<rect id='sea' x='-5' y='-5' width='99' height='99'/><text>Hi</text><image href='a.png'/>"
      "<clipPath>" +
      tile(0) + "</clipPath><marker>" + tile(0) +
      "</marker><filter/><line x2='5'/>"
      "<path id='river' fill='none' d='M0 0L5 9L20 2'/><use href='other.svg#a'/>" +
      tile(0, "id='a' fill='none'") + "<a>" + tile(1, "id='b'") + "</a><switch><foreignObject/>" +
      tile(2, "id='c'") + tile(3) + "</switch>");
  EXPECT_THAT(map.names, ElementsAre("a", "b", "c"));
  EXPECT_THAT(map.findings.errors, IsEmpty());
  EXPECT_THAT(map.findings.warnings,
              ElementsAre(HasSubstr("not in this file"), HasSubstr("'sea' covers")));
}

TEST(Drawing, TheDeclaredEncodingIsUsed) {
  const auto file = [](const std::string& encoding, const std::string& name) {
    return "<?xml version='1.0' encoding = \"" + encoding + "\"?>" +
           svg_of(tile(0, "id='" + name + "'") + "<!--" + std::string(5000, ' ') + "-->");
  };
  EXPECT_EQ(import_bytes(file("Shift_JIS", "\x93\x8C\x8B\x9E")).names.at(0), "東京");
  EXPECT_EQ(import_bytes(file("windows-1252", "\x8Cuvre")).names.at(0), "Œuvre");
  EXPECT_EQ(import_bytes(file("KOI8-R", "\xF5\xC6\xC1")).names.at(0), "Уфа");
  EXPECT_EQ(import_bytes(file("UTF-8", "\x8Cuvre")).names.at(0), "Œuvre");
  EXPECT_THAT([&] { import_bytes(file("runes", "\xEB")); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("cannot be read as runes")));
}

TEST(Drawing, EveryEncodingGivesTheSameNamesAndLines) {
  const std::string latin = "<!DOCTYPE svg [<!ENTITY e SYSTEM 'absent.txt'>]>\r\n<svg>\r\n" +
                            tile(0, "id='Zo\xEB'") + "</svg>";
  std::string utf8, little = "\xFF\xFE", big = "\xFE\xFF";
  for (const char letter : latin) {
    utf8 += letter == '\xEB' ? "ë" : std::string(1, letter);
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  const std::string declaration = "<?xml version='1.0' encoding='ISO-8859-1'?>";
  for (const auto& bytes : {utf8, "\xEF\xBB\xBF" + utf8, little, big, little.substr(2), latin,
                            declaration + latin, declaration + utf8}) {
    const auto map = import_bytes(bytes);
    EXPECT_THAT(map.names, ElementsAre("Zoë"));
    EXPECT_THAT(map.sources, ElementsAre("map.svg:3"));
    EXPECT_EQ(map.findings.warnings.size(), bytes == latin ? 1 : 0);
  }
}

TEST(Drawing, EachUnreadableShapeIsNamedWithItsLine) {
  const auto map = import_body(
      tile(0) + "\n<path id='A' d='M0 0L'/>\n" + tile(1, "id='B' transform='spin(1)'") +
      "\n<circle id='C' r='4 miles'/>\n<path id='D' d='M0 0H1e9V1' transform='scale(1e9)'/>");
  EXPECT_THAT(map.findings.errors,
              ElementsAre(HasSubstr("map.svg:2: 'A' was left out. Its 'd'"),
                          HasSubstr("map.svg:3: 'B' was left out. Its 'transform'"),
                          HasSubstr("map.svg:4: 'C' was left out. Its 'r'"),
                          HasSubstr("map.svg:5: 'D' was left out. A coordinate")));
}

TEST(Drawing, AnUnusableFileIsRefusedWithTheCause) {
  const auto refusal = [](const std::string& bytes) {
    return error_of([&] { import_bytes(bytes); });
  };
  EXPECT_THAT(refusal("<svg>\n<g>\n</svg>"), HasSubstr("map.svg:3: This is not valid XML"));
  EXPECT_THAT(refusal(""), HasSubstr("not valid XML"));
  EXPECT_THAT(refusal("<html/>"), HasSubstr("not SVG"));
  EXPECT_THAT(refusal("\x1F\x8B"), HasSubstr("compressed"));
  EXPECT_THAT(refusal("<svg/>"), HasSubstr("no visible shape"));
}

TEST(Drawing, AFilePastALimitIsRefusedByName) {
  const auto refusal = [](const std::string& body) { return error_of([&] { import_body(body); }); };
  const auto times = [](int count, const std::string& text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
  };
  const auto nested = [&](int depth) {
    return times(depth, "<g>") + tile(0) + times(depth, "</g>");
  };
  EXPECT_EQ(refusal(nested(62)), "(no error)");
  EXPECT_THAT(refusal(times(251, tile(0))), HasSubstr("251 shapes are piled up here"));
  EXPECT_THAT(refusal(nested(63)), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(refusal(nested(50'000)), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(refusal("<g id='a'><use href='#a'/></g>"), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(refusal(times(20'001, "<path d='M0 0H1V1'/>")), HasSubstr("limit is 20000 places"));
  EXPECT_THAT(refusal("<defs><path id='p' d='M0 0" + times(500, "a1 1 0 110 .01") + "'/></defs>" +
                      times(200, "<use href='#p'/>")),
              HasSubstr("limit of 5000000 corners"));
}

}  // namespace
}  // namespace redoubt

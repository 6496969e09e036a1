// Corners of SVG and CSS that decide which shapes show, and where.
#include <gmock/gmock.h>

#include "common/board/layers.hpp"
#include "tests/common/board/tracing.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

Imported beside_two_places(const std::string& more) {
  return import_body(
      "<rect id='Alpha' width='100' height='100'/><rect id='Beta' x='100' width='100' "
      "height='100'/>" +
          more,
      {});
}

TEST(SvgStyles, PutAThirdPlaceInTheRow) {
  const std::string gamma = "<rect id='Gamma' x='200' width='100' height='100' ";
  for (const std::string& third :
       {gamma + "transform='rotate(180)' transform-origin='250 50'/>",
        gamma + "style='transform-box:fill-box;transform-origin:50% 50%' transform='scale(-1)'/>",
        "<g style='transform-box:fill-box;transform-origin:top center;transform:scale(-1,1)'>" +
            gamma + "/></g>",
        std::string("<symbol id='s' style='display:none'><rect width='100' "
                    "height='100'/></symbol><use id='Gamma' x='200' href='#s'/>"),
        "<switch><rect id='German' systemLanguage='de' x='200' width='100' height='100'/>" + gamma +
            "/></switch>",
        "<switch>" + gamma + "systemLanguage='fr, en-GB'/></switch>",
        "<style>.h{display:none !important}</style>" + gamma +
            "class='h' style='display:inline!important'/>"}) {
    const Imported map = beside_two_places(third);
    ASSERT_THAT(map.names, ElementsAre("Alpha", "Beta", "Gamma")) << third;
    EXPECT_NEAR(length(bounds(map.shapes[2]).middle() - Point{250, 50}), 0, 1e-9) << third;
  }
}

TEST(SvgStyles, KeepALineOrAHiddenShapeFromBecomingAPlace) {
  for (const char* third :
       {"<path id='River' d='M0 20L150 80 190 10' style='fill:#000;fill-opacity:0'/>",
        "<path id='River' d='M0 20L150 80 190 10' fill='transparent'/>",
        "<style>.h{display:none !important}</style><rect class='h' style='display:inline' x='200' "
        "width='100' height='100'/>"})
    EXPECT_THAT(beside_two_places(third).names, ElementsAre("Alpha", "Beta")) << third;
}

TEST(SvgStyles, NamespacesMayHaveAnyPrefix) {
  EXPECT_THAT(import_bytes("<a:svg xmlns:a='http://www.w3.org/2000/svg' "
                           "xmlns:b='http://www.inkscape.org/namespaces/inkscape'>\n"
                           "<a:rect id='r' b:label='Alpha' width='9' height='9'/></a:svg>")
                  .names,
              ElementsAre("Alpha"));
}

TEST(SvgLayers, TheLikelyOneIsThatWhoseShapesLieSideBySide) {
  std::string trees;
  for (int tree = 0; tree < 30; ++tree)
    trees += "<circle cy='50' r='2' cx='" + std::to_string(5 + 6 * tree) + "'/>";
  Findings findings;
  const Drawing drawing(svg_of("<g id='Shires'><rect id='A' width='100' height='100'/><rect id='B' "
                               "x='100' width='100' height='100'/></g>"
                               "<g id='Trees'>" +
                               trees + "</g>"),
                        "map.svg", findings);
  EXPECT_TRUE(layer_choices(drawing).beats_whole_drawing);
  EXPECT_EQ(missing_layer(drawing, "Land"),
            "map.svg has no layer 'Land'. Its layers are 'Shires', 'Trees'. The places are likely "
            "on 'Shires'.");
}

}  // namespace
}  // namespace redoubt

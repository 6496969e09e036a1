#include <gmock/gmock.h>

#include "client/platform/desktop/desktop_platform.hpp"
#include "client/ui/kit/ui.hpp"

namespace redoubt {
namespace {

class TypedText : public testing::Test {
 protected:
  void start(std::string with) { editor.focus(1, text = std::move(with)); }

  void apply(FrameInput input) { editor.edit(text, input, true); }

  DesktopPlatform platform;
  TextEditor editor{platform};
  std::string text;
};

TEST_F(TypedText, BackspaceRemovesAWholeCharacterOrWord) {
  start("gg wp 👨‍👩‍👧");
  apply({.keys = {{Key::kEnd}, {Key::kBackspace}}});
  EXPECT_EQ(text, "gg wp ");
  apply({.keys = {{Key::kBackspace, true}}});
  EXPECT_EQ(text, "gg ");
}

TEST_F(TypedText, ReplacesWhatIsSelected) {
  start("Zoë");
  apply({.keys = {{Key::kLeft}, {Key::kRight}, {Key::kEnd, false, true}}});
  apply({.typed = "ed"});
  EXPECT_EQ(text, "Zed");
}

TEST_F(TypedText, FromThePlatformBecomesOneLineAndIsSentBackOnlyIfThatChangedIt) {
  start("");
  apply({.replaced_text = "שלום"});
  editor.note_drawn({}, text);
  EXPECT_EQ(editor.platform_input()->new_text, std::nullopt);
  apply({.replaced_text = "a\nb"});
  editor.note_drawn({}, text);
  EXPECT_EQ(editor.platform_input()->new_text, "a b");
}

TEST(DrawnText, OfAnyScriptIsStillDrawnAfterThousandsOfOtherCharacters) {
  DesktopPlatform platform;
  Ui ui(platform, 1);
  const auto inked_pixels = [&](const std::string& text) {
    ui.begin_frame({640, 480}, ui.now() + 1);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    ui.fonts().font(Type::kBody)->draw(list, {}, theme::kText, text, 600);
    const auto& image = *static_cast<const Texture*>(list.CmdBuffer[0].TextureId);
    ui.end_frame();
    return std::ranges::count_if(image.pixels,
                                 [](ImU32 pixel) { return pixel >> IM_COL32_A_SHIFT > 0; });
  };
  const auto hebrew = inked_pixels("שלום");
  EXPECT_GT(hebrew, 50);
  for (int block = 0; block < 32; ++block) {
    std::string han;
    for (int last = 0; last < 64; ++last)
      han += {'\xE5', static_cast<char>(0x80 + block), static_cast<char>(0x80 + last)};
    inked_pixels(han);
  }
  EXPECT_GT(inked_pixels("مرحبا"), 50);
  EXPECT_EQ(inked_pixels("שלום"), hebrew);
}

TEST(DrawnText, IsNeverWrappedInsideANumber) {
  DesktopPlatform platform;
  Ui ui(platform, 1);
  ui.begin_frame({100, 100}, 0);
  const Font& font = *ui.fonts().font(Type::kBody);
  const float room = font.measure("you lose 0.", 0).x + 1;
  EXPECT_EQ(font.measure("you lose 0.7", room).x, font.measure("you lose", 0).x);
}

}  // namespace
}  // namespace redoubt

#include <gmock/gmock.h>

#include "server/push/push_crypto.hpp"
#include "server/push/push_services.hpp"
#include "tests/support/errors.hpp"

namespace redoubt {
namespace {

/// From section 5 of RFC 8291.
PushSubscription example_subscription() {
  return {"",
          "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
          "BTBZMqHH6r4Tts7J_aSIgg"};
}

TEST(PushMessage, IsThatOfTheExampleInRfc8291) {
  Digest key{};
  std::ranges::copy(from_base64url("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"), key.begin());
  EXPECT_EQ(
      to_base64url(encrypt_push(example_subscription(), "When I grow up, I want to be a watermelon",
                                key, from_base64url("DGv6ra1nlYgDCS1FRnbzlw"))),
      "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"
      "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_"
      "yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

TEST(PushKeys, AreSoundOnlyOnTheCurveAndAtTheirLength) {
  PushSubscription subscription = example_subscription();
  subscription.auth += "==";
  EXPECT_TRUE(has_sound_keys(subscription));
  subscription.p256dh[9] = 'A';
  EXPECT_FALSE(has_sound_keys(subscription));
  EXPECT_FALSE(has_sound_keys({"", example_subscription().p256dh, "BTBZ"}));
  EXPECT_FALSE(has_sound_keys({"", "not base64", example_subscription().auth}));
}

TEST(PushServices, MatchAWholeOriginOrTheNamesUnderIt) {
  PushServices services;
  services.add("HTTPS://Push.Example/");
  services.add("https://*.many.example");
  for (const char* endpoint :
       {"https://push.example/a?b=%2B", "https://push.example:443/a", "https://a.b.many.example/c"})
    EXPECT_TRUE(services.find(endpoint)) << endpoint;
  for (const char* endpoint :
       {"http://push.example/a", "https://push.example:8443/a",
        "https://push.example.other.example/", "https://push.example@other.example/",
        "https://other.example/push.example", "https://other.example#.many.example/",
        "https://other.example?.many.example", "https://notmany.example/",
        "https://push.example/a\r\nHost: b", ""})
    EXPECT_FALSE(services.find(endpoint)) << endpoint;
  EXPECT_THAT(error_of([&] { services.add("push.example"); }),
              testing::HasSubstr("is not an origin"));
}

}  // namespace
}  // namespace redoubt

#include "common/view/event.hpp"

#include <gtest/gtest.h>

#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

Lexicon lexicon_with(const std::string& wording) {
  pb::Catalogue catalogue;
  catalogue.add_sides()->set_name("West");
  catalogue.add_kinds()->set_name("Bomber");
  catalogue.add_trays()->set_name("Staging");
  catalogue.add_events()->set_wording(wording);
  pb::Board board;
  board.add_places()->set_name("Denver");
  return {catalogue, board};
}

TEST(Lexicon, FillsAWordingWithNames) {
  const auto lexicon = lexicon_with("{0:side} {0:kind}: {1:place} to {0:place}, {2} left.");
  EXPECT_EQ(lexicon.describe({0, {0, 1, -3}}), "West Bomber: Staging to Denver, -3 left.");
  EXPECT_EQ(lexicon.argument({0, {0, 1, -3}}, "place"), 1);
}

TEST(Lexicon, APlayersTextIsNeverReadAsAWording) {
  EXPECT_EQ(lexicon_with("said {text}").describe({.arguments = {0}, .text = "{0:side}"}),
            "said {0:side}");
}

TEST(Lexicon, WhatItCannotNameIsAQuestionMark) {
  EXPECT_EQ(lexicon_with("{0:side} {5} {").describe({0, {9}}), "? ? {");
  EXPECT_EQ(lexicon_with("x").describe({7}), "?");
}

}  // namespace
}  // namespace redoubt

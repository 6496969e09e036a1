#include "common/view/event.hpp"

#include <gtest/gtest.h>

#include "common/view/view.hpp"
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

TEST(Lexicon, CallsATileByItsRegionOrItsTerrainAsAViewHasThem) {
  pb::Catalogue catalogue;
  catalogue.set_secret_map(true);
  catalogue.add_marks()->set_name("Water");
  catalogue.add_events()->set_wording("{0:place}");
  pb::Board board;
  board.mutable_grid();
  for (const char* name : {"A1", "B1", "C1", "D1"}) board.add_places()->set_name(name);
  const Lexicon lexicon(catalogue, board);
  const View view{{{.id = PlaceId{0}, .region = 7},
                   {.id = PlaceId{1}, .region = 7, .traits = Traits({{"name", 0, "Ash"}})},
                   {.id = PlaceId{2}, .terrain = 1}}};
  EXPECT_EQ(lexicon.describe({0, {0}}, &view), "Ash");
  EXPECT_EQ(lexicon.describe({0, {2}}, &view), "Water");
  EXPECT_EQ(lexicon.describe({0, {3}}, &view), "unexplored land");
  EXPECT_EQ(lexicon.describe({0, {0}}), "A1");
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

#include "server/rules/graph.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"

namespace redoubt {

Graph::Graph(const pb::Board& board) {
  for (const pb::BoardPlace& place : board.places()) {
    for (const std::uint32_t link : place.links()) {
      if (link >= static_cast<std::uint32_t>(board.places_size()) || link == size()) {
        throw InputError(fmt::format("On the board '{}', {} has a link to no other place.",
                                     printable(board.name()), printable(place.name())));
      }
      links_.push_back(PlaceId{link});
    }
    std::ranges::sort(std::span(links_).subspan(starts_.back()));
    starts_.push_back(links_.size());
  }
  constexpr std::size_t kFewPlaces = 256;
  if (size() > kFewPlaces) return;
  linked_.assign(size(), PlaceSet(size()));
  for (const PlaceId place : places()) {
    for (const PlaceId next : links(place)) linked_[place].add(next);
  }
}

bool Graph::linked(PlaceId from, PlaceId to) const {
  return std::ranges::binary_search(links(from), to);
}

PlaceSet Graph::around(const PlaceSet& places) const {
  PlaceSet wider = places;
  if (!linked_.empty()) {
    for (const PlaceId place : places) wider |= linked_[place];
    return wider;
  }
  for (const PlaceId place : places) {
    for (const PlaceId next : links(place)) wider.add(next);
  }
  return wider;
}

PlaceSet Graph::joined(const PlaceSet& sources, const PlaceSet& through) const {
  PlaceSet reached = sources;
  for (PlaceSet edge = sources; !edge.empty(); reached |= edge) {
    edge = (around(edge) & through) - reached;
  }
  return reached;
}

IdVector<PlaceId, int> Graph::distances(const PlaceSet& sources, const PlaceSet& through) const {
  IdVector<PlaceId, int> distance(size(), kUnreachable);
  PlaceSet left = through;
  int links = 0;
  for (PlaceSet edge = sources; !edge.empty(); edge = around(edge) & left, ++links) {
    for (const PlaceId place : edge) distance[place] = links;
    left -= edge;
  }
  return distance;
}

}  // namespace redoubt

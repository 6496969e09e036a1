#include "common/board/board_links.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

namespace redoubt {
namespace {

using LinkSets = std::vector<std::set<std::uint32_t>>;

LinkSets links_at_borders(const pb::Board& board, const Borders& borders) {
  const auto zone = [&](std::uint32_t place) -> const std::string& {
    return board.places(static_cast<int>(place)).zone();
  };
  LinkSets links(borders.neighbours.size());
  for (std::uint32_t from = 0; from < links.size(); ++from) {
    for (const std::uint32_t to : borders.neighbours[from]) {
      const bool rivals = !zone(from).empty() && !zone(to).empty() && zone(from) != zone(to);
      if (!rivals) links[from].insert(to);
    }
  }
  return links;
}

LinkSets listed_links(std::span<const Listing> neighbours, const NameList& names,
                      Findings& findings) {
  LinkSets links(names.names().size());
  for (const Listing& listing : neighbours) {
    const auto from = names.find(listing.key);
    if (!from) names.report_unknown("place", listing.key, listing.where, findings);
    for (const std::string& name : listing.names) {
      const auto to = names.find(name);
      if (!to) names.report_unknown("place", name, listing.where, findings);
      if (to && to == from)
        findings.error(listing.where, fmt::format("'{}' cannot link to itself.", name));
      if (!from || !to || from == to) continue;
      links[*from].insert(*to);
      links[*to].insert(*from);
    }
  }
  return links;
}

/// Returns where each pair is edited. A doubtful border may be removed though it is no link.
std::map<ShapePair, std::string> apply_edits(LinkSets& links, const NameList& names,
                                             std::span<const LinkEdit> edits,
                                             std::span<const ShapePair> doubtful,
                                             Findings& findings) {
  std::map<ShapePair, std::string> edited;
  for (const LinkEdit& edit : edits) {
    const auto from = names.find(edit.from);
    const auto to = names.find(edit.to);
    if (!from) names.report_unknown("place", edit.from, edit.where, findings);
    if (!to) names.report_unknown("place", edit.to, edit.where, findings);
    if (!from || !to) continue;
    if (from == to) {
      findings.error(edit.where, fmt::format("'{}' cannot link to itself.", edit.from));
      continue;
    }
    const std::string pair = fmt::format("'{}' and '{}'", edit.from, edit.to);
    if (const auto [first, fresh] = edited.emplace(std::minmax(*from, *to), edit.where); !fresh) {
      findings.error(edit.where,
                     fmt::format("The link of {} is also changed at {}.", pair, first->second));
      continue;
    }
    const bool was_linked = links[*from].erase(*to) + links[*to].erase(*from) > 0;
    if (edit.kind == LinkEdit::Kind::kRemove) {
      if (!was_linked && !std::ranges::binary_search(doubtful, ShapePair(std::minmax(*from, *to))))
        findings.warn(edit.where, pair + " have no link to remove.");
      continue;
    }
    links[*from].insert(*to);
    if (edit.kind == LinkEdit::Kind::kAdd) links[*to].insert(*from);
  }
  return edited;
}

/// Groups of places that are joined by links in either direction.
std::vector<std::vector<std::uint32_t>> joined_groups(const LinkSets& links) {
  LinkSets both_ways = links;
  for (std::uint32_t from = 0; from < links.size(); ++from) {
    for (const std::uint32_t to : links[from]) both_ways[to].insert(from);
  }
  std::vector<std::vector<std::uint32_t>> groups;
  std::vector<bool> seen(links.size());
  for (std::uint32_t first = 0; first < links.size(); ++first) {
    if (seen[first]) continue;
    seen[first] = true;
    std::vector<std::uint32_t> group{first};
    for (std::size_t next = 0; next < group.size(); ++next) {
      for (const std::uint32_t to : both_ways[group[next]]) {
        if (!seen[to]) group.push_back(to);
        seen[to] = true;
      }
    }
    groups.push_back(std::move(group));
  }
  return groups;
}

}  // namespace

void check_reach(const pb::Board& board, const TracedPlaces& traced, Findings& findings) {
  LinkSets links;
  for (const pb::BoardPlace& place : board.places())
    links.emplace_back(place.links().begin(), place.links().end());
  const auto groups = joined_groups(links);
  const auto& mainland = *std::ranges::max_element(groups, {}, &std::vector<std::uint32_t>::size);
  for (const auto& group : groups) {
    if (&group == &mainland) continue;
    const std::string others =
        group.size() > 1 ? fmt::format(" and {} more joined to it", group.size() - 1) : "";
    findings.error(
        traced.sources[group.front()],
        fmt::format("'{}'{} cannot be reached from '{}'. Add a link under [links], or list "
                    "it under 'leave_out'.",
                    traced.names[group.front()], others, traced.names[mainland.front()]));
  }
  std::vector<bool> entered(links.size());
  for (const auto& targets : links) {
    for (const std::uint32_t to : targets) entered[to] = true;
  }
  for (int place = 0; place < board.places_size(); ++place) {
    if (entered[place] || links[place].empty() || !board.places(place).zone().empty()) continue;
    findings.warn(traced.sources[place],
                  fmt::format("Every link of '{}' leads away from it.", traced.names[place]));
  }
}

void link_places(pb::Board& board, const TracedPlaces& traced, const NameList& names,
                 const BoardSheet& sheet, Findings& findings) {
  LinkSets links = sheet.neighbours ? listed_links(*sheet.neighbours, names, findings)
                                    : links_at_borders(board, traced.borders);
  const auto edited = apply_edits(links, names, sheet.links, traced.borders.doubtful, findings);
  for (const ShapePair& pair : traced.borders.doubtful) {
    if (!edited.contains(pair)) warn_of_doubt(traced, pair, findings);
  }
  for (int place = 0; place < board.places_size(); ++place) {
    for (const std::uint32_t to : links[place]) board.mutable_places(place)->add_links(to);
  }
}

}  // namespace redoubt

#include "client/link/public_matches.hpp"

#include <algorithm>

namespace redoubt {

PublicMatches::Source::Source(PublicMatches& list, std::optional<NodeNumber> number)
    : node(number),
      link(list.loop_, node ? at_node(list.server_, *node) : list.server_, list.on_change_) {}

PublicMatches::PublicMatches(EventLoop& loop, ServerUrl server, std::function<void()> on_change,
                             Milliseconds refresh)
    : loop_(loop),
      server_(std::move(server)),
      on_change_(std::move(on_change)),
      front_(std::make_unique<Source>(*this, std::nullopt)),
      timer_(loop) {
  ask(*front_);
  timer_.every(refresh, [this] { ask_again(); });
}

void PublicMatches::ask(Source& source) {
  pb::ClientFrame frame;
  frame.mutable_list_matches()->set_player_key(server_.player_key);
  source.link.ask(std::move(frame), [this, &source](const pb::ServerFrame& reply) {
    const pb::Welcome& welcome = source.link.welcome();
    source.answer = reply.matches();
    source.has_failed = !reply.has_matches() || (source.node && *source.node != welcome.node());
    while (nodes_.size() < std::min(welcome.nodes(), kMostNodes))
      ask(nodes_.emplace_back(*this, static_cast<NodeNumber>(nodes_.size())));
    on_change_();
  });
}

void PublicMatches::ask_again() {
  if (!nodes_.empty()) front_.reset();
  if (front_ && front_->link.is_idle()) ask(*front_);
  for (Source& source : nodes_) {
    if (source.link.is_idle()) {
      ask(source);
    } else if (!std::exchange(source.has_failed, true)) {
      on_change_();
    }
  }
}

std::vector<PublicMatches::Entry> PublicMatches::entries() const {
  std::vector<Entry> all;
  const auto add = [&](const Source& source) {
    if (!source.answer || source.is_silent()) return;
    for (const pb::MatchInfo& match : source.answer->matches())
      all.push_back({match, link_to_match(server_, source.node, match.code())});
  };
  if (nodes_.empty()) add(*front_);
  std::ranges::for_each(nodes_, add);
  std::ranges::stable_partition(
      all, [](const Entry& entry) { return entry.match.phase() == pb::MatchInfo::LOBBY; });
  return all;
}

std::vector<NodeNumber> PublicMatches::silent_nodes() const {
  std::vector<NodeNumber> silent;
  for (NodeNumber node = 0; node < nodes_.size(); ++node) {
    if (nodes_[node].is_silent()) silent.push_back(node);
  }
  return silent;
}

bool PublicMatches::is_asking() const {
  const auto is_awaited = [](const Source& each) { return !each.answer && !each.is_silent(); };
  return nodes_.empty() ? is_awaited(*front_) : std::ranges::any_of(nodes_, is_awaited);
}

}  // namespace redoubt

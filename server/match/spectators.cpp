#include "server/match/spectators.hpp"

#include "common/base/text.hpp"
#include "server/match/chat.hpp"
#include "server/match/seating.hpp"

namespace redoubt {

std::optional<Refusal> Spectators::name(ConnectionId connection, const std::string& address,
                                        const std::string& name) {
  auto refusal = name_refusal(trimmed(name));
  if (!refusal) refusal = count_request(address);
  if (!refusal) names_[connection] = trimmed(name);
  return refusal;
}

std::optional<Refusal> Spectators::say(ConnectionId connection, const std::string& address,
                                       const pb::Say& request) {
  const auto speaker = names_.find(connection);
  if (speaker == names_.end())
    return Refusal{refusal_code::kNotSeated, "A spectator needs a name to talk."};
  auto refusal = text_refusal(trimmed(request.text()));
  if (!refusal) refusal = count_request(address);
  if (refusal) return refusal;
  pb::ServerFrame frame;
  pb::ChatLine& line = *frame.mutable_chat();
  line.set_name(speaker->second);
  line.set_text(std::string(trimmed(request.text())));
  line.set_at(ports_.now());
  line.set_by_spectator(true);
  constexpr std::size_t kLinesKept = 30;
  if (lines_.size() == kLinesKept) lines_.pop_front();
  lines_.push_back(line);
  for (const auto& [listener, name] : names_) ports_.send(listener, frame);
  return std::nullopt;
}

void Spectators::add_lines(ConnectionId connection, pb::ChatLog& log) const {
  if (!names_.contains(connection) || lines_.empty()) return;
  std::vector<pb::ChatLine> all(log.lines().begin(), log.lines().end());
  for (const pb::ChatLine& line : lines_) {
    const auto is_later = [&](const pb::ChatLine& each) { return each.at() > line.at(); };
    all.insert(std::ranges::find_if(all, is_later), line);
  }
  log.mutable_lines()->Assign(all.begin(), all.end());
}

std::vector<std::string> Spectators::names() const {
  constexpr std::size_t kMostListed = 50;
  std::vector<std::string> names;
  for (auto each = names_.begin(); each != names_.end() && names.size() < kMostListed; ++each)
    names.push_back(each->second);
  return names;
}

std::optional<Refusal> Spectators::count_request(const std::string& address) {
  const std::chrono::milliseconds now(ports_.uptime());
  if (!limiter_.allows(address, now)) return too_fast();
  limiter_.charge(address, now);
  return std::nullopt;
}

}  // namespace redoubt

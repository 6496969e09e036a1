#include "server/library/sample.hpp"

#include "common/base/files.hpp"
#include "common/protocol/refusal_codes.hpp"
#include "common/view/wire.hpp"
#include "server/library/board_ruleset.hpp"

namespace redoubt {

void describe_offer(const std::string& board, const Ruleset& ruleset, pb::Games::Offer& out) {
  out.set_board(board);
  out.set_board_name(ruleset.edition->board->name());
  out.set_board_about(ruleset.edition->board->about());
  out.set_board_hash(ruleset.edition->board_hash);
  *out.mutable_catalogue() = ruleset.catalogue();
}

OrRefusal<SampleMatch> sample_of(const Library::Offer& offer, const Settings& settings) try {
  const Ruleset& usual = *offer.usual;
  SampleMatch made{with_pictures(
      {usual.entry,
       offer.is_generated ? generated_edition(usual.entry, usual.edition->data, settings)
                          : usual.edition,
       settings},
      usual.catalogue().pictures())};
  describe_offer(offer.board, *made.ruleset, *made.sample.mutable_offer());
  // A drawn map is the same under any dice, so its secrets must stay out of a sample too.
  made.sample.set_is_like(offer.is_generated && made.ruleset->catalogue().secret_map());
  Dice dice(random_digest());
  const View view = made.ruleset->rules->setup(dice).state->present(
      made.sample.is_like() ? kReferee : kSpectator);
  to_wire(view.places, *made.sample.mutable_view()->mutable_places());
  to_wire(view.pieces, *made.sample.mutable_view()->mutable_pieces());
  return made;
} catch (const InputError& error) {
  return tl::unexpected(Refusal{refusal_code::kBadSetting, error.what()});
}

}  // namespace redoubt

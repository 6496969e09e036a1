// An admin's repairs of a match, as proposals to the commit pipeline. Each restarts the clock.
#pragma once

#include "server/match/commit_pipeline.hpp"

namespace redoubt {

/// Brings back the position after `step`, as a further step. If the match cannot be loaded, that
/// takes the place of those after `step`.
OrRefusal<Change> rewind_match(const CommitPipeline& pipeline, MatchPorts& ports,
                               std::int64_t step);

/// Lets a match that was set aside go on from where it stopped.
OrRefusal<Change> revive_match(const CommitPipeline& pipeline, MatchPorts& ports);

}  // namespace redoubt

// Writes the rows of a match, inside the caller's transaction. Only this folder includes it.
#pragma once

#include "server/match/records.hpp"

namespace redoubt {

class Statements;

/// The edition, and the names that the views give its numbers. Rows that exist are kept.
void write_edition(Statements& sql, const Ruleset& ruleset);

/// Adds or updates the match and its seats. The edition must be stored already.
void write_header(Statements& sql, const Ruleset& ruleset, const Header& header);

void write_step(Statements& sql, const std::string& code, const StepRecord& step);
void write_chat(Statements& sql, const std::string& code, const ChatRecord& line);

void edit_chat(Statements& sql, const std::string& code, const ChatEdit& edit);
void write_draft(Statements& sql, const std::string& code, const KeptDraft& draft);
/// It does nothing unless the match is finished and has no result yet.
void write_result(Statements& sql, const Ruleset& ruleset, const std::string& code,
                  const Result& result);

}  // namespace redoubt

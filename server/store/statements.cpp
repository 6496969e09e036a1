#include "server/store/statements.hpp"

#include <algorithm>

#include "server/rules/save.hpp"

namespace redoubt {

Digest Query::digest(const char* column) const {
  const std::string bytes = text(column);
  Digest digest;
  if (bytes.size() != digest.size()) throw DamagedSave("A stored hash has the wrong length.");
  std::ranges::copy(bytes, digest.begin());
  return digest;
}

std::vector<std::string> Query::all(const char* column) {
  std::vector<std::string> values;
  while (next()) values.push_back(text(column));
  return values;
}

void Statements::bind(SQLite::Statement& statement, int index, std::int64_t number) {
  statement.bind(index, number);
}

void Statements::bind(SQLite::Statement& statement, int index, const std::string& text) {
  statement.bind(index, text);
}

void Statements::bind(SQLite::Statement& statement, int index, Blob blob) {
  statement.bind(index, static_cast<const void*>(blob.bytes.data()),
                 static_cast<int>(blob.bytes.size()));
}

void Statements::bind(SQLite::Statement& statement, int index, const Digest& digest) {
  bind(statement, index, Blob{bytes_of(digest)});
}

}  // namespace redoubt

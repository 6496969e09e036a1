// A connection that prepares each statement once, and binds and reads the store's types.
// Only this folder includes it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include <SQLiteCpp/SQLiteCpp.h>

#include "common/base/digest.hpp"

namespace redoubt {

/// A statement that is running. It is reset at the end, so that no read outlives its use.
class Query {
 public:
  explicit Query(SQLite::Statement& statement) : statement_(statement) {}
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;
  ~Query() { statement_.tryReset(); }

  bool next() { return statement_.executeStep(); }

  // Each reads the named column of the current row.
  bool is_null(const char* column) const { return statement_.isColumnNull(column); }
  std::string text(const char* column) const { return statement_.getColumn(column).getString(); }

  template <class Number = std::int64_t>
  Number number(const char* column) const {
    return static_cast<Number>(statement_.getColumn(column).getInt64());
  }

  /// Throws DamagedSave for anything but 32 bytes.
  Digest digest(const char* column) const;

  /// The named column of all the remaining rows.
  std::vector<std::string> all(const char* column);

 private:
  SQLite::Statement& statement_;
};

/// Bytes to store as a BLOB.
struct Blob {
  std::string_view bytes;
};

class Statements {
 public:
  explicit Statements(std::unique_ptr<SQLite::Database> database)
      : database_(std::move(database)) {}

  SQLite::Database& database() { return *database_; }

  /// `sql` must be a literal, since its address names the prepared statement.
  template <class... Value>
  Query query(const char* sql, const Value&... values) {
    SQLite::Statement& statement = prepared_.try_emplace(sql, *database_, sql).first->second;
    [[maybe_unused]] int index = 0;
    (bind(statement, ++index, values), ...);
    return Query(statement);
  }

  template <class... Value>
  void run(const char* sql, const Value&... values) {
    query(sql, values...).next();
  }

 private:
  static void bind(SQLite::Statement& statement, int index, std::int64_t number);
  static void bind(SQLite::Statement& statement, int index, const std::string& text);
  static void bind(SQLite::Statement& statement, int index, Blob blob);
  static void bind(SQLite::Statement& statement, int index, const Digest& digest);

  template <class Value>
  static void bind(SQLite::Statement& statement, int index, const std::optional<Value>& value) {
    if (value) {
      bind(statement, index, *value);
    } else {
      statement.bind(index);
    }
  }

  std::unique_ptr<SQLite::Database> database_;
  std::map<const char*, SQLite::Statement> prepared_;
};

}  // namespace redoubt

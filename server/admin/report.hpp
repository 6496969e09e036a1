// Results as tables for people or as JSON for scripts.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json.hpp>

namespace redoubt {

using Report = nlohmann::ordered_json;

/// On one line.
void print_json(const Report& report);

/// `rows` are objects with the same keys, which become the headings. Text is made safe to print.
void print_table(const Report& rows);

}  // namespace redoubt

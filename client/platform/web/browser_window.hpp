// Gives an application to the page, which then passes it events and asks it for frames.
#pragma once

#include <string>

#include "client/platform/application.hpp"

namespace redoubt {

/// The address that the page was opened at, with any secrets.
std::string opening_link();

/// Whether a program that drives the browser has asked for landmarks.
bool wants_landmarks();

/// Returns at once. The application must last as long as the page does.
void run_in_page(Application& application);

/// Has the page say that the client could not start.
void report_failure(const std::string& cause);

}  // namespace redoubt

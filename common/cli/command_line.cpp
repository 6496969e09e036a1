#include "common/cli/command_line.hpp"

#include <algorithm>
#include <cmath>
#include <iostream>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "common/base/version.hpp"
#include "common/system/console.hpp"

namespace redoubt {

Arguments Arguments::subcommand(const std::string& name, const std::string& about,
                                std::function<int()> job) {
  if (app_.get_parent() == nullptr) app_.require_subcommand(chosen_ ? 0 : 1, 1);
  CLI::App& command = *app_.add_subcommand(name, about);
  command.fallthrough();
  if (job) {
    command.callback([&chosen = chosen_, job = std::move(job)] { chosen = job; });
  } else {
    command.require_subcommand(1);
  }
  return {command, chosen_};
}

void Arguments::required(const std::string& name, std::string& value, const std::string& help) {
  app_.add_option(name, value, help)->required();
}

void Arguments::text(const std::string& name, std::string& value, const std::string& help) {
  app_.add_option(name, value, help)->capture_default_str();
}

void Arguments::text(const std::string& name, std::optional<std::string>& value,
                     const std::string& form, const std::string& help) {
  app_.add_option_function<std::string>(
          name, [&value](const auto& given) { value = given; }, help)
      ->type_name(form);
}

void Arguments::number(const std::string& name, std::int64_t& value, std::int64_t least,
                       std::int64_t most, const std::string& help) {
  app_.add_option(name, value, help)
      ->check(CLI::Range(least, most).description(""))
      ->capture_default_str();
}

void Arguments::number(const std::string& name, double& value, double least, double most,
                       const std::string& help) {
  app_.add_option(name, value, help)
      ->check(CLI::Range(least, most).description(""))
      ->capture_default_str();
}

void Arguments::amount(const std::string& name, std::optional<double>& value,
                       const std::string& help) {
  app_.add_option(name, value, help)->check([](const std::string& text) -> std::string {
    double given = 0;
    const bool valid = CLI::detail::lexical_cast(text, given) && std::isfinite(given) && given >= 0;
    return valid ? "" : "it must be a number, 0 or more";
  });
}

void Arguments::texts(const std::string& name, std::vector<std::string>& values,
                      const std::string& help) {
  app_.add_option(name, values, help)->allow_extra_args(false);
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
  app_.add_flag(name, value, help);
}

CommandLine::CommandLine(const std::string& program, const std::string& about,
                         const std::string& examples, std::function<int()> job)
    : app_(std::make_unique<CLI::App>(about, program)), job_(std::move(job)) {
  app_->footer("Examples:\n" + examples);
  app_->set_version_flag("--version", fmt::format("{} {}", program, product_version()));
}

CommandLine::~CommandLine() = default;

std::string CommandLine::help() const { return app_->help(); }

int CommandLine::run(int argc, const char* const* argv) {
  return run({argv + std::min(argc, 1), argv + argc}, std::cout, std::cerr);
}

int CommandLine::run(std::vector<std::string> arguments, std::ostream& out, std::ostream& log) {
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back.
    app_->parse(arguments);
  } catch (const CLI::ParseError& error) {
    return app_->exit(error, out, log) == 0 ? kSucceeded : kBadUsage;
  }
  return job_();
}

int exit_code_of(const std::function<int()>& program) noexcept {
  try {
    prepare_console();
    return program();
  } catch (const std::exception& error) {
    report_fatal_error(error.what());
    return dynamic_cast<const UsageError*>(&error) != nullptr ? kBadUsage : kFailed;
  }
}

}  // namespace redoubt

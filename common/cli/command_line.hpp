// What every program's command line has in common: --help with examples, --version, errors on
// stderr, and the exit codes. It hides CLI11, which is slow to compile.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace redoubt {

inline constexpr int kSucceeded = 0;
inline constexpr int kFailed = 1;
inline constexpr int kBadUsage = 2;

/// Ends the program with kBadUsage. Any other exception ends it with kFailed.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The program, or one of its subcommands. A `name` without dashes is a positional argument.
class Arguments {
 public:
  /// Options of the program may also follow the subcommand.
  Arguments subcommand(const std::string& name, const std::string& about, std::function<int()> job);

  void required(const std::string& name, std::string& value, const std::string& help);
  void text(const std::string& name, std::string& value, const std::string& help);
  void text(const std::string& name, std::optional<std::string>& value, const std::string& form,
            const std::string& help);
  void number(const std::string& name, std::int64_t& value, std::int64_t least, std::int64_t most,
              const std::string& help);
  void number(const std::string& name, double& value, double least, double most,
              const std::string& help);
  /// Any finite number from 0 up.
  void amount(const std::string& name, std::optional<double>& value, const std::string& help);
  /// An option that may be repeated.
  void texts(const std::string& name, std::vector<std::string>& values, const std::string& help);
  void flag(const std::string& name, bool& value, const std::string& help);

 private:
  friend class CommandLine;
  Arguments(CLI::App& app, std::function<int()>& chosen) : app_(app), chosen_(chosen) {}

  CLI::App& app_;
  std::function<int()>& chosen_;
};

class CommandLine {
 public:
  /// `job` is run when no subcommand is given. Without one, a subcommand is required.
  CommandLine(const std::string& program, const std::string& about, const std::string& examples,
              std::function<int()> job = {});
  ~CommandLine();

  Arguments arguments() { return {*app_, job_}; }

  std::string help() const;

  /// Parses, runs the chosen job, and returns the exit code.
  int run(int argc, const char* const* argv);

  /// The same for the arguments after the program's name. Help goes to `out`, errors to `log`.
  int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& log);

 private:
  std::unique_ptr<CLI::App> app_;
  std::function<int()> job_;
};

/// For `main`: gives what `program` returns, or reports what it throws.
int exit_code_of(const std::function<int()>& program) noexcept;

}  // namespace redoubt

#include "common/system/child_process.hpp"

#include <csignal>

#include "common/system/windows/win32.hpp"

namespace redoubt {
namespace {

/// A program splits its own command line. Backslashes are doubled only before a quote.
std::wstring command_line_of(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return to_wide(line);
}

/// With no path, the child has no such stream.
Handle inherited_output(const std::filesystem::path& path) {
  if (path.empty()) return owned(nullptr);
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  Handle file = owned(CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, &inherited, CREATE_ALWAYS,
                                  FILE_ATTRIBUTE_NORMAL, nullptr));
  if (!file) throw std::system_error(last_error(), path.string());
  return file;
}

/// Windows ends what is in it when its handle is closed, as it is when this process ends. The
/// programs that a child starts are not in it.
Handle new_job() {
  Handle job = owned(CreateJobObjectW(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
  return job;
}

}  // namespace

void start_detached(std::vector<std::string> command) {
  std::wstring line = command_line_of(command);
  STARTUPINFOW start{.cb = sizeof start};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                     nullptr, &start, &started) == 0)
    throw std::system_error(last_error(), "Cannot run " + command[0]);
  CloseHandle(started.hThread);
  CloseHandle(started.hProcess);
}

ChildProcess::ChildProcess(const Launch& launch) : job_(new_job()) {
  std::wstring line = command_line_of(launch.command);
  std::wstring environment;
  for (const std::string& entry : launch.environment()) environment.append(to_wide(entry)) += L'\0';
  const Handle output = inherited_output(launch.output);
  const Handle errors = inherited_output(launch.errors);
  STARTUPINFOW start{.cb = sizeof start,
                     .dwFlags = STARTF_USESTDHANDLES,
                     .hStdOutput = output.get(),
                     .hStdError = errors.get()};
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                     CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT,
                     environment.data(), nullptr, &start, &started) == 0) {
    exit_code_ = 127;
    return;
  }
  id_ = static_cast<int>(started.dwProcessId);
  process_ = owned(started.hProcess);
  AssignProcessToJobObject(job_.get(), process_.get());
  ResumeThread(owned(started.hThread).get());
}

ChildProcess::~ChildProcess() {
  signal(SIGTERM);
  wait(std::chrono::seconds(5));
}

void ChildProcess::signal(int number) {
  if (!wait()) TerminateProcess(process_.get(), static_cast<UINT>(128 + number));
}

std::optional<int> ChildProcess::wait(std::chrono::milliseconds limit) {
  DWORD code = 0;
  if (!exit_code_ &&
      WaitForSingleObject(process_.get(), static_cast<DWORD>(limit.count())) == WAIT_OBJECT_0 &&
      GetExitCodeProcess(process_.get(), &code) != 0) {
    exit_code_ = static_cast<int>(code);
  }
  return exit_code_;
}

}  // namespace redoubt

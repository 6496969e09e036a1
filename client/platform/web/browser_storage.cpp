#include "client/platform/web/browser_storage.hpp"

#include <utility>

#include "common/base/files.hpp"

namespace redoubt {
namespace {

JsValue value_or_throw(const JsValue& result) {
  if (result["error"].isString()) throw InputError(result["error"].as<std::string>());
  return result["value"];
}

}  // namespace

BrowserStorage::BrowserStorage(const std::string& folder, bool is_lasting)
    : store_(page().call<JsValue>("storage", folder, is_lasting)) {}

std::vector<std::string> BrowserStorage::names() const {
  return emscripten::vecFromJSArray<std::string>(value_or_throw(store_.call<JsValue>("names")));
}

std::optional<std::string> BrowserStorage::read(const std::string& name) const {
  const JsValue text = value_or_throw(store_.call<JsValue>("read", name));
  return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
}

void BrowserStorage::write(const std::string& name, std::string_view text) const {
  value_or_throw(store_.call<JsValue>("write", name, std::string(text)));
}

void BrowserStorage::remove(const std::string& name) const {
  value_or_throw(store_.call<JsValue>("remove", name));
}

std::string BrowserStorage::describe(const std::string& name) const {
  return "This browser's " + name;
}

/// At once, so that nothing is left unsaved when the tab closes.
std::future<void> BrowserStorage::in_background(std::function<void()> work) const {
  std::packaged_task<void()> task(std::move(work));
  task();
  return task.get_future();
}

}  // namespace redoubt

// The page's own code, in page/, and the way that it calls back.
#pragma once

#include <functional>

#include <emscripten/bind.h>
#include <emscripten/val.h>

namespace redoubt {

using JsValue = emscripten::val;

/// The object that page.js passes in.
inline JsValue page() { return JsValue::module_property("page"); }

/// JavaScript runs it with `call(value)`, and must `delete` it when it has done.
struct JsCallback {
  std::function<void(const JsValue&)> work;
  void call(const JsValue& value) const { work(value); }
};

}  // namespace redoubt

// Imports SVG written in a test.
#pragma once

#include <string>

#include "common/board/traced_places.hpp"

namespace redoubt {

inline std::string svg_of(const std::string& body, const std::string& attributes = "") {
  return "<svg xmlns='http://www.w3.org/2000/svg' " + attributes + ">" + body + "</svg>";
}

struct Imported : TracedPlaces {
  Findings findings;
};

inline Imported import_bytes(std::string_view bytes, const Tracing& tracing = {}) {
  Findings findings;
  const Drawing drawing(bytes, "map.svg", findings);
  TracedPlaces places = trace_places(drawing, tracing, findings);
  return {std::move(places), findings};
}

inline Imported import_body(const std::string& body, const Tracing& tracing = {}) {
  return import_bytes(svg_of(body), tracing);
}

}  // namespace redoubt

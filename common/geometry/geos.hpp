// Ownership and conversions for GEOS's C API. Only this folder includes it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include "common/geometry/shape.hpp"

namespace redoubt {

class Geos {
 public:
  struct Destroy {
    GEOSContextHandle_t context;
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
  };
  using Geometry = std::unique_ptr<GEOSGeometry, Destroy>;

  Geos();
  Geos(const Geos&) = delete;
  Geos& operator=(const Geos&) = delete;
  ~Geos();

  GEOSContextHandle_t context() const { return context_; }

  /// Takes over the result of a GEOS call. Throws std::runtime_error if the call failed.
  Geometry own(GEOSGeometry* result) const;

  Geometry line(const Ring& ring) const;
  Geometry polygon(std::span<const Ring> rings) const;
  Geometry polygons(const Shape& shape) const;
  Geometry collection(int type, std::vector<Geometry> members) const;

  std::vector<const GEOSGeometry*> members(const GEOSGeometry* collection) const;
  Point point(const GEOSGeometry* point) const;
  std::vector<Point> points(const GEOSGeometry* line) const;

  /// The polygons in a geometry, wound as a Shape must be.
  Shape shape(const GEOSGeometry* geometry) const;

 private:
  GEOSCoordSequence* closed_sequence(const Ring& ring) const;
  Ring wound(const GEOSGeometry* line, bool positive) const;

  GEOSContextHandle_t context_;
  std::string last_error_;
};

}  // namespace redoubt

#include "common/geometry/geos.hpp"

#include <stdexcept>

namespace redoubt {
namespace {

std::vector<GEOSGeometry*> released(std::span<Geos::Geometry> owners) {
  std::vector<GEOSGeometry*> raw;
  raw.reserve(owners.size());
  for (Geos::Geometry& owner : owners) raw.push_back(owner.release());
  return raw;
}

}  // namespace

Geos::Geos() : context_(GEOS_init_r()) {
  GEOSContext_setErrorMessageHandler_r(
      context_, [](const char* message, void* kept) { *static_cast<std::string*>(kept) = message; },
      &last_error_);
}

Geos::~Geos() { GEOS_finish_r(context_); }

Geos::Geometry Geos::own(GEOSGeometry* result) const {
  if (result == nullptr) throw std::runtime_error("The geometry is unusable: " + last_error_);
  return {result, Destroy{context_}};
}

GEOSCoordSequence* Geos::closed_sequence(const Ring& ring) const {
  std::vector<double> flat;
  flat.reserve(ring.size() * 2 + 2);
  for (const Point point : ring) flat.insert(flat.end(), {point.x, point.y});
  flat.insert(flat.end(), {ring.front().x, ring.front().y});
  return GEOSCoordSeq_copyFromBuffer_r(context_, flat.data(), ring.size() + 1, 0, 0);
}

Geos::Geometry Geos::line(const Ring& ring) const {
  return own(GEOSGeom_createLineString_r(context_, closed_sequence(ring)));
}

Geos::Geometry Geos::polygon(std::span<const Ring> rings) const {
  std::vector<Geometry> owners;
  for (const Ring& ring : rings) {
    owners.push_back(own(GEOSGeom_createLinearRing_r(context_, closed_sequence(ring))));
  }
  auto raw = released(owners);
  return own(GEOSGeom_createPolygon_r(context_, raw.front(), raw.data() + 1, raw.size() - 1));
}

Geos::Geometry Geos::polygons(const Shape& shape) const {
  std::vector<Geometry> parts;
  for (const Polygon& part : shape) parts.push_back(polygon(part));
  return collection(GEOS_MULTIPOLYGON, std::move(parts));
}

Geos::Geometry Geos::collection(int type, std::vector<Geometry> members) const {
  auto raw = released(members);
  return own(GEOSGeom_createCollection_r(context_, type, raw.data(), raw.size()));
}

std::vector<const GEOSGeometry*> Geos::members(const GEOSGeometry* collection) const {
  std::vector<const GEOSGeometry*> found(GEOSGetNumGeometries_r(context_, collection));
  for (int i = 0; i < std::ssize(found); ++i)
    found[i] = GEOSGetGeometryN_r(context_, collection, i);
  return found;
}

Point Geos::point(const GEOSGeometry* point) const {
  Point at;
  GEOSGeomGetX_r(context_, point, &at.x);
  GEOSGeomGetY_r(context_, point, &at.y);
  return at;
}

std::vector<Point> Geos::points(const GEOSGeometry* line) const {
  const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(context_, line);
  unsigned count = 0;
  GEOSCoordSeq_getSize_r(context_, sequence, &count);
  std::vector<Point> found(count);
  for (unsigned i = 0; i < count; ++i) {
    GEOSCoordSeq_getXY_r(context_, sequence, i, &found[i].x, &found[i].y);
  }
  return found;
}

Ring Geos::wound(const GEOSGeometry* line, bool positive) const {
  Ring ring = points(line);
  ring.pop_back();
  if ((signed_area(ring) > 0) != positive) std::ranges::reverse(ring);
  return ring;
}

Shape Geos::shape(const GEOSGeometry* geometry) const {
  Shape found;
  for (const GEOSGeometry* part : members(geometry)) {
    if (GEOSGeomTypeId_r(context_, part) != GEOS_POLYGON) continue;
    if (GEOSisEmpty_r(context_, part) != 0) continue;
    Polygon& rings = found.emplace_back();
    rings.push_back(wound(GEOSGetExteriorRing_r(context_, part), true));
    for (int hole = 0; hole < GEOSGetNumInteriorRings_r(context_, part); ++hole) {
      rings.push_back(wound(GEOSGetInteriorRingN_r(context_, part, hole), false));
    }
  }
  return found;
}

}  // namespace redoubt

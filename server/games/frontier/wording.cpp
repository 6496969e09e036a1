#include "server/games/frontier/wording.hpp"

#include "server/games/frontier/exchange.hpp"

namespace redoubt::frontier {

std::string_view key_of(Kind kind) { return kKindKeys[index_of(kind)]; }

std::string_view key_of(Resource resource) { return kResourceKeys[index_of(resource)]; }

std::string_view in_words(Activity activity) {
  constexpr std::array<std::string_view, 3> kWords{"Active", "Inactive: short of supply",
                                                   "Shut down"};
  return kWords[index_of(activity)];
}

std::string_view name_of(Upgrade upgrade) {
  constexpr std::array<std::string_view, 3> kNames{"Upgrade the centre", "Clear fields",
                                                   "Build roads"};
  return kNames[index_of(upgrade)];
}

std::string_view site_trouble(const Data& data, const State& state, const Building& site) {
  const KindSpec& spec = data.kinds[site.kind];
  int labour = 0;
  bool has_worker = false;
  for (const Unit& unit : state.units) {
    if (unit.site != site.place) continue;
    labour += data.kinds[unit.kind].labour;
    has_worker = has_worker || unit.kind == Kind::kWorker;
  }
  if (labour == 0) return "Nobody is building it";
  if (spec.needs_worker && !has_worker) return "It needs a worker";
  const Province& province = *province_at(state, site.place);
  const Goods means = province.stock + income_of(data, state, province);
  return means.covers(spec.cost * std::min(labour, site.work_left)) ? "" : "Short of resources";
}

int percent_built(const Data& data, const Building& site) {
  const int work = data.kinds[site.kind].work;
  return 100 * (work - site.work_left) / work;
}

}  // namespace redoubt::frontier

#include "arena/load.hpp"

#include "arena/catalogue.hpp"
#include "arena/free_ground.hpp"
#include "arena/tiled/map_arena.hpp"
#include "arena/toml_arena.hpp"
#include "arena/utf8.hpp"
#include "codec/setup_check.hpp"

namespace frogstep::arena {
namespace {

constexpr std::size_t max_name_bytes = 64;

Result<> add_goat(Baked& baked, const std::string& place) {
  sim::Arena& arena = baked.setup.arena;
  arena.goat_spawn = goat_on_free_ground(arena);
  if (!arena.goat_spawn) return Error{place + ": goat mode needs a goat, and there is no free ground for one; add it"};
  baked.warnings.push_back(place + ": warning: there is no goat; placed it on free ground near the middle");
  return {};
}

Result<> add_well(Baked& baked, const std::string& place) {
  sim::Arena& arena = baked.setup.arena;
  arena.well = well_on_free_ground(arena.terrain);
  if (!arena.well) {
    return Error{place + ": pull mode needs a well, and no empty space of " +
                 std::to_string(sim::min_well_cells.width) + "x" + std::to_string(sim::min_well_cells.height) +
                 " tiles stands on solid ground; make room for one"};
  }
  baked.warnings.push_back(place + ": warning: there is no well; took the largest empty space on solid ground");
  return {};
}

Result<> fit_to_mode(Baked& baked, const std::string& place) {
  const sim::Setup& setup = baked.setup;
  if (setup.rules.mode == sim::Mode::Goat && !setup.arena.goat_spawn) return add_goat(baked, place);
  if (setup.rules.mode == sim::Mode::Pull && !setup.arena.well) return add_well(baked, place);
  return {};
}

Result<Design> read_any_format(std::string text, const std::filesystem::path& file, const FileReader& files) {
  if (tiled::format_of(text) == tiled::Format::Toml) return read_toml_arena(std::move(text), printable(file.string()));
  const auto map = tiled::read_map(std::move(text), file, files);
  if (!map) return map.error();
  return tiled::design_of(*map);
}

Result<Baked> bake_if_read(const Result<Design>& design, const Choices& choices) {
  if (!design) return design.error();
  return bake(*design, choices);
}

}  // namespace

Result<Design> read(const std::string& name_or_file, const std::filesystem::path& arena_dir) {
  const auto listing = find_arena(name_or_file, arena_dir);
  if (!listing) return listing.error();
  auto design = read_from(listing->files(), listing->file);
  if (design) design->origin = listing->origin;
  return design;
}

Result<Design> read_from(const FileReader& files, const std::filesystem::path& file) {
  auto text = files(file);
  if (!text) return text.error();
  auto design = read_any_format(*std::move(text), file, files);
  if (!design) return design;
  const std::string title = design->name.empty() ? file.stem().string() : design->name;
  design->name = utf8_prefix(printable(trimmed(utf8_prefix(title, max_name_bytes))), max_name_bytes);
  design->origin = file.string();
  return design;
}

Result<Baked> bake(const Design& design, const Choices& choices) {
  const std::string place = printable(design.origin);
  const sim::Mode mode = choices.mode.value_or(design.mode);
  const auto spawn_count = static_cast<int>(design.arena.spawns.size());
  const int seat_count = choices.seat_count.value_or(spawn_count);
  if (seat_count > spawn_count) {
    return Error{place + ": " + std::to_string(seat_count) + " players need as many spawns, but there is no spawn " +
                 std::to_string(spawn_count + 1)};
  }

  sim::Tuning authored = sim::default_tuning(mode);
  for (const TuningChange& change : design.tuning) change.key->set(authored, change.raw);
  const auto tuning = with_overrides(authored, choices.overrides);
  if (!tuning) return tuning.error();

  Baked baked{.setup = {.rules = {.mode = mode}, .seat_count = seat_count, .arena = design.arena, .tuning = *tuning},
              .name = design.name,
              .origin = design.origin,
              .default_mode = design.mode,
              .warnings = design.warnings};
  if (const auto fitted = fit_to_mode(baked, place); !fitted) return fitted.error();
  // What a replay or a client would refuse must not bake.
  if (const auto sound = codec::check_setup(baked.setup); !sound) return Error{place + ": " + sound.error().message};
  return baked;
}

Result<Baked> load(const std::string& name_or_file, const Choices& choices, const std::filesystem::path& arena_dir) {
  return bake_if_read(read(name_or_file, arena_dir), choices);
}

Result<Baked> load_text(std::string_view text, const Choices& choices) {
  const std::filesystem::path name = "arena";
  const auto only_file = [&](const std::filesystem::path& path) -> Result<std::string> {
    if (path != name) return Error{printable(path.string()) + ": an arena held in memory cannot name other files"};
    return decode_text(std::string{text});
  };
  return bake_if_read(read_from(only_file, name), choices);
}

}  // namespace frogstep::arena

#include "sim/scene.hpp"

#include <ostream>
#include <stdexcept>
#include <utility>

#include "arena/load.hpp"
#include "sim/footing.hpp"

namespace frogstep::sim {
namespace {

Setup baked(const std::string& grid, const std::string& toml) {
  const auto arena = arena::load_text("grid = '''" + grid + "'''\n" + toml);
  if (!arena) throw std::invalid_argument{arena.error().message};
  return arena->setup;
}

Input with_keys(Input input, int keys) {
  if ((keys & Left) != 0) input.x = -full_stick;
  if ((keys & Right) != 0) input.x = full_stick;
  if ((keys & Up) != 0) input.vertical = Vertical::Up;
  if ((keys & Down) != 0) input.vertical = Vertical::Down;
  input.jump |= (keys & Jump) != 0;
  input.action |= (keys & Action) != 0;
  return input;
}

}  // namespace

Scene::Scene(const std::string& grid, const std::string& toml, std::uint64_t seed)
    : setup{baked(grid, toml)}, state{first_state(setup, seed, {true, true, true, true})} {}

Scene& Scene::seat(int number) {
  seat_ = Seat::numbered(number);
  return *this;
}

Scene& Scene::hold(int keys) {
  inputs_[seat_] = with_keys(neutral_input, keys);
  return *this;
}

Scene& Scene::hold_stick(int x) {
  inputs_[seat_] = {.present = true, .x = static_cast<std::int8_t>(x)};
  return *this;
}

Scene& Scene::leave() {
  inputs_[seat_] = {};
  return *this;
}

Scene& Scene::tap(int keys) {
  const Input held = std::exchange(inputs_[seat_], with_keys(inputs_[seat_], keys));
  for_ticks(1);
  inputs_[seat_] = held;
  return *this;
}

Scene& Scene::place(int x, int y) {
  Player& body = state.players[seat_];
  body.x = x;
  body.y = y;
  body.vx = body.vy = body.remainder_x = body.remainder_y = zero;
  body.coyote_ticks = 0;
  Events unreported;
  const Solids solids = solids_of(state, setup);
  Actor actor{seat_, body, setup, solids, unreported};
  find_footing(actor);
  return *this;
}

Scene& Scene::for_ticks(int ticks) {
  for (; ticks > 0; --ticks) {
    for (const Event& event : step(state, setup, inputs_)) events_.push_back(event);
  }
  return *this;
}

int Scene::until(const std::function<bool()>& condition) {
  for (int ticks = 0; ticks < 60 * ticks_per_second; ++ticks) {
    if (condition()) return ticks;
    for_ticks(1);
  }
  throw std::runtime_error{"it never happened"};
}

int Scene::until(EventKind kind) {
  return until([this, kind, before = count(kind)] { return count(kind) > before; });
}

std::vector<Event> Scene::events(EventKind kind) const {
  std::vector<Event> found;
  for (const Event& event : events_) {
    if (event.kind == kind) found.push_back(event);
  }
  return found;
}

std::string mover(Size size, const std::string& path, double speed, const std::string& more) {
  return "[[mover]]\nsize = [" + std::to_string(size.width) + ", " + std::to_string(size.height) + "]\npath = " + path +
         "\nspeed = " + std::to_string(speed) + "\n" + more + "\n";
}

std::string shaped(char glyph, const std::string& side, const std::function<int(int)>& height) {
  std::string toml = std::string{"[tiles."} + glyph + "]\n" + side + " = [";
  for (int x = 0; x < tile_px; ++x) toml += std::to_string(std::clamp(height(x), 0, tile_px)) + ",";
  return toml + "]\n";
}

double px(Fixed value) { return static_cast<double>(value.raw) / Fixed::one; }
void PrintTo(Fixed value, std::ostream* out) { *out << px(value); }
void PrintTo(Point point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }

}  // namespace frogstep::sim

#include <SDL.h>
#include <benchmark/benchmark.h>

#include "app/window.hpp"
#include "play/starts.hpp"
#include "screens/shell.hpp"
#include "support/files.hpp"
#include "title/title_screen.hpp"

namespace frogstep::client {
namespace {

constexpr double frame_seconds = 1.0 / 60;
/// Twenty seconds of play, which is less than any match lasts.
constexpr int frames = 1200;

/// Whole frames through SDL's software renderer at the native size: the embedded server, the bots, prediction,
/// drawing, and the copy to the window. With no arena, it is the title menu.
void frame(benchmark::State& state, const std::string& arena) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
  SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
  // Otherwise SDL imitates a display's pace by sleeping.
  SDL_SetHint(SDL_HINT_RENDER_VSYNC, "0");
  SDL_InitSubSystem(SDL_INIT_VIDEO);
  auto window = Window::open(1);
  const test::TempDir folder;
  Shell shell{folder.path()};
  arena.empty() ? open_title(shell) : shell.warn_of(start_playing(shell, {.arena = arena, .bots = 3}));
  if (!window || !shell.is_running()) {
    state.SkipWithError("the game did not start");
    return;
  }
  Image image{native_size};
  while (state.KeepRunning()) {
    shell.begin_frame(frame_seconds);
    shell.advance(frame_seconds);
    shell.draw(image);
    window->show(image);
  }
  state.SetLabel(shell.title());
}

BENCHMARK_CAPTURE(frame, goat, "temple")->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, pull, "well")->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, sandbox, "sandbox")->Iterations(frames)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frame, title, "")->Iterations(frames)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace frogstep::client

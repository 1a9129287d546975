#pragma once

#include <functional>

#include "replay/reader.hpp"

namespace frogstep::replay {

/// Takes a file's next bytes.
using Sink = std::function<void(ByteView)>;

/// Plays the reader's inputs under `setup`, and records that as a whole replay. It ends when the inputs or the match
/// do. Under the replay's own setup and info, one that verifies comes out as it went in.
void rerun(Reader& reader, const sim::Setup& setup, const MatchInfo& info, const Sink& sink);

/// The same, held in memory.
Bytes rerun(Reader& reader, const sim::Setup& setup, const MatchInfo& info);

}  // namespace frogstep::replay

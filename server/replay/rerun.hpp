#pragma once

#include <string>

#include "replay/reader.hpp"

namespace frogstep::replay {

/// Plays the reader's inputs under `setup`, and records that as a whole replay. It ends when the inputs or the match
/// do. Under the replay's own setup and info, one that verifies comes out as it went in.
Result<> rerun_to_file(Reader& reader, const sim::Setup& setup, const MatchInfo& info, const std::string& path);

/// The same, held in memory.
Bytes rerun(Reader& reader, const sim::Setup& setup, const MatchInfo& info);

}  // namespace frogstep::replay

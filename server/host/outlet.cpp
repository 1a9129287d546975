#include "host/outlet.hpp"

#include <ctime>

namespace frogstep::host {

Outlet::Outlet(const UdpSocket& socket, Log& log, std::optional<ReplayFolder> folder, Supply supply)
    : socket_{socket}, log_{log}, supply_{std::move(supply)} {
  if (folder) writer_.emplace(*std::move(folder), log);
}

void Outlet::send(const net::Route& route, ByteView datagram) {
  if (!socket_.send(route, datagram)) ++counted_.unsent_datagrams;
}

void Outlet::room_ticked(net::Instant deadline) {
  counted_.lateness.count(std::chrono::steady_clock::now() - deadline);
}

void Outlet::notice(const room::Notice& notice) {
  using enum room::NoticeKind;
  if (notice.kind == RoomOpened) ++counted_.rooms_opened;
  if (notice.kind == RoomClosed && writer_) writer_->forget(notice.room);
  const LogLevel level = notice.kind == Lost || notice.kind == Refused ? LogLevel::Warning : LogLevel::Info;
  log_.write({level, sim::name_of(notice.kind), notice.room, notice.tick, notice.text});
}

bool Outlet::open_replay(room::RecordingId id, std::string_view room, std::uint32_t match) {
  if (writer_) writer_->open(id, room, match, unix_seconds());
  return writer_.has_value();
}

bool Outlet::request_replay(room::RecordingId id) {
  return writer_ && writer_->read_back(id, [this, id](Bytes file) { supply_(id, std::move(file)); });
}

std::int64_t Outlet::unix_seconds() const { return std::time(nullptr); }

Status Outlet::status() const {
  Status status = counted_;
  status.overflowed_datagrams = socket_.overflows();
  if (writer_) status.replays = writer_->counts();
  return status;
}

}  // namespace frogstep::host

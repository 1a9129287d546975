#include <iostream>

#include "codec/leaf.hpp"
#include "codec/packed_state.hpp"
#include "net/party.hpp"

namespace frogstep::net::test {
namespace {

/// Gives each field the value that takes the most bytes.
struct Widener : sim::FieldVisitor {
  template <class Leaf>
  void leaf(std::string_view /*name*/, Leaf& value, sim::Range range) {
    using Limits = std::numeric_limits<decltype(codec::canonical(value))>;
    if (!codec::restore(value, std::min<std::int64_t>(range.max, Limits::max()))) codec::restore(value, 1);
  }
};

Snapshot fullest_snapshot() {
  Snapshot snapshot{Timing{1, 1}, 1, 1, 1, {1}, 1, {1}, codec::Hash{1}, 1};
  for (std::uint32_t i = 0; i < room::RecentEvents::capacity; ++i) snapshot.events.add(room::TimedEvent{});
  return snapshot;
}

TEST(Snapshot, FitsADatagramInEachModesWorstCase) {
  Encoder encoder;
  for (room::Stage stage : std::span{small_stages()}.first(3)) {
    sim::Movers& movers = stage.setup.arena.movers;
    while (movers.size() < sim::max_movers) movers.add(small_stages()[0].setup.arena.movers.at(0).plan());
    sim::State state;
    Widener widener;
    sim::walk_fields(state, stage.setup.rules, widener);
    Bytes packed;
    codec::pack_state(state, stage.setup.rules, packed);

    Snapshot with_state = fullest_snapshot();
    with_state.state = packed;
    Snapshot with_view = fullest_snapshot();
    with_view.view = codec::view_of(state, stage.setup);
    for (const Snapshot* snapshot : {&with_state, &with_view}) {
      const std::size_t bytes = header_bytes + encoder.encode(*snapshot).size() + tag_bytes;
      std::cout << sim::name_of(stage.name.mode) << (snapshot->view ? " view: " : " state: ") << bytes << " bytes\n";
      EXPECT_LE(bytes, max_datagram_bytes);
    }
  }
}

TEST(Messages, FitADatagramAtTheirLargest) {
  Encoder encoder;
  const std::string name(room::max_name_bytes, 'x');
  Report report{1, 1, 1, 1, true, {1}};
  for (int run = 0; run < sim::max_seats * max_reported_ticks; ++run)
    report.runs.add({static_cast<std::uint8_t>(run % 4), 1});
  EXPECT_LE(encoder.encode(report).size(), max_message_bytes);
  EXPECT_EQ(decode<Report>(encoder.encode(report))->runs.size(), report.runs.size());

  Join join{name, std::string(max_password_bytes, 'x'), room::Token{1}, true, {.wishes = {.stage = {1, {name}}}}};
  join.wish_list.wishes.players.fill(room::PlayerWish{name, true});
  EXPECT_LE(encoder.encode(join).size(), max_message_bytes);
  EXPECT_EQ(decode<Join>(encoder.encode(join))->wish_list.wishes, join.wish_list.wishes);

  LobbyNews news{.lobby = {.stage = {name}, .seat_count = sim::max_seats}, .replay = ReplayOffer{}};
  news.lobby.seats.values.fill({room::Occupant::Away, name, true});
  EXPECT_LE(encoder.encode(news).size(), max_message_bytes);
  EXPECT_EQ(decode<LobbyNews>(encoder.encode(news))->lobby, news.lobby);

  EXPECT_LE(encoder.encode(Piece{codec::Hash{1}, 1, Bytes(piece_bytes)}).size(), max_message_bytes);
  EXPECT_LE(encoder.encode(Hello{.cookie = Bytes(max_cookie_bytes)}).size(), max_message_bytes);
}

TEST(Messages, VerifyWithAnyCountOfItemsInTheirLists) {
  Encoder encoder;
  Snapshot snapshot{.view = codec::View{}};
  Report report;
  for (int count = 1; count <= codec::max_things; ++count) {
    snapshot.events.add(room::TimedEvent{});
    snapshot.view->things.add({});
    snapshot.view->movers.add({count, -count});
    report.runs.add({0, 1});
    EXPECT_EQ(decode<Snapshot>(encoder.encode(snapshot)).value().view, snapshot.view);
    EXPECT_EQ(decode<Report>(encoder.encode(report)).value().runs.size(), count);
  }
}

TEST(Messages, KindsFromALaterReleaseAreKeptAsBoxesOrSkipped) {
  Snapshot snapshot{.view = codec::View{}};
  snapshot.view->things.add({codec::ThingKind{200}, {5, 6, 7, 8}});
  snapshot.events.add(room::TimedEvent{.event = {sim::EventKind{200}}});
  snapshot.events.add(room::TimedEvent{.event = {sim::EventKind::Coin}});
  Encoder encoder;
  const Snapshot read = *decode<Snapshot>(encoder.encode(snapshot));
  EXPECT_EQ(read.view, snapshot.view);
  EXPECT_FALSE(read.events[0]);
  EXPECT_EQ(read.events[1]->event.kind, sim::EventKind::Coin);
}

TEST(RepeatWindow, AdmitsEachCounterOnceUpToTheLastThereIs) {
  for (const std::uint64_t newest : {std::uint64_t{100}, std::uint64_t{1} << 32, UINT64_MAX}) {
    RepeatWindow window;
    EXPECT_FALSE(window.admits(0));
    for (const std::uint64_t counter : {newest - 2, newest, newest - 1, newest - 63}) {
      EXPECT_TRUE(window.admits(counter));
      window.mark(counter);
      EXPECT_FALSE(window.admits(counter));
    }
    EXPECT_FALSE(window.admits(newest - 2));
    EXPECT_TRUE(window.admits(newest - 3));
    EXPECT_FALSE(window.admits(newest - 64));
  }
}

}  // namespace
}  // namespace frogstep::net::test

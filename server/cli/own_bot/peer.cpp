#include "cli/own_bot/peer.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/words.hpp"

namespace frogstep::cli {
namespace {

using namespace std::chrono_literals;

/// How long a program has to end by itself once its input is closed.
constexpr std::chrono::milliseconds parting_time = 500ms;

/// Starts the shell in a process group of its own, so that all that it starts can be ended with it.
int spawn_shell(pid_t& child, std::string command, int stdin_from, int stdout_to) {
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, stdin_from, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, stdout_to, STDOUT_FILENO);
  sigset_t ignored_here;
  sigemptyset(&ignored_here);
  sigaddset(&ignored_here, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &ignored_here);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

  std::string shell = "/bin/sh";
  std::string option = "-c";
  const std::array<char*, 4> arguments{shell.data(), option.data(), command.data(), nullptr};
  const int failure = posix_spawn(&child, shell.c_str(), &streams, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  return failure;
}

/// Leaves it unreaped, so that its id still names its process group and no other.
bool has_ended(pid_t child) {
  siginfo_t ending{};
  return waitid(P_PID, child, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 || ending.si_pid != 0;
}

}  // namespace

Peer::Peer(std::string name, int read_end, int write_end, pid_t child)
    : name_{std::move(name)}, read_end_{read_end}, write_end_{write_end}, child_{child} {
  std::signal(SIGPIPE, SIG_IGN);
}

std::unique_ptr<Peer> Peer::on_standard_streams() {
  return std::unique_ptr<Peer>{new Peer{"stdin", STDIN_FILENO, STDOUT_FILENO, 0}};
}

Result<std::unique_ptr<Peer>> Peer::start(const std::string& command) {
  const std::string name = arena::in_quotes(command);
  std::array to_child{-1, -1};
  std::array from_child{-1, -1};
  pid_t child = 0;
  const bool has_pipes = pipe2(to_child.data(), O_CLOEXEC) == 0 && pipe2(from_child.data(), O_CLOEXEC) == 0;
  const int failure = has_pipes ? spawn_shell(child, command, to_child[0], from_child[1]) : errno;
  close(to_child[0]);
  close(from_child[1]);
  if (failure != 0) {
    close(to_child[1]);
    close(from_child[0]);
    return Error{"cannot start " + name + ": " + std::strerror(failure)};
  }
  fcntl(to_child[1], F_SETFL, O_NONBLOCK);
  return std::unique_ptr<Peer>{new Peer{name, from_child[0], to_child[1], child}};
}

Peer::~Peer() {
  if (child_ == 0) return;
  reap();
  close(read_end_);
}

void Peer::reap() {
  if (child_ == 0 || status_) return;
  close(std::exchange(write_end_, -1));
  for (auto waited = 0ms; waited < parting_time && !has_ended(child_); ++waited) std::this_thread::sleep_for(1ms);
  kill(-child_, SIGKILL);
  waitpid(child_, &status_.emplace(), 0);
}

std::optional<std::string> Peer::failure() {
  reap();
  if (status_.value_or(0) == 0) return std::nullopt;
  if (WIFEXITED(*status_)) return "exited with status " + std::to_string(WEXITSTATUS(*status_));
  return "was ended by signal " + std::to_string(WTERMSIG(*status_));
}

Error Peer::at_last_line(const std::string& message) const {
  return {name_ + ", line " + std::to_string(lines_read_) + ": " + message};
}

Error Peer::stalled() const {
  return {name_ + " gave no answer for " + std::to_string(answer_time.count()) +
          " s; answer each state with one line, and flush it"};
}

void Peer::send(const std::string& line) { unsent_.append(line).push_back('\n'); }

/// Writes or reads what can be, after waiting for either.
void Peer::exchange(int timeout_ms) {
  const bool wants_more = !hung_up_ && unread_.size() <= max_line_bytes;
  std::array<pollfd, 2> ends{{{unsent_.empty() ? -1 : write_end_, POLLOUT}, {wants_more ? read_end_ : -1, POLLIN}}};
  if (poll(ends.data(), ends.size(), timeout_ms) <= 0) return;
  if (ends[0].revents != 0) {
    const ssize_t written = write(write_end_, unsent_.data(), unsent_.size());
    if (written > 0) unsent_.erase(0, written);
    if (written < 0 && errno != EAGAIN && errno != EINTR) {
      unsent_.clear();
      deaf_ = true;
    }
  }
  if (ends[1].revents != 0) {
    std::array<char, 4096> buffer;
    const ssize_t count = read(read_end_, buffer.data(), buffer.size());
    if (count > 0) unread_.append(buffer.data(), count);
    hung_up_ = count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
    if (hung_up_ && !unread_.empty()) unread_ += '\n';
  }
}

std::optional<std::string> Peer::take_line() {
  for (std::size_t end = unread_.find('\n'); end != std::string::npos; end = unread_.find('\n')) {
    std::string line{arena::trimmed(std::string_view{unread_}.substr(0, end))};
    unread_.erase(0, end + 1);
    ++lines_read_;
    if (!line.empty()) return line;
  }
  return std::nullopt;
}

Result<std::optional<std::string>> Peer::receive(std::optional<std::chrono::milliseconds> patience) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + patience.value_or(0ms);
  for (bool first_look = true;; first_look = false) {
    // A line answers the one before it, so none is taken until that has gone out.
    if (unsent_.empty()) {
      if (auto line = take_line()) return line;
      if (unread_.size() > max_line_bytes) return Error{name_ + " printed a line of over 64 KB"};
      if (has_hung_up()) break;
    }
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (patience && left <= 0ms && !first_look) break;
    exchange(patience ? static_cast<int>(std::max(left, 0ms).count()) : -1);
  }
  return std::optional<std::string>{};
}

}  // namespace frogstep::cli

#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace frogstep::host {

/// Runs jobs in order on a thread of its own. Whoever adds one never waits for another to run.
class WorkQueue {
 public:
  using Job = std::function<void()>;

  /// Jobs gather for this long, so that hundreds of matches wake the thread a few times a second.
  static constexpr std::chrono::milliseconds gathering_time{100};

  explicit WorkQueue(std::size_t capacity_bytes);
  /// Runs what is left.
  ~WorkQueue();

  /// False, and the job is dropped, if its bytes do not fit beside those of the unfinished jobs.
  [[nodiscard]] bool try_add(std::size_t bytes, Job job);

  /// For a job that holds next to nothing. It always fits, and cuts the gathering short.
  void add_urgent(Job job);

  /// Whether every job had run before the time was up.
  bool drain(std::chrono::milliseconds patience);

 private:
  void work();

  const std::size_t capacity_bytes_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Job> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::size_t running_bytes_ = 0;
  bool is_running_ = false;
  bool is_urgent_ = false;
  bool is_closing_ = false;
  std::jthread thread_;
};

}  // namespace frogstep::host

#include "host/work_queue.hpp"

#include <utility>

namespace frogstep::host {

WorkQueue::WorkQueue(std::size_t capacity_bytes) : capacity_bytes_{capacity_bytes}, thread_{[this] { work(); }} {}

WorkQueue::~WorkQueue() {
  const std::scoped_lock lock{mutex_};
  is_closing_ = true;
  changed_.notify_all();
}

bool WorkQueue::try_add(std::size_t bytes, Job job) {
  const std::scoped_lock lock{mutex_};
  if (running_bytes_ + waiting_bytes_ + bytes > capacity_bytes_) return false;
  waiting_bytes_ += bytes;
  waiting_.push_back(std::move(job));
  if (waiting_.size() == 1) changed_.notify_all();
  return true;
}

void WorkQueue::add_urgent(Job job) {
  const std::scoped_lock lock{mutex_};
  waiting_.push_back(std::move(job));
  is_urgent_ = true;
  changed_.notify_all();
}

bool WorkQueue::drain(std::chrono::milliseconds patience) {
  add_urgent([] {});
  std::unique_lock lock{mutex_};
  return changed_.wait_for(lock, patience, [this] { return waiting_.empty() && !is_running_; });
}

void WorkQueue::work() {
  std::unique_lock lock{mutex_};
  while (true) {
    changed_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    changed_.wait_for(lock, gathering_time, [this] { return is_closing_ || is_urgent_; });
    std::vector<Job> batch = std::exchange(waiting_, {});
    running_bytes_ = std::exchange(waiting_bytes_, 0);
    is_urgent_ = false;
    is_running_ = true;

    lock.unlock();
    for (const Job& job : batch) job();
    batch.clear();
    lock.lock();

    running_bytes_ = 0;
    is_running_ = false;
    changed_.notify_all();
  }
}

}  // namespace frogstep::host

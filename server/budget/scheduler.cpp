#include "server/budget/scheduler.hpp"

#include <algorithm>
#include <utility>

#include "common/base/ids.hpp"
#include "common/system/processors.hpp"

namespace redoubt {

// One account can run in three lanes of a pool at once, on half the cores in each. That leaves half
// of the threads to the others.
Scheduler::Scheduler(EventLoop& loop, std::size_t cores)
    : loop_(loop), cores_(cores), threads_(std::in_place, 3 * std::max<std::size_t>(cores, 2)) {}

void Scheduler::run(const Sponsor& sponsor, Lane lane, std::function<void()> work,
                    std::function<void()> done) {
  // An account earns no credit while it is idle.
  Queues& queues = queues_.try_emplace(sponsor.account, Queues{last_served_}).first->second;
  queues.waiting[index_of(lane)].push_back({sponsor.connection, std::move(work), std::move(done)});
  ++sponsor.account->jobs;
  ++waiting_;
  start_next();
}

void Scheduler::cancel(const Sponsor& sponsor) {
  const auto found = queues_.find(sponsor.account);
  if (found == queues_.end()) return;
  for (std::list<Job>& jobs : found->second.waiting) {
    jobs.remove_if([&](Job& job) {
      if (job.connection != sponsor.connection) return false;
      loop_.post(std::move(job.done));
      --sponsor.account->jobs;
      --waiting_;
      return true;
    });
  }
  if (sponsor.account->jobs == 0) queues_.erase(found);
}

void Scheduler::discard(std::shared_ptr<const void> value) {
  if (value) threads_->discarding.post([held = std::move(value)] {});
}

Scheduler::Pool& Scheduler::pool_for(const Account& account, Lane lane) {
  return lane >= Lane::kSearch || account.is_over_cpu_share() ? threads_->low : threads_->normal;
}

std::size_t Scheduler::most_at_once(const Account& account, Lane lane) const {
  return account.is_exempt() && lane < Lane::kSearch ? cores_
                                                     : std::max<std::size_t>(cores_ / 2, 1);
}

bool Scheduler::start_next() {
  auto next = queues_.end();
  Lane next_lane{};
  for (auto each = queues_.begin(); each != queues_.end(); ++each) {
    const auto& [account, queues] = *each;
    if (next != queues_.end() && next->second.served <= queues.served) continue;
    for (const Lane lane : IdRange<Lane>(kLanes)) {
      if (queues.waiting[index_of(lane)].empty() ||
          queues.running[index_of(lane)] >= most_at_once(*account, lane) ||
          pool_for(*account, lane).free.empty())
        continue;
      next = each;
      next_lane = lane;
      break;
    }
  }
  if (next == queues_.end()) return false;
  start(next->first, next_lane);
  return true;
}

void Scheduler::start(const AccountPtr& account, Lane lane) {
  Queues& queues = queues_.at(account);
  Job job = std::move(queues.waiting[index_of(lane)].front());
  queues.waiting[index_of(lane)].pop_front();
  --waiting_;
  ++queues.running[index_of(lane)];
  last_served_ = std::max(last_served_, queues.served);
  // Its debt may have run out since it was chosen.
  Pool& preferred = pool_for(*account, lane);
  Pool& pool = preferred.free.empty() ? threads_->low : preferred;
  Workers* thread = pool.free.back();
  pool.free.pop_back();
  thread->post([this, account, lane, &pool, thread, is_low = &pool == &threads_->low,
                task = std::move(job)]() mutable {
    if (is_low) lower_thread_priority();
    const auto before = processor_time();
    std::exchange(task.work, nullptr)();
    loop_.post([this, account, lane, &pool, thread, cpu = processor_time() - before,
                done = std::move(task.done)] {
      pool.free.push_back(thread);
      finish(account, lane, cpu);
      done();
    });
  });
}

void Scheduler::finish(const AccountPtr& account, Lane lane, std::chrono::microseconds cpu) {
  Queues& queues = queues_.at(account);
  --queues.running[index_of(lane)];
  queues.served += cpu;
  account->charge_worker(cpu);
  if (--account->jobs == 0) queues_.erase(account);
  while (start_next()) {
  }
}

}  // namespace redoubt

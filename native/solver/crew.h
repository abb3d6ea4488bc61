// Threads for one call. A pass over a turn takes less time than `Job` takes to start its threads and join
// them a few times, so these wait between rounds of work.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>
#include <vector>

namespace runout::solver {

class Crew {
  public:
    using Work = std::function<void(size_t task, int worker)>;

    // `poll` is called every 25 ms on the calling thread, which is worker 0. It cancels by throwing.
    Crew(int threads, std::function<void()> poll);
    ~Crew();

    int size() const { return static_cast<int>(helpers.size()) + 1; }

    // Tasks call this often. They throw nothing else.
    void check_in(int worker);

    // However it ends, no task is still running.
    void run(size_t tasks, const Work& work);

  private:
    using Clock = std::chrono::steady_clock;
    struct Stopped {};

    bool take_task(int worker);

    const std::function<void()> poll;
    Clock::time_point last_poll = Clock::now();
    std::vector<std::thread> helpers;

    // Tasks are numbered on from round to round. A round's work is set before `offered` grows.
    const Work* work = nullptr;
    size_t round_start = 0;
    std::atomic<size_t> offered{0}, taken{0}, done{0};
    std::atomic<bool> stopped{false};

    void dismiss();
};

}  // namespace runout::solver

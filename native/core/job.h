// Threads, progress and cancelling. Work comes in numbered blocks, whose results are merged in that order,
// so the thread count never changes a digit. Threads live only for one call, which makes forking safe.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <functional>
#include <system_error>
#include <thread>
#include <vector>

namespace runout {

class Job {
  public:
    // `report` is told the fraction done, on the calling thread alone. It cancels the job by throwing.
    Job(int threads, std::function<void(double)> report) : threads(threads), report(std::move(report)) {}

    // Says how many blocks the job will have in all, as far as is known.
    void expect(double blocks) { expected = blocks; }

    // Long blocks call this now and then, from any thread.
    void check_in();

    template <class Work, class Merge>
    void run(size_t first, size_t last, Work work, Merge merge) {
        for (; first < last; first += WAVE) {
            std::vector<decltype(work(first))> results(std::min(WAVE, last - first));
            run_wave(results.size(), [&](size_t i) { results[i] = work(first + i); });
            for (auto& result : results) merge(result);
        }
    }

    static constexpr size_t WAVE = 512;  // results held at once

  private:
    using Clock = std::chrono::steady_clock;
    struct Stopped {};

    void run_wave(size_t blocks, const std::function<void(size_t)>& work);

    const int threads;
    const std::function<void(double)> report;
    const std::thread::id caller = std::this_thread::get_id();
    Clock::time_point last_report = Clock::now();
    double expected = 1, reported = 0;
    std::atomic<size_t> done{0};
    std::atomic<bool> stopped{false};
};

}  // namespace runout

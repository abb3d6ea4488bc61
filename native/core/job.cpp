#include "core/job.h"

namespace runout {

void Job::check_in() {
    if (stopped) throw Stopped{};
    if (std::this_thread::get_id() != caller || Clock::now() - last_report < std::chrono::milliseconds(25))
        return;
    reported = std::clamp(done / expected, reported, 0.999);  // more work may turn up, but never go backwards
    report(reported);
    last_report = Clock::now();
}

void Job::run_wave(size_t blocks, const std::function<void(size_t)>& work) {
    std::atomic<size_t> next{0};
    const auto take_blocks = [&] {
        for (size_t block; (block = next++) < blocks; done++) {
            check_in();
            work(block);
        }
    };

    std::exception_ptr failure;
    const auto help = [&] {
        try {
            take_blocks();
        } catch (...) {
            if (!stopped.exchange(true)) failure = std::current_exception();
        }
    };

    // However this thread leaves, the others stop and are joined first.
    struct Crew {
        std::atomic<bool>& stopped;
        std::vector<std::thread> threads;
        bool finished = false;

        ~Crew() {
            if (!finished) stopped = true;
            for (auto& thread : threads) thread.join();
        }
    };
    try {
        Crew crew{stopped, {}};
        try {
            while (crew.threads.size() + 1 < std::min<size_t>(threads, blocks))
                crew.threads.emplace_back(help);
        } catch (const std::system_error&) {
            // The system allows no more threads; those that started do the work.
        }
        take_blocks();
        crew.finished = true;
    } catch (const Stopped&) {
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace runout

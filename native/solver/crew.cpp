#include "solver/crew.h"

#include <system_error>

namespace runout::solver {
namespace {

// Spins at first, as the wait is mostly microseconds, and then leaves the core to others.
void rest(int& waits) {
    if (++waits < 2000)
        std::this_thread::yield();
    else
        std::this_thread::sleep_for(std::chrono::microseconds(100));
}

}  // namespace

Crew::Crew(int threads, std::function<void()> poll) : poll(std::move(poll)) {
    const auto help = [this](int worker) {
        try {
            for (int waits = 0; !stopped;) {
                if (take_task(worker))
                    waits = 0;
                else
                    rest(waits);
            }
        } catch (const Stopped&) {
        }
    };
    helpers.reserve(threads);
    try {
        while (size() < threads) helpers.emplace_back(help, size());
    } catch (const std::system_error&) {
        // The system allows no more threads; those that started do the work.
    }
}

Crew::~Crew() { dismiss(); }

void Crew::dismiss() {
    stopped = true;
    for (std::thread& helper : helpers) helper.join();
    helpers.clear();
}

void Crew::check_in(int worker) {
    if (worker) {
        if (stopped.load(std::memory_order_relaxed)) throw Stopped{};
    } else if (Clock::now() - last_poll >= std::chrono::milliseconds(25)) {
        poll();
        last_poll = Clock::now();
    }
}

bool Crew::take_task(int worker) {
    size_t task = taken;
    do {
        if (task >= offered) return false;
    } while (!taken.compare_exchange_weak(task, task + 1));
    (*work)(task - round_start, worker);
    done++;
    return true;
}

void Crew::run(size_t tasks, const Work& round) {
    work = &round;
    round_start = offered;
    offered += tasks;
    try {
        while (take_task(0)) {
        }
        for (int waits = 0; done < offered; rest(waits)) check_in(0);
    } catch (...) {
        dismiss();
        throw;
    }
}

}  // namespace runout::solver

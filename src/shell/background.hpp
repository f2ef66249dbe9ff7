#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "shell/common.hpp"
#include "sim/job.hpp"

namespace gamenight::shell {

class BackgroundTask;

/// All the tasks of one window. The app polls them, whichever screen is shown.
class Background {
public:
    /// Takes in the results that are ready.
    ui::Tick tick();
    /// Waits for every result. Returns whether there was any.
    bool finish();

private:
    friend BackgroundTask;

    BackgroundTask* first_task(bool (BackgroundTask::*wanted)() const) const;

    std::vector<BackgroundTask*> tasks_;
};

/// A job whose result is taken in on the window's thread. Starting another, or dropping the task, drops the result.
class BackgroundTask {
public:
    explicit BackgroundTask(Background& all) : all_(all) { all_.tasks_.push_back(this); }
    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { std::erase(all_.tasks_, this); }

    /// `work` must own all that it uses. `then` is given the job, whose `take` has the result or the exception.
    template <class Work>
    void start(Work work, auto then) {
        const auto job = std::make_shared<sim::Job<std::invoke_result_t<Work>>>(
            [work = std::move(work)](const sim::JobContext& /*context*/) { return work(); });
        is_done_ = [job] { return job->is_done(); };
        then_ = [job, then = std::move(then)] { then(*job); };
    }

    bool is_running() const { return static_cast<bool>(then_); }
    bool is_ready() const { return is_running() && is_done_(); }

    void drop() { then_ = nullptr; }

    /// Waits for the result, if there is one to come, and takes it in.
    void finish() {
        is_done_ = nullptr;
        if (const Callback then = std::exchange(then_, nullptr)) then();
    }

private:
    Background& all_;
    std::function<bool()> is_done_;
    Callback then_;
};

}  // namespace gamenight::shell

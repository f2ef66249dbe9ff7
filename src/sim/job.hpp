// The one way to do what may take longer than a frame.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <stop_token>
#include <thread>

namespace gamenight::sim {

/// What the work of a job may use while it runs.
struct JobContext {
    std::stop_token stop;
    std::atomic<std::size_t>& progress;  // in units of the work's own
};

/// Thrown out of work whose result nobody wants any more.
struct Interrupted {};

/// Throws Interrupted if this thread's job has been given up, and outside a job does nothing. A long search calls it
/// now and then, and so need not be handed a token.
void interruption_point();

/// Waits for the threads of all jobs that have been given up, as a process must before it forks.
void join_stopped_jobs();

/// A job's thread. Destroying it asks the work to stop and never waits: the thread is joined later.
class JobThread {
public:
    explicit JobThread(std::function<void(const JobContext&)> work);
    JobThread(const JobThread&) = delete;
    JobThread& operator=(const JobThread&) = delete;
    ~JobThread();

    std::size_t progress() const;

    struct Running;

private:
    std::unique_ptr<Running> running_;
};

/// Work on another thread. It may outlive the job by a moment, so it must own all that it uses.
template <class Result>
class Job {
public:
    using Work = std::function<Result(const JobContext&)>;

    explicit Job(Work work) : Job(std::make_shared<Task>(std::move(work))) {}

    bool is_done() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    std::size_t progress() const { return thread_.progress(); }
    /// Gives the result once, or throws what the work threw. It waits unless the job `is_done`.
    Result take() { return result_.get(); }

private:
    using Task = std::packaged_task<Result(const JobContext&)>;

    explicit Job(const std::shared_ptr<Task>& task)
        : result_(task->get_future()), thread_([task](const JobContext& context) { (*task)(context); }) {}

    std::future<Result> result_;
    JobThread thread_;
};

}  // namespace gamenight::sim

#include "sim/job.hpp"

#include <list>
#include <mutex>

namespace gamenight::sim {

struct JobThread::Running {
    std::atomic<std::size_t> progress = 0;
    std::atomic<bool> has_ended = false;
    std::jthread thread;  // last, so that it is joined before the rest is destroyed
};

namespace {

thread_local const std::stop_token* own_stop = nullptr;

/// The threads of the jobs that are gone, until they are joined.
struct RetiredThreads {
    std::mutex mutex;
    std::list<std::unique_ptr<JobThread::Running>> threads;
};

RetiredThreads& retired() {
    static RetiredThreads all;
    return all;
}

}  // namespace

void interruption_point() {
    if (own_stop != nullptr && own_stop->stop_requested()) throw Interrupted();
}

void join_stopped_jobs() {
    decltype(RetiredThreads::threads) joined_after_the_lock;
    const std::scoped_lock lock(retired().mutex);
    joined_after_the_lock.swap(retired().threads);
}

JobThread::JobThread(std::function<void(const JobContext&)> work) : running_(std::make_unique<Running>()) {
    running_->thread = std::jthread([&own = *running_, work = std::move(work)](const std::stop_token& stop) {
        own_stop = &stop;
        work({stop, own.progress});
        own_stop = nullptr;
        own.has_ended = true;
    });
}

JobThread::~JobThread() {
    running_->thread.request_stop();
    const std::scoped_lock lock(retired().mutex);
    retired().threads.push_back(std::move(running_));
    retired().threads.remove_if([](const auto& each) { return each->has_ended.load(); });
}

std::size_t JobThread::progress() const {
    return running_->progress;
}

}  // namespace gamenight::sim

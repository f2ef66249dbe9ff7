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

/// Joins the threads that have ended by now, and leaves this one to a later call or to the program's exit.
void retire(std::unique_ptr<JobThread::Running> running) {
    static std::mutex mutex;
    static std::list<std::unique_ptr<JobThread::Running>> retired;
    const std::scoped_lock lock(mutex);
    retired.push_back(std::move(running));
    retired.remove_if([](const auto& each) { return each->has_ended.load(); });
}

}  // namespace

void interruption_point() {
    if (own_stop != nullptr && own_stop->stop_requested()) throw Interrupted();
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
    retire(std::move(running_));
}

std::size_t JobThread::progress() const {
    return running_->progress;
}

}  // namespace gamenight::sim

// A job is a long computation that can pause, so that a page stays live without threads.
//
// It is written as ordinary code. `co_await Work{n}` reports effort, and is the only place where a
// job pauses; `co_await other_job()` runs another job and gives its result. Pausing changes no
// result. Arguments taken by reference must outlive the job, and destroying a job cancels it.
#pragma once

#include <coroutine>
#include <cstdint>
#include <exception>
#include <limits>
#include <optional>
#include <utility>

namespace uat {

/// Effort spent since the last report. A unit is about ten nanoseconds.
struct Work {
    template <class Number>
    explicit Work(Number count) : units(static_cast<std::int64_t>(count)) {}
    std::int64_t units;
};

/// How far the current stage has come, for a progress bar. `stage` is a key of the text table.
struct Progress {
    const char* stage = "";
    double fraction = 0;
};

template <class Result>
class Job;

namespace job_internals {

/// What a job shares with the jobs that it awaits.
struct Runner {
    std::coroutine_handle<> innermost;
    std::int64_t allowance = 0;
    Progress progress;
};

struct PauseIf : std::suspend_always {
    bool pause;
    explicit PauseIf(bool condition) : pause(condition) {}
    [[nodiscard]] bool await_ready() const noexcept { return !pause; }
};

struct Frame {
    Runner* runner = nullptr;
    std::coroutine_handle<> caller;
    std::exception_ptr failure;

    static std::suspend_always initial_suspend() noexcept { return {}; }
    [[nodiscard]] std::suspend_always final_suspend() const noexcept {
        runner->innermost = caller;
        return {};
    }
    void unhandled_exception() { failure = std::current_exception(); }

    [[nodiscard]] PauseIf await_transform(Work work) const {
        runner->allowance -= work.units;
        return PauseIf(runner->allowance <= 0);
    }
    [[nodiscard]] std::suspend_never await_transform(Progress progress) const {
        runner->progress = progress;
        return {};
    }
    template <class Result>
    Job<Result> await_transform(Job<Result> job) const {
        job.handle_.promise().runner = runner;
        return job;
    }
};

template <class Result>
struct Promise : Frame {
    std::optional<Result> result;
    void return_value(Result value) { result.emplace(std::move(value)); }
    Result take() { return std::move(result).value(); }
};

template <>
struct Promise<void> : Frame {
    static void return_void() {}
    static void take() {}
};

} // namespace job_internals

template <class Result>
class [[nodiscard]] Job {
public:
    struct promise_type : job_internals::Promise<Result> {
        Job get_return_object() { return Job(Handle::from_promise(*this)); }
    };

    Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})), runner_(other.runner_) {}
    Job(const Job&) = delete;
    Job& operator=(Job&&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() {
        if (handle_) {
            handle_.destroy();
        }
    }

    /// Does about `units` of work, and tells whether the job is finished. A job that has been
    /// advanced must not be moved.
    bool advance(std::int64_t units) {
        handle_.promise().runner = &runner_;
        runner_.allowance = units;
        while (!handle_.done() && runner_.allowance > 0) {
            runner_.innermost.resume();
        }
        return handle_.done();
    }

    [[nodiscard]] Progress progress() const { return runner_.progress; }

    /// Runs to the end, and gives the result or throws what the job threw.
    Result finish() {
        advance(std::numeric_limits<std::int64_t>::max());
        return await_resume();
    }

    static bool await_ready() noexcept { return false; }
    void await_suspend(std::coroutine_handle<> caller) noexcept {
        handle_.promise().caller = caller;
        handle_.promise().runner->innermost = handle_;
    }
    Result await_resume() {
        if (handle_.promise().failure) {
            std::rethrow_exception(handle_.promise().failure);
        }
        return handle_.promise().take();
    }

private:
    friend job_internals::Frame;
    using Handle = std::coroutine_handle<promise_type>;

    explicit Job(Handle handle) : handle_(handle) { runner_.innermost = handle; }

    Handle handle_;
    job_internals::Runner runner_;
};

} // namespace uat

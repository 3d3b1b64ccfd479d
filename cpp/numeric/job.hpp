// A job is a long computation that can pause, so that a page stays live without threads.
//
// It is written as ordinary code. `co_await Work{n}` reports effort, and is the only place where a
// job pauses; `co_await other_job()` runs another job and gives its result. Pausing changes no
// result. Arguments taken by reference must outlive the job, and destroying a job cancels it.
#pragma once

#include <coroutine>
#include <cstddef>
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

/// `co_await WorkSoFar{}` gives the units that the outermost job has reported, through all its
/// parts.
struct WorkSoFar {};

/// How far the current stage has come, for a progress bar. `stage` is a key of the text table.
struct Progress {
    const char* stage = "";
    double fraction = 0;
};

template <class Result>
class Job;

namespace job_internals {

/// The state of a running job. Jobs that await one another form a chain, in which each frame owns
/// the next. The outermost counts the work, and knows which frame runs next.
class Frame {
public:
    /// A frame may hold SIMD values, which need more alignment than `new` gives in WebAssembly.
    static void* operator new(std::size_t size);
    static void operator delete(void* frame);

    static std::suspend_always initial_suspend() noexcept { return {}; }
    static std::suspend_always final_suspend() noexcept { return {}; }
    void unhandled_exception() noexcept;

    struct Pause : std::suspend_always {
        bool spent = false;
        [[nodiscard]] bool await_ready() const noexcept { return !spent; }
    };
    Pause await_transform(Work work) noexcept {
        return {{}, (outermost_->spent_ += work.units) >= outermost_->pause_at_};
    }
    struct Tally : std::suspend_never {
        double units;
        [[nodiscard]] double await_resume() const noexcept { return units; }
    };
    Tally await_transform(WorkSoFar /*question*/) noexcept {
        return {{}, static_cast<double>(outermost_->spent_)};
    }
    std::suspend_never await_transform(Progress progress) noexcept {
        outermost_->progress_ = progress;
        return {};
    }

    template <class Result>
    struct Call : std::suspend_always {
        Frame* caller;
        Result await_resume() { return caller->result_of_call<Result>(); }
    };
    template <class Result>
    Call<Result> await_transform(Job<Result> job) noexcept {
        call(std::exchange(job.frame_, nullptr));
        return {{}, this};
    }

    bool advance(std::int64_t units);
    [[nodiscard]] Progress progress() const { return progress_; }
    void rethrow_failure() const;
    void destroy() noexcept;

    std::coroutine_handle<> handle;

private:
    [[gnu::noinline]] void call(Frame* callee) noexcept;

    template <class Result>
    [[gnu::noinline]] Result result_of_call() {
        return Job<Result>(std::exchange(callee_, nullptr)).template result<Result>();
    }

    Frame* outermost_ = this;
    Frame* caller_ = nullptr;
    Frame* callee_ = nullptr;
    Frame* innermost_ = this;
    std::int64_t spent_ = 0;
    std::int64_t pause_at_ = 0;
    Progress progress_;
    std::exception_ptr failure_;
};

template <class Result>
struct Promise : Frame {
    std::optional<Result> result;
    void return_value(Result&& value) { result.emplace(std::move(value)); }
    void return_value(const Result& value) { result.emplace(value); }
    Result take() { return *std::move(result); } // NOLINT(*-optional-access): set unless it threw
};

template <>
struct Promise<void> : Frame {
    static void return_void() {}
    static void take() {}
};

} // namespace job_internals

/// A job, whatever its result. With `trivial_abi` it is passed as the bare pointer, and awaiting it
/// leaves nothing to clean up.
class [[nodiscard, clang::trivial_abi]] AnyJob {
public:
    AnyJob(AnyJob&& other) noexcept : frame_(std::exchange(other.frame_, nullptr)) {}
    AnyJob(const AnyJob&) = delete;
    AnyJob& operator=(AnyJob&&) = delete;
    AnyJob& operator=(const AnyJob&) = delete;
    [[gnu::always_inline]] ~AnyJob() {
        if (frame_ != nullptr) {
            frame_->destroy();
        }
    }

    /// Does about `units` of work, and tells whether the job is finished.
    bool advance(std::int64_t units) { return frame_->advance(units); }
    [[nodiscard]] Progress progress() const { return frame_->progress(); }

    /// For a finished `Job<Result>`: gives its result, or throws what it threw.
    template <class Result>
    Result result() {
        frame_->rethrow_failure();
        return static_cast<typename Job<Result>::promise_type*>(frame_)->take();
    }

protected:
    friend job_internals::Frame;

    explicit AnyJob(job_internals::Frame* frame) : frame_(frame) {}

private:
    job_internals::Frame* frame_;
};

template <class Result>
class [[nodiscard, clang::trivial_abi]] Job : public AnyJob {
public:
    struct promise_type : job_internals::Promise<Result> {
        Job get_return_object() noexcept {
            this->handle = std::coroutine_handle<promise_type>::from_promise(*this);
            return Job(this);
        }
    };

    /// Runs to the end, and gives the result or throws what the job threw.
    Result finish() {
        advance(std::numeric_limits<std::int64_t>::max());
        return result<Result>();
    }

private:
    friend job_internals::Frame;

    explicit Job(job_internals::Frame* frame) : AnyJob(frame) {}
};

} // namespace uat

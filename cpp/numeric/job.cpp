#include "numeric/job.hpp"

#include <algorithm>
#include <new>

namespace uat::job_internals {

namespace {

constexpr std::align_val_t simd_alignment{16};

} // namespace

void* Frame::operator new(std::size_t size) { return ::operator new(size, simd_alignment); }

void Frame::operator delete(void* frame) { ::operator delete(frame, simd_alignment); }

void Frame::unhandled_exception() noexcept { failure_ = std::current_exception(); }

void Frame::call(Frame* callee) noexcept {
    callee_ = callee;
    callee->outermost_ = outermost_;
    callee->caller_ = this;
    outermost_->innermost_ = callee;
}

// From the inside out, since a job may refer to its caller's variables.
void Frame::destroy() noexcept {
    if (callee_ != nullptr) {
        callee_->destroy();
    }
    handle.destroy();
}

// Every frame returns to this loop, so a deep chain of jobs needs no deep stack.
bool Frame::advance(std::int64_t units) {
    pause_at_ = spent_ + std::min(units, std::numeric_limits<std::int64_t>::max() - spent_);
    while (innermost_ != nullptr && spent_ < pause_at_) {
        innermost_->handle.resume();
        if (innermost_->handle.done()) {
            innermost_ = innermost_->caller_;
        }
    }
    return innermost_ == nullptr;
}

void Frame::rethrow_failure() const {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
}

} // namespace uat::job_internals

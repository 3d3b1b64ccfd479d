#include "wasm/boundary.hpp"

#include <emscripten/heap.h>

#include <new>
#include <stdexcept>

namespace uat::wasm {

namespace {

val refusal(const Fault& fault) { return Record().with("fault", fault); }

// Unwinding has freed what the call had taken, so there is room again to say so.
val out_of_memory() {
    const double megabytes = static_cast<double>(emscripten_get_heap_size()) / (1 << 20);
    return refusal(Fault(Code::limit, "heap-full", {{"megabytes", std::round(megabytes)}}));
}

val advance(const val& job, std::size_t units) {
    return dynamic_cast<Running&>(object_at(job)).advance(units);
}

val release(const val& handle) {
    const std::unique_ptr<Object> taken_back(&object_at(handle));
    return val::undefined();
}

} // namespace

val finished(const val& result) { return Record().with("result", result); }

val under_way(Progress progress) {
    return Record()
        .with("stage", std::string_view(progress.stage))
        .with("fraction", progress.fraction);
}

val guarded(Binding binding, const val& list) {
    try {
        return binding(list);
    } catch (const Fault& fault) {
        return refusal(fault);
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::length_error&) {
        return out_of_memory();
    }
}

EMSCRIPTEN_BINDINGS(boundary) {
    expose<advance>("advance");
    expose<release>("free");
}

} // namespace uat::wasm

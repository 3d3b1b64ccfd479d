#include "wasm/boundary.hpp"

#include <emscripten/heap.h>

#include <algorithm>
#include <cstdlib>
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

struct Running {
    AnyJob job;
    Reader reader;
};

/// A job's `{result}` once it has finished, and until then its progress.
val advance(Running& running, std::size_t units) {
    if (running.job.advance(units)) {
        return Record().with("result", running.reader(running.job));
    }
    const auto [stage, fraction] = running.job.progress();
    return Record().with("stage", std::string_view(stage)).with("fraction", fraction);
}

val release(const val& handle) {
    take_back(handle);
    return val::undefined();
}

struct Entry {
    std::string_view name;
    Binding binding;
};

std::vector<Entry>& bindings() {
    static std::vector<Entry> table;
    return table;
}

/// What the binding returns, or what it throws as `{fault}`.
val call_by_name(const std::string& name, const val& list) {
    const auto entry = std::ranges::find(bindings(), name, &Entry::name);
    if (entry == bindings().end()) {
        std::abort();
    }
    try {
        return entry->binding(list);
    } catch (const Fault& fault) {
        return refusal(fault);
    } catch (const std::bad_alloc&) {
        return out_of_memory();
    } catch (const std::length_error&) {
        return out_of_memory();
    }
}

} // namespace

val hand_over(AnyJob job, Reader reader) {
    return to_js(std::make_unique<Running>(std::move(job), reader));
}

void add_binding(const char* name, Binding binding) { bindings().push_back({name, binding}); }

EMSCRIPTEN_BINDINGS(boundary) {
    emscripten::function("call", call_by_name);
    expose<advance>("advance");
    expose<release>("free");
}

} // namespace uat::wasm

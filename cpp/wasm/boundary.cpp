// The types that every layer uses.
#include "wasm/boundary.hpp"

#include "numeric/interval.hpp"
#include "proof/bound.hpp"

#include <cstdint>

namespace uat::wasm {

namespace {

bool advance(AnyJob& job, std::uint32_t units) { return job.advance(units); }

Text stage_of(const Progress& progress) { return text(progress.stage); }

} // namespace

void require_pairs(const std::vector<double>& xs, const std::vector<double>& ys) {
    if (xs.size() != ys.size()) {
        refuse(Code::invalid, "unpaired-points",
               {{"xs", static_cast<double>(xs.size())}, {"ys", static_cast<double>(ys.size())}});
    }
}

EMSCRIPTEN_BINDINGS(boundary) {
    register_type<std::vector<double>>("Float64Array");
    register_type<std::vector<float>>("Float32Array");
    register_type<std::vector<std::uint32_t>>("Uint32Array");
    register_type<Text>("string");
    register_optional<double>();

    value_object<Progress>("Progress")
        .field("stage", stage_of, read_only<stage_of>)
        .field("fraction", &Progress::fraction);
    class_<AnyJob>("AnyJob").function("advance", advance).function("progress", &AnyJob::progress);

    value_array<Interval>("Interval").element(&Interval::lo).element(&Interval::hi);
    register_optional<Interval>();
    job_class<Interval>("IntervalJob");

    value_object<Bound>("Bound")
        .field("lower", &Bound::lower)
        .field("upper", &Bound::upper)
        .field("at", &Bound::at)
        .field("atY", &Bound::at_y)
        .field("doubt", &Bound::doubt);
    job_class<Bound>("BoundJob");
}

} // namespace uat::wasm

// Search on samples, then prove. An input at which the proof fails joins the samples, and the
// search is made again.
#include "firmware/tabulate.hpp"

#include "firmware/plain.hpp"
#include "firmware/sampling.hpp"
#include "firmware/symmetry.hpp"
#include "firmware/table_error.hpp"
#include "proof/defined.hpp"
#include "proof/range.hpp"

namespace uat {

namespace {

constexpr std::size_t most_failures = 12;

int exponent_above(double number) { return static_cast<int>(std::ceil(std::log2(number))); }

/// A float output is a level times a power of two. Rounding to levels takes at most ε/64, unless
/// floats are coarser than that: they hold every whole number up to 2²⁴ exactly.
Outputs outputs_for(const TableRequest& request, double largest_f) {
    const Format format = request.output;
    if (!format.type->is_float) {
        return {format, 0, format.type->codes};
    }
    const double finest = std::max(largest_f * 0x1p-24, request.epsilon / 64) / format.scale;
    const int exponent = exponent_above(std::clamp(finest, 0x1p-126, 0x1p103));
    return {format, exponent, plus_or_minus(0x1p24)};
}

/// No table does better than the nearest level at every input.
void require_reachable(const Demand& demand, std::span<const Need> needs, double allowed) {
    const auto miss = [](const Need& need) {
        return std::abs(need.f.lo - std::clamp(std::round(need.f.lo), need.fits.lo, need.fits.hi));
    };
    const Need worst = std::ranges::max(needs, {}, miss);
    if (miss(worst) <= allowed) {
        return;
    }
    const double step = demand.outputs.step();
    const double x = demand.positions.inputs().x(demand.positions.codes_at(worst.at).lo);
    if (miss(worst) > 0.5) {
        const double end = worst.f.lo > 0 ? worst.fits.hi : worst.fits.lo;
        refuse_at(x, Code::unreachable, "output-too-narrow",
                  {{"x", x},
                   {"value", worst.f.lo * step},
                   {"end", end * step},
                   {"least", miss(worst) * step}});
    }
    // Between the samples, f comes closer still to halfway between two levels.
    const bool skips_inputs = static_cast<double>(needs.size()) <= demand.positions.span();
    const double least = skips_inputs && miss(worst) > 0.49 ? 0.5 : miss(worst);
    refuse_at(x, Code::unreachable, "output-too-coarse", {{"least", least * step}, {"step", step}});
}

/// Evenly spaced positions for floats, so close that f moves by little from one to the next. They
/// must stay within an int32.
Positions even_positions(const Demand& exact, std::span<const Need> needs) {
    const Inputs& inputs = exact.positions.inputs();
    const double little = std::max(exact.allowed - 0.5, 0x1p-6) / 32;
    double rate = 256 / std::max(inputs.codes().width(), 0x1p-100);
    // Slopes are taken over enough of f's change to be more than its rounding.
    const Need* from = &needs.front();
    for (const Need& need : needs) {
        if (const double rise = std::abs(need.f.lo - from->f.lo); rise > little) {
            const double run =
                exact.positions.codes_at(need.at).lo - exact.positions.codes_at(from->at).lo;
            rate = std::max(rate, rise / run / little);
            from = &need;
        }
    }
    const double most = 0x1p29 / std::max(inputs.codes().magnitude(), 0x1p-97);
    return {inputs, exponent_above(std::min(rate, most))};
}

class Tabulation {
public:
    Tabulation(Spacing spacing, Trend trend) : spacing_(spacing), trend_(trend) {}

    /// The most folded table comes first, so that the others can give up early. A fold must save
    /// bytes to be kept.
    Job<void> search(const Demand& demand, const std::vector<Need>& needs) {
        const Tube tube = tube_for(demand, needs, trend_);
        if (!tube.is_open()) {
            co_return;
        }
        if (const auto fold = next_fold(demand, needs, trend_)) {
            Demand folded = demand;
            folded.folds.push_back(*fold);
            const std::vector<Need> folded_needs = co_await sample_needs(folded);
            co_await search(folded, folded_needs);
        }
        std::optional<Entries> entries = co_await smallest_entries(tube, spacing_, most_bytes);
        if (entries) {
            most_bytes = entries->bytes();
            best = Table{demand.positions, demand.outputs, demand.folds, *std::move(entries)};
        }
        if (best && !plain && demand.folds.empty()) {
            plain = co_await plain_bytes(demand, tube);
        }
    }

    std::optional<Table> best;
    std::optional<double> plain;
    std::size_t most_bytes = 8 * most_table_entries;

private:
    Spacing spacing_;
    Trend trend_;
};

/// `allowed` is all of ε, of which the demand may hold a little back.
Job<std::optional<ProvenTable>> search_table(const Demand& exact, Spacing spacing, double allowed) {
    const std::vector<Need> needs = co_await sample_needs(exact);
    require_reachable(exact, needs, allowed);
    const Trend trend = trend_of(needs);
    Tabulation tabulation(spacing, trend);
    if (exact.positions.inputs().format().type->is_float) {
        Demand even = exact;
        even.positions = even_positions(exact, needs);
        const std::vector<Need> even_needs = co_await sample_needs(even);
        co_await tabulation.search(even, even_needs);
        // A float's bits are a less plain index, and so must save bytes.
        tabulation.most_bytes -= 1;
    }
    co_await tabulation.search(exact, needs);
    if (!tabulation.best) {
        co_return std::nullopt;
    }
    co_return ProvenTable{*std::move(tabulation.best), {}, trend, tabulation.plain};
}

} // namespace

Job<ProvenTable> tabulate(const Target& target, TableRequest request) {
    if (!(request.epsilon > 0 && request.epsilon < infinity)) {
        refuse(Code::invalid, "not-positive", {{"option", "epsilon"}, {"value", request.epsilon}});
    }
    const Inputs inputs(request.input, target.domain());
    const std::optional<Detail> doubt = co_await check_defined(target);
    if (doubt) {
        refuse(Code::unreachable, "table-unproven", {{"x", doubt->values[0].number}});
    }
    Interval values;
    if (request.output.type->is_float) {
        values = co_await range(target);
    }
    const Outputs outputs = outputs_for(request, values.magnitude() * (1 - 1e-9));
    // Past 2³³ levels, any table will do.
    const double allowed = std::min(request.epsilon / outputs.step(), 0x1p33);
    Demand demand{
        .target = &target, .positions = Positions(inputs), .outputs = outputs, .allowed = allowed};

    const Goal goal{.error = request.epsilon};
    std::optional<Bound> failed;
    while (demand.hard_codes.size() <= most_failures && !(failed && failed->doubt)) {
        co_await Progress{"searching-table", 0};
        std::optional<ProvenTable> found = co_await search_table(demand, request.spacing, allowed);
        if (!found) {
            break;
        }
        co_await Progress{"proving", 0};
        found->error = co_await table_error(target, found->table, goal);
        if (found->error.upper <= request.epsilon) {
            co_return *std::move(found);
        }
        failed = found->error;
        demand.hard_codes.push_back(failed->at / request.input.scale);
        // The samples of f are rounded, and may have let a level pass that is just too far.
        demand.allowed = allowed * (1 - 1e-9 * std::exp2(demand.hard_codes.size()));
    }
    if (failed) {
        const double x = failed->doubt ? failed->doubt->values[0].number : failed->at;
        refuse_at(x, Code::unreachable, "table-unproven", {{"x", x}});
    }
    refuse(Code::limit, "table-too-large", {{"most", most_table_entries}});
}

} // namespace uat

#include "firmware/tabulate.hpp"
#include "support/precision.hpp"

#include "firmware/sampling.hpp"
#include "firmware/storage.hpp"
#include "firmware/table_error.hpp"
#include "support/dice.hpp"
#include "support/reference.hpp"
#include "support/targets.hpp"
#include "target/polyline.hpp"

#include <string>

using namespace uat;
using namespace uat::test;

namespace {

const Format q15 = format_of("int16", 0x1p-15);
const Format float32 = format_of("float32", 1);
const Format byte = format_of("uint8", 1);

ProvenTable table_for(std::string_view f, Interval domain, TableRequest request) {
    const FormulaTarget target = formula(f, domain.lo, domain.hi);
    return tabulate(target, request).finish();
}

/// Every input if there are few, and else runs of neighbours at random places.
std::vector<double> some_codes(const Inputs& inputs, Dice& dice) {
    const Interval ranks(inputs.rank(inputs.codes().lo), inputs.rank(inputs.codes().hi));
    std::vector<double> codes{inputs.codes().lo, inputs.codes().hi};
    const bool few = ranks.width() < 5000;
    for (int run = 0; run < (few ? 1 : 500); ++run) {
        const double start = inputs.rank(inputs.nearest(dice.between(codes[0], codes[1])));
        const Interval neighbours = few ? ranks : Interval(start, std::min(start + 9, ranks.hi));
        for (double rank = neighbours.lo; rank <= neighbours.hi; ++rank) {
            codes.push_back(inputs.code_of_rank(rank));
        }
    }
    std::ranges::sort(codes);
    return codes;
}

} // namespace

TEST_CASE("no input of a random table is further from f than its bound, and the bound is reached" *
          test::needs_long_double()) {
    for (std::uint64_t seed = 1; seed <= 24; ++seed) {
        Dice dice(seed);
        const std::string f =
            dice.pick<std::string>({"sin(5x)", "cos(2x)/2", "tanh(3x)", "abs(x - 0.2)", "exp(-x)/3",
                                    "x^3", "floor(4x)/5", "sqrt(abs(x))"});
        const Interval domain(dice.pick({-1.0, -0.7, 0.0}), dice.pick({0.3, 1.0}));
        const Format input = dice.pick({format_of("int8", 0x1p-7), format_of("uint16", 3e-4), q15,
                                        format_of("int32", 0x1p-31), float32});
        const Format output = dice.pick({format_of("int8", 0.01), format_of("int16", 0x1p-14),
                                         format_of("int32", 1e-7), float32});
        const double epsilon =
            std::max(output.type->is_float ? 0 : output.scale, 1e-4) * dice.between(0.6, 9);
        INFO("seed ", seed, ": ", f, " from ", input.type->name, " to ", output.type->name);

        const ProvenTable found = table_for(f, domain, {input, output, epsilon});
        const Table& table = found.table;
        const Syntax syntax = parse(f);
        const auto gap_at = [&](double code) {
            const Reference exact = reference(syntax, table.positions.inputs().x(code));
            const Real gap = exact.value - Real(table.level_for(code)) * table.outputs.step();
            return exact.known() ? static_cast<double>(std::abs(gap)) : found.error.lower;
        };
        double largest = 0;
        double previous = table.level_for(table.positions.inputs().codes().lo);
        int turns = 0;
        for (const double code : some_codes(table.positions.inputs(), dice)) {
            largest = std::max(largest, gap_at(code));
            const double level = table.level_for(code);
            turns += (level - previous) * static_cast<int>(found.trend) < 0 ? 1 : 0;
            previous = level;
        }
        CHECK(largest <= found.error.upper + 1e-15);
        CHECK(found.error.upper <= epsilon);
        CHECK(found.error.upper <= 1.001 * found.error.lower + 1e-14);
        CHECK(gap_at(table.positions.inputs().nearest(found.error.at / input.scale)) >=
              found.error.lower - 1e-15);
        CHECK(turns == 0);
        CHECK((found.trend != Trend::none) >= (f == "tanh(3x)" || f == "exp(-x)/3" || f == "x^3"));
    }
}

TEST_CASE("the proof finds one wrong entry among four billion inputs") {
    const FormulaTarget target = formula("sin(3x)", 0, 1);
    const Format fine = format_of("uint32", 0x1p-32);
    ProvenTable found = tabulate(target, {fine, format_of("int32", 0x1p-30), 1e-6}).finish();
    found.table.entries.levels.numbers[77] += 0x1p30 * 1e-5;
    const Bound error = table_error(target, found.table).finish();
    CHECK(error.lower > 0.9e-5);
    CHECK(error.upper < 1.11e-5);
}

TEST_CASE("a needle between all samples is followed") {
    const ProvenTable found =
        table_for("exp(-((x - 0.31337)/1e-7)^2)", {0, 1}, {float32, float32, 0.01});
    const double top = found.table.level_for(0.31337F) * found.table.outputs.step();
    CHECK(top > 0.95);
    CHECK(found.error.upper <= 0.01);
}

TEST_CASE("a sine is stored for a quarter of its period") {
    const ProvenTable found = table_for("sin(2 pi x)", {0, 1}, {q15, q15, 4.58 * 0x1p-15});
    CHECK(found.table.folds.size() == 2);
    CHECK(found.table.entries.bytes() <= 100);
    CHECK(found.plain_bytes == 514);
}

TEST_CASE("an error of exactly ε is proven, where 1 saturates Q15") {
    const Format phase = format_of("uint16", 0x1p-16);
    CHECK(table_for("sin(2 pi x)", {0, 1}, {phase, q15, 0x1p-15}).error.upper == 0x1p-15);
}

TEST_CASE("correct rounding of a billion inputs is proven with a few models for each step") {
    const FormulaTarget target = formula("sin(x)", 0, 1.5);
    const TableRequest request{format_of("int32", 0x1p-30), format_of("int16", 0x1p-10), 0x1p-11};
    const ProvenTable found = tabulate(target, request).finish();
    CHECK(found.error.upper <= 0x1p-11);
    const double before = target.work_done();
    table_error(target, found.table, {.error = 0x1p-11}).finish();
    const auto steps = static_cast<double>(found.table.entries.pieces());
    CHECK(target.work_done() - before < 4 * steps * target.model_cost());
}

TEST_CASE("a table that is far too large is refused after a few samples for each entry") {
    const FormulaTarget target = formula("x sin(5000x)", 0, 1);
    const Format q30 = format_of("int32", 0x1p-30);
    Job<ProvenTable> job = tabulate(target, {q30, q30, 1e-6});
    const double work_of_a_sample = 4 + target.cost();
    REQUIRE(job.advance(static_cast<std::int64_t>(8 * most_table_entries * work_of_a_sample)));
    CHECK(refusal_of([&] { job.result<ProvenTable>(); }).detail.key == "table-too-large");
}

TEST_CASE("a table that is too large until it is folded is found, with the size of the plain one") {
    const Format q30 = format_of("int32", 0x1p-30);
    const ProvenTable found = table_for("sin(8 pi x)", {0, 1}, {q30, q30, 5e-9});
    CHECK((found.table.entries.pieces() << found.table.folds.size()) > most_table_entries);
    CHECK(found.plain_bytes == 4 * (0x1p18 + 1));
}

TEST_CASE("an error of one level is reached where f is steep, and where it saturates the output") {
    const Format count = format_of("uint32", 1);
    CHECK(table_for("1e9/x", {5000, 20000}, {count, count, 1}).error.upper <= 1);
    const TableRequest root{count, format_of("uint16", 1), 1};
    CHECK(table_for("sqrt(x)", {0, 0x1p32 - 1}, root).error.upper <= 1);
}

TEST_CASE("less than a level is reached over millions of them, from halfway between two") {
    const Format count = format_of("uint32", 1);
    CHECK(table_for("x^2/1e9 + x/7 + 0.5", {0, 1e7}, {count, count, 0.75}).error.upper <= 0.75);
    const TableRequest fine{format_of("int32", 0x1p-30), format_of("int32", 0x1p-19),
                            0.6 * 0x1p-19};
    CHECK(table_for("0.9 sin(2x)", {-0.9, 1}, fine).error.upper <= fine.epsilon);
}

TEST_CASE("a bend is followed where f crosses the chord in the middle of two samples") {
    // The inflections of this wave lie halfway between the first samples, which are 2¹⁴ apart.
    const FormulaTarget target = formula("1e4 sin(pi (x - 24576)/2^18)", 0, 0x1p30);
    const Format count = format_of("int32", 1);
    const Demand demand{.target = &target,
                        .positions = Positions(Inputs(count, target.domain())),
                        .outputs = {count, 0, count.type->codes},
                        .allowed = 20};
    const std::vector<Need> needs = sample_needs(demand).finish();
    double most = 0;
    for (std::size_t i = 1; i < needs.size(); ++i) {
        const double quarter = std::lerp(needs[i - 1].at, needs[i].at, 0.25);
        const double chord = std::lerp(needs[i - 1].f.lo, needs[i].f.lo, 0.25);
        most = std::max(most, std::abs(needs_at(demand, std::array{quarter})[0].f.lo - chord));
    }
    CHECK(most <= demand.allowed_bend());
}

TEST_CASE("what is plain stays plain") {
    const Table identity = table_for("x", {0, 255}, {byte, byte, 0.01}).table;
    CHECK(identity.entries.levels.numbers == std::vector<double>{0, 255});
    CHECK(identity.folds.empty());
    CHECK(table_for("7", {0, 255}, {byte, q15, 7}).table.entries.bytes() == 1);
    CHECK(table_for("x^2", {2.5, 3.5}, {byte, byte, 0.1}).table.level_for(3) == 9);
}

TEST_CASE("a layout that is asked for is kept") {
    const Format input = format_of("int16", 0x1p-11);
    for (const Spacing spacing : {Spacing::even, Spacing::uneven}) {
        const Entries entries =
            table_for("exp(x)", {-10, 0}, {input, q15, 2e-4, spacing}).table.entries;
        CHECK(entries.knots.numbers.empty() == (spacing == Spacing::even));
    }
}

TEST_CASE("even pieces find a corner that a few of them meet") {
    const Format whole = format_of("int16", 1);
    const Table table =
        table_for("20 abs(x - 310) + x", {0, 930}, {whole, whole, 1, Spacing::even}).table;
    CHECK(table.entries.levels.numbers.size() == 4);
}

TEST_CASE("a table of data is followed through its corners") {
    const Polyline data(std::array{0.0, 100.0, 130.0, 255.0}, std::array{0.0, 200.0, 20.0, 145.0});
    const Entries entries = tabulate(data, {byte, byte, 0.1}).finish().table.entries;
    CHECK(entries.knots.numbers == std::vector<double>{0, 100, 130, 255});
}

TEST_CASE("an error that the formats cannot reach is refused with the least that they can") {
    const auto refusal = [](std::string_view f, Format input, double epsilon) {
        return refusal_of([&] { table_for(f, {0, 255}, {input, byte, epsilon}); });
    };
    const Fault thirds = refusal("x/3", byte, 0.3);
    CHECK(thirds.detail.key == "output-too-coarse");
    CHECK(thirds.detail.values[0].number == about(1.0 / 3, 1e-9));
    CHECK(table_for("x/3", {0, 255}, {byte, byte, 0.3334}).error.upper <= 0.3334);
    CHECK(table_for("x/2", {0, 255}, {byte, byte, 0.5}).error.upper == 0.5);
    CHECK(refusal("x/3", float32, 0.4).detail.values[0].number == 0.5);

    const Fault doubled = refusal("2x", byte, 1);
    CHECK(doubled.detail.key == "output-too-narrow");
    CHECK(doubled.detail.values[3].number == 255);
    CHECK(refusal("1/(x - 7)", byte, 1).code == Code::undefined);
}

TEST_CASE("inputs are the codes in the domain") {
    const auto codes = [](Format format, Interval domain) {
        const Interval found = Inputs(format, domain).codes();
        return std::pair(found.lo, found.hi);
    };
    CHECK(codes(q15, {-5, 5}) == std::pair(-32768.0, 32767.0));
    CHECK(codes(format_of("int8", 0.1), {-0.7, 0.3}) == std::pair(-7.0, 3.0));
    CHECK(codes(byte, {0.5, 9.5}) == std::pair(1.0, 9.0));
    CHECK(codes(float32, {0.7, 1}).first == std::nextafter(0.7F, 1.0F));
    CHECK(refusal_of([&] { codes(byte, {0.2, 0.8}); }).detail.key == "no-codes-in-domain");
    CHECK(refusal_of([&] { codes(byte, {300, 400}); }).detail.key == "no-codes-in-domain");
}

TEST_CASE("a column is stored as it is when it fits, and else from its least number") {
    const Array plain = array_of({{-100, 27}, 8});
    CHECK(plain.type == "int8");
    CHECK(plain.base == 0);
    const Array shifted = array_of({{1000, 2020}, 8, 0, 4});
    CHECK(shifted.type == "uint8");
    CHECK(shifted.base == 1000);
    CHECK(shifted.stored == std::vector<double>{0, 255});
}

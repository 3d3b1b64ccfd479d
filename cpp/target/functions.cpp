// To add a function, add one row: to `smooth` with its samples and Taylor coefficients, or to
// `derived` with its definition in terms of other operations.
#include "target/functions.hpp"

#include "numeric/taylor.hpp"
#include "numeric/waves.hpp"
#include "target/syntax.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace uat {

namespace {

/// At zero a logarithm is undefined, not −∞.
double positive(double u) { return u > 0 ? u : not_a_number; }

struct Smooth {
    std::string_view name;
    Elementary function;
};

// clang-format off
constexpr std::array smooth{
    Smooth{"sin",   {[](double u) { return std::sin(u); }, taylor::sin, false, sines}},
    Smooth{"cos",   {[](double u) { return std::cos(u); }, taylor::cos, false, cosines}},
    Smooth{"tan",   {[](double u) { return std::tan(u); }, taylor::tan}},
    Smooth{"asin",  {[](double u) { return std::asin(u); }, taylor::asin}},
    Smooth{"acos",  {[](double u) { return std::acos(u); }, taylor::acos}},
    Smooth{"atan",  {[](double u) { return std::atan(u); }, taylor::atan}},
    Smooth{"sinh",  {[](double u) { return std::sinh(u); }, taylor::sinh}},
    Smooth{"cosh",  {[](double u) { return std::cosh(u); }, taylor::cosh}},
    Smooth{"tanh",  {[](double u) { return std::tanh(u); }, taylor::tanh}},
    Smooth{"exp",   {[](double u) { return std::exp(u); }, taylor::exp}},
    Smooth{"log",   {[](double u) { return std::log(positive(u)); }, taylor::log, true}},
    Smooth{"log2",  {[](double u) { return std::log2(positive(u)); }, taylor::log2, true}},
    Smooth{"log10", {[](double u) { return std::log10(positive(u)); }, taylor::log10, true}},
    Smooth{"erf",   {[](double u) { return std::erf(u); }, taylor::erf}},
    Smooth{"sinc",  {[](double u) { return u == 0 ? 1 : std::sin(u) / u; }, taylor::sinc}},
    Smooth{"sigmoid", {[](double u) { return 1 / (1 + std::exp(-u)); }, taylor::sigmoid}},
    Smooth{"softplus", {[](double u) {
        return std::max(u, 0.0) + std::log1p(std::exp(-std::abs(u)));
    }, taylor::softplus}},
};
// clang-format on

using Arguments = std::span<const Slot>;

Slot ceiling(TapeBuilder& t, Slot u) { return t.negate(t.apply(Op::floor, t.negate(u))); }

Slot unit_step(TapeBuilder& t, Slot u) {
    const Slot zero = t.constant(0);
    return t.apply(Op::if_negative, u, zero, t.constant(1));
}

Slot sign(TapeBuilder& t, Arguments u) {
    const Slot rise = unit_step(t, u[0]);
    return t.apply(Op::subtract, rise, unit_step(t, t.negate(u[0])));
}

/// Halves go away from zero. ⌊(⌊2u⌋ + 1)/2⌋ equals ⌊u + ½⌋, but does not round just below a half.
Slot round(TapeBuilder& t, Arguments u) {
    const auto half_up = [&](Slot v) {
        const Slot twice = t.apply(Op::floor, t.apply(Op::multiply, t.constant(2), v));
        return t.apply(Op::floor,
                       t.apply(Op::divide, t.apply(Op::add, twice, t.constant(1)), t.constant(2)));
    };
    const Slot below_zero = t.negate(half_up(t.negate(u[0])));
    return t.apply(Op::if_negative, u[0], below_zero, half_up(u[0]));
}

Slot maximum(TapeBuilder& t, Arguments u) {
    Slot best = u[0];
    for (const Slot next : u.subspan(1)) {
        best = t.apply(Op::max, best, next);
    }
    return best;
}

Slot minimum(TapeBuilder& t, Arguments u) {
    std::vector<Slot> negated;
    for (const Slot next : u) {
        negated.push_back(t.negate(next));
    }
    return t.negate(maximum(t, negated));
}

Slot modulo(TapeBuilder& t, Arguments u) {
    return t.apply(Op::mod, u[0], u[1], t.apply(Op::floor, t.apply(Op::divide, u[0], u[1])));
}

Slot cube_root(TapeBuilder& t, Arguments u) {
    const Slot one = t.constant(1);
    const Slot three = t.constant(3);
    return t.rational_power(u[0], t.apply(Op::divide, one, three), one, three);
}

struct Derived {
    Signature signature;
    Slot (*write)(TapeBuilder&, Arguments);
};

constexpr int many = 10'000;

// clang-format off
constexpr std::array derived{
    Derived{{"sqrt"},  [](TapeBuilder& t, Arguments u) { return t.power(u[0], t.constant(0.5)); }},
    Derived{{"cbrt"},  cube_root},
    Derived{{"abs"},   [](TapeBuilder& t, Arguments u) { return t.apply(Op::abs, u[0]); }},
    Derived{{"sign"},  sign},
    Derived{{"floor"}, [](TapeBuilder& t, Arguments u) { return t.apply(Op::floor, u[0]); }},
    Derived{{"ceil"},  [](TapeBuilder& t, Arguments u) { return ceiling(t, u[0]); }},
    Derived{{"round"}, round},
    Derived{{"relu"},  [](TapeBuilder& t, Arguments u) { return t.apply(Op::max, u[0], t.constant(0)); }},
    Derived{{"step"},  [](TapeBuilder& t, Arguments u) { return unit_step(t, u[0]); }},
    Derived{{"min", 2, many}, minimum},
    Derived{{"max", 2, many}, maximum},
    Derived{{"pow", 2, 2}, [](TapeBuilder& t, Arguments u) { return t.power(u[0], u[1]); }},
    Derived{{"mod", 2, 2}, modulo},
    Derived{{"if", 3, 3},  [](TapeBuilder& t, Arguments u) { return t.apply(Op::if_negative, u[0], u[1], u[2]); }},
};
// clang-format on

constexpr auto all_signatures = [] {
    std::array<Signature, smooth.size() + derived.size()> all;
    const auto rest = std::ranges::transform(smooth, all.begin(),
                                             [](const Smooth& row) { return Signature{row.name}; });
    std::ranges::transform(derived, rest.out, &Derived::signature);
    return all;
}();

} // namespace

std::span<const Signature> signatures() { return all_signatures; }

const Elementary* elementary_named(std::string_view name) {
    for (const Smooth& row : smooth) {
        if (row.name == name) {
            return &row.function;
        }
    }
    return nullptr;
}

const Elementary* triangle_wave(std::string_view outer, const Elementary* inner) {
    static constexpr Elementary of_sine{[](double u) { return std::asin(std::sin(u)); },
                                        taylor::asin_of_sin};
    static constexpr Elementary of_cosine{[](double u) { return std::acos(std::cos(u)); },
                                          taylor::acos_of_cos};
    if (outer == "asin" && inner == elementary_named("sin")) {
        return &of_sine;
    }
    return outer == "acos" && inner == elementary_named("cos") ? &of_cosine : nullptr;
}

Slot call(TapeBuilder& tape, std::string_view name, Arguments arguments) {
    for (const Derived& row : derived) {
        if (row.signature.name == name) {
            return row.write(tape, arguments);
        }
    }
    return tape.apply(*elementary_named(name), arguments[0]);
}

} // namespace uat

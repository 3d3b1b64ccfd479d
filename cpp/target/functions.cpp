// To add a function, add one row: to `smooth` with its samples and Taylor coefficients, or to
// `derived` with its definition in terms of other operations.
#include "target/functions.hpp"

#include "numeric/batch_functions.hpp"
#include "numeric/taylor.hpp"
#include "target/syntax.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <utility>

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
    Smooth{"asinh", {[](double u) { return std::asinh(u); }, taylor::asinh}},
    Smooth{"acosh", {[](double u) { return u >= 1 ? std::acosh(u) : not_a_number; }, taylor::acosh}},
    Smooth{"atanh", {[](double u) { return std::abs(u) < 1 ? std::atanh(u) : not_a_number; }, taylor::atanh}},
    Smooth{"expm1", {[](double u) { return std::expm1(u); }, taylor::expm1}},
    Smooth{"exp",   {[](double u) { return std::exp(u); }, taylor::exp, false, exponentials}},
    Smooth{"log",   {[](double u) { return std::log(positive(u)); }, taylor::log, true}},
    Smooth{"log2",  {[](double u) { return std::log2(positive(u)); }, taylor::log2, true}},
    Smooth{"log10", {[](double u) { return std::log10(positive(u)); }, taylor::log10, true}},
    Smooth{"erf",   {[](double u) { return std::erf(u); }, taylor::erf}},
    Smooth{"erfc",  {[](double u) { return std::erfc(u); }, taylor::erfc}},
    Smooth{"gelu",  {[](double u) { return std::erfc(-u / std::numbers::sqrt2) / 2 * u; }, taylor::gelu}},
    Smooth{"silu",  {[](double u) { return u / (1 + std::exp(-u)); }, taylor::silu}},
    Smooth{"elu",   {[](double u) { return u < 0 ? std::expm1(u) : u; }, taylor::elu}},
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

Slot clamp(TapeBuilder& t, Arguments u) {
    return minimum(t, std::array{t.apply(Op::max, u[0], u[1]), u[2]});
}

Slot modulo(TapeBuilder& t, Arguments u) {
    if (u[0] == u[1]) { // no interval could tell that ⌊u/u⌋ is 1
        return t.quotient(t.constant(0), u[0]);
    }
    return t.apply(Op::mod, u[0], u[1], t.apply(Op::floor, t.apply(Op::divide, u[0], u[1])));
}

Slot cube_root(TapeBuilder& t, Arguments u) {
    const Slot one = t.constant(1);
    const Slot three = t.constant(3);
    return t.rational_power(u[0], t.apply(Op::divide, one, three), one, three);
}

/// Toward −1 it is a plain logarithm, whose limits are known: (1 + u)·log1p(u) tends to 0.
Slot log1p(TapeBuilder& t, Arguments u) {
    static constexpr Elementary near_zero{[](double v) { return std::log1p(v); }, taylor::log1p};
    const Slot plain = t.apply(*elementary_named("log"), t.sum(t.constant(1), u[0]));
    const Slot test = t.sum(u[0], t.constant(0.5));
    return t.apply(Op::either, test, plain, t.apply(near_zero, u[0]));
}

/// Arguments whose squares would overflow or underflow are first scaled by a power of two.
Slot hypotenuse(TapeBuilder& t, Arguments u) {
    Slot size = t.apply(Op::abs, u[0]);
    for (const Slot next : u.subspan(1)) {
        size = t.apply(Op::max, size, t.apply(Op::abs, next));
    }
    const auto length = [&](Slot scale) {
        Slot squares = t.power(t.product(scale, u[0]), t.constant(2));
        for (const Slot next : u.subspan(1)) {
            squares = t.sum(squares, t.power(t.product(scale, next), t.constant(2)));
        }
        return t.power(squares, t.constant(0.5));
    };
    const Slot too_large = t.difference(size, t.constant(0x1p500));
    const Slot too_small = t.difference(t.constant(0x1p-500), size);
    const Slot up = t.constant(0x1p600);
    const Slot scale = t.apply(Op::if_negative, too_large, up, t.constant(0x1p-600));
    const Slot extreme = t.apply(Op::max, too_large, too_small);
    const Slot plain = length(t.constant(1));
    return t.apply(Op::either, extreme, plain, t.quotient(length(scale), scale));
}

/// The angle of (x, y) is found from the nearer axis. It is in (−π, π], and 0 at the origin.
Slot angle(TapeBuilder& t, Arguments u) {
    const Slot y = u[0];
    const Slot x = u[1];
    // Where one quotient fails, the other serves, and its own form still encloses the angle.
    static constexpr Elementary of_quotient{
        .at = [](double v) { return std::atan(v); }, .taylor = taylor::atan, .is_guarded = true};
    const auto atan = [&](Slot a, Slot b) { return t.apply(of_quotient, t.quotient(a, b)); };
    const auto toward_y = [&](Slot turn) {
        return t.apply(Op::if_negative, y, t.negate(turn), turn);
    };
    const Slot zero = t.constant(0);
    const Slot half_turn = toward_y(t.apply(*elementary_named("acos"), t.constant(-1)));
    const Slot quarter_turn = toward_y(t.apply(*elementary_named("acos"), zero));
    const Slot nearest_side = t.apply(Op::if_negative, x, half_turn, zero);
    const Slot from_x_axis = t.sum(nearest_side, atan(y, x));
    const Slot from_y_axis = t.difference(quarter_turn, atan(x, y));
    const Slot height = t.apply(Op::abs, y);
    const Slot width = t.apply(Op::abs, x);
    const Slot found = t.apply(Op::either, t.difference(height, width), from_x_axis, from_y_axis);
    return t.apply(Op::if_negative, t.negate(t.sum(height, width)), found, zero);
}

/// For a constant whole number. Factors are gathered in a double for as long as that is exact.
Slot factorial(TapeBuilder& t, Arguments u) {
    Slot product = t.constant(1);
    double exact = 1;
    for (int k = 2; k <= t[u[0]].rounded; ++k) {
        if (exact * k >= 0x1p53) {
            product = t.product(product, t.constant(std::exchange(exact, 1)));
        }
        exact *= k;
    }
    return t.product(product, t.constant(exact));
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
    Derived{{"factorial"}, factorial},
    Derived{{"log1p"}, log1p},
    Derived{{"clamp", 3, 3}, clamp},
    Derived{{"hypot", 2, many}, hypotenuse},
    Derived{{"atan2", 2, 2}, angle},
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

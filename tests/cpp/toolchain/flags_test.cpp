// What the rest of the core takes for granted about the compiler's flags.
#include <cmath>
#include <cstddef>
#include <limits>
#include <new>
#include <vector>

#include <doctest/doctest.h>

TEST_CASE("a product is rounded before it is added") {
    const volatile double x = 1 + 0x1p-30;
    const volatile double rounded_square = x * x;
    CHECK(x * x - rounded_square == 0);
    CHECK(std::fma(x, x, -rounded_square) == 0x1p-60);
}

TEST_CASE("sums are not reordered") {
    const volatile double stored = 0x1p60;
    const double large = stored;
    CHECK((large + 1) - large == 0);
}

TEST_CASE("subnormal numbers are kept") {
    const volatile double smallest_normal = std::numeric_limits<double>::min();
    CHECK(smallest_normal / 2 > 0);
}

#ifdef __EMSCRIPTEN__
TEST_CASE("running out of memory throws") {
    constexpr std::size_t gigabyte = std::size_t{1} << 30U;
    std::vector<std::vector<char>> blocks(4);
    const auto reserve_all = [&blocks] {
        for (auto& block : blocks) {
            block.reserve(gigabyte);
        }
    };
    CHECK_THROWS_AS(reserve_all(), std::bad_alloc);
    CHECK(blocks[2].capacity() == gigabyte);
}
#endif

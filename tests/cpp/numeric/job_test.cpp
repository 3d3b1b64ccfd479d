#include "numeric/job.hpp"
#include "numeric/ordering.hpp"
#include "support/dice.hpp"
#include "support/targets.hpp"

#include <algorithm>
#include <memory>

using namespace uat;

namespace {

Job<int> count_to(int limit) {
    int sum = 0;
    for (int i = 1; i <= limit; ++i) {
        sum += i;
        co_await Progress{"building", static_cast<double>(i) / limit};
        co_await Work(1);
    }
    if (limit > 50) {
        throw Fault(Code::limit, "too-many-neurons", {{"name", std::string(40, 'n')}});
    }
    co_return sum;
}

Job<int> count_twice(int limit, std::shared_ptr<int> held = {}) {
    const int first = co_await count_to(limit);
    const int second = co_await count_to(limit);
    co_return first + second + (held ? *held : 0);
}

Job<double> work_of_counting(int limit) {
    co_await count_twice(limit);
    co_return co_await WorkSoFar{};
}

/// Adds its letter to a list when it is destroyed.
auto leaving(std::string& list, char letter) {
    const auto add = [letter](std::string* to) { *to += letter; };
    return std::unique_ptr<std::string, decltype(add)>(&list, add);
}

Job<void> nested(std::string& list, char letter) {
    const auto mark = leaving(list, letter);
    if (letter < 'c') {
        co_await nested(list, static_cast<char>(letter + 1));
    }
    co_await Work(1);
}

} // namespace

TEST_CASE("a job pauses inside the jobs that it awaits, and the result is the same") {
    Job<int> job = count_twice(10);
    CHECK_FALSE(job.advance(5));
    CHECK(job.progress().fraction == 0.5);
    int turns = 1;
    while (!job.advance(5)) {
        ++turns;
    }
    CHECK(turns == 4);
    CHECK(job.finish() == 110);
}

TEST_CASE("a refusal passes up through the chain, and owns its text") {
    const Fault fault = test::refusal_of([] { return count_twice(60).finish(); });
    CHECK(fault.code == Code::limit);
    CHECK(fault.detail.values[0].text == std::string(40, 'n'));
}

TEST_CASE("dropping a paused job frees what it holds") {
    const auto held = std::make_shared<int>(0);
    {
        Job<int> job = count_twice(10, held);
        job.advance(3);
        CHECK(held.use_count() == 2);
    }
    CHECK(held.use_count() == 1);
}

TEST_CASE("a dropped job unwinds from the inside out, wherever it paused") {
    for (int units = 1; units <= 4; ++units) {
        std::string list;
        nested(list, 'a').advance(units);
        CHECK(list == "cba");
    }
}

TEST_CASE("sorting is stable, and leaves out NaN") {
    test::Dice dice(4);
    std::vector<double> values(3001);
    std::ranges::generate(values, [&] { return static_cast<double>(dice.below(100)); });
    values[7] = not_a_number;
    const std::vector<Keyed> order = in_order(values);
    CHECK(order.size() == 3000);
    CHECK(std::ranges::all_of(order, [&](Keyed k) { return values[k.index] == k.key; }));
    CHECK(std::ranges::adjacent_find(order, [](Keyed a, Keyed b) {
              return std::pair(a.key, a.index) >= std::pair(b.key, b.index);
          }) == order.end());
}

TEST_CASE("a job knows the work of all its parts, however often it has paused") {
    CHECK(work_of_counting(20).finish() == 40);
    Job<double> job = work_of_counting(20);
    while (!job.advance(3)) {
    }
    CHECK(job.result<double>() == 40);
}

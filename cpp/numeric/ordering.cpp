#include "numeric/ordering.hpp"

#include <algorithm>
#include <cmath>

namespace uat {

// A bottom-up merge sort, in which each merge touches only the items that are out of place.
Job<void> sort_by_key(std::span<Keyed> items) {
    if (std::ranges::is_sorted(items, {}, &Keyed::key)) {
        co_return;
    }
    std::vector<Keyed> waiting;
    std::size_t work = 0;
    for (std::size_t run = 1; run < items.size(); run *= 2) {
        for (std::size_t middle = run; middle < items.size(); middle += 2 * run) {
            const auto left = items.subspan(middle - run, run);
            auto right = left.end();
            if (right->key < left.back().key) {
                const auto right_end = items.first(std::min(middle + run, items.size())).end();
                auto out = std::ranges::upper_bound(left, right->key, {}, &Keyed::key);
                waiting.assign(out, left.end());
                for (auto next = waiting.begin(); next != waiting.end(); ++work) {
                    *out++ = right != right_end && right->key < next->key ? *right++ : *next++;
                }
            }
            if (++work > 20'000) {
                co_await Work(std::exchange(work, 0));
            }
        }
    }
}

std::vector<Keyed> in_order(std::span<const double> values) {
    std::vector<Keyed> order;
    order.reserve(values.size());
    for (std::uint32_t i = 0; i < values.size(); ++i) {
        if (!std::isnan(values[i])) {
            order.push_back({values[i], i});
        }
    }
    sort_by_key(order).finish();
    return order;
}

} // namespace uat

#include "plot/neuron_order.hpp"

#include "numeric/ordering.hpp"

#include <ranges>

namespace uat {

Job<NeuronOrder> NeuronOrder::sort(const Network& network) {
    constexpr std::size_t batch = 1 << 15;
    NeuronOrder order(network);
    const std::size_t size = network.size();
    std::size_t in_place = 0;
    for (double last = -infinity; in_place < size && order.point(in_place) >= last;) {
        last = order.point(in_place);
        if (++in_place % batch == 0) {
            co_await Work(batch / 4);
        }
    }
    if (in_place < size) {
        std::vector<Keyed> keyed;
        keyed.reserve(size);
        for (std::uint32_t i = 0; i < size; ++i) {
            keyed.push_back({switch_point(network, i), i});
            if (keyed.size() % batch == 0) {
                co_await Work(batch);
            }
        }
        co_await sort_by_key(keyed);
        order.order_.resize(size);
        std::ranges::transform(keyed, order.order_.begin(), &Keyed::index);
    }
    co_return order;
}

std::size_t NeuronOrder::rank_of(double x) const {
    const auto ranks = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(size()));
    const auto left_of_x = [&](std::size_t rank) { return point(rank) < x; };
    return std::ranges::partition_point(ranks, left_of_x) - ranks.begin();
}

std::vector<std::size_t> NeuronOrder::nearest(double x, std::size_t count) const {
    std::size_t first = rank_of(x);
    std::size_t last = first;
    while (last - first < std::min(count, size())) {
        if (last == size() || (first > 0 && x - point(first - 1) < point(last) - x)) {
            --first;
        } else {
            ++last;
        }
    }
    std::vector<std::size_t> neurons(last - first);
    for (std::size_t i = 0; i < neurons.size(); ++i) {
        neurons[i] = neuron(first + i);
    }
    return neurons;
}

std::vector<std::size_t> NeuronOrder::choose(Interval span, std::size_t most) const {
    const bool all = size() <= most;
    const std::size_t first = all ? 0 : std::max<std::size_t>(rank_of(span.lo), 1) - 1;
    const std::uint64_t count = (all ? size() : std::min(rank_of(span.hi) + 1, size())) - first;
    std::vector<std::size_t> neurons(std::min<std::uint64_t>(count, most));
    for (std::size_t i = 0; i < neurons.size(); ++i) {
        neurons[i] = neuron(first + count * i / neurons.size());
    }
    return neurons;
}

} // namespace uat

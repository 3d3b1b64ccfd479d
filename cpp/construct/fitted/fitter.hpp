// Fits ever wider networks of sigmoids to one target, of one input or two.
//
// At each width two networks compete: the last one with new neurons where it is worst, and one
// that is spread anew. Levenberg–Marquardt moves their neurons. A request by neurons gives most of
// its work to the last width, and keeps the best fit of any.
//
// Fits are judged on a pool of samples that only grows, and are made on a part of it. That proves
// nothing, and the proof afterwards does not trust it.
#pragma once

#include "construct/count_search.hpp"
#include "construct/method.hpp"
#include "numeric/box.hpp"
#include "train/marquardt.hpp"
#include "train/samples.hpp"

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace uat::fitted {

/// A network in the unit frame, with its errors on the pool.
struct Fit {
    LayeredNetwork network;
    double error = infinity;
    /// The error, blended with its mean. Near a jump, or on a wave that is not followed yet, every
    /// fit has the same error, and this tells them apart.
    double score = infinity;
    /// Where the error is, in real units.
    Point worst;
    /// On the pool, as it was then.
    std::vector<double> errors;
};

/// A fit with a larger error than this, in the unit frame, does not have the shape of f yet.
inline constexpr double shapeless = 0.3;

/// How far a fitter goes, and how much it spends on the way.
struct Limits {
    std::size_t most_neurons = 0;
    /// Wider networks are only spread, because one step would cost more than all the rest.
    std::size_t most_moved = 0;
    /// The work of moving a network: for each of its neurons, and in all.
    double work_per_neuron = 0;
    double most_work = 0;
    /// The steps between two looks at the whole pool.
    int steps_per_pass = 0;
    /// Up to this width, every fourth spread network is moved, however poor it looks.
    std::size_t most_restarted = 0;
    /// A request by neurons stops at this error, in the unit frame.
    double close_enough = 0;
};

class Fitter {
public:
    Fitter(const Fitter&) = delete;
    Fitter(Fitter&&) = delete;
    Fitter& operator=(const Fitter&) = delete;
    Fitter& operator=(Fitter&&) = delete;
    virtual ~Fitter() = default;

    /// The best fit of at most this many neurons, proven.
    Job<Approximation> with_neurons(std::size_t most);
    /// The first fit that is proven to reach ε, if any is.
    Job<std::optional<Approximation>> reaching(double epsilon);

    [[nodiscard]] const UnitFrame& frame() const { return frame_; }
    [[nodiscard]] const Fit& best() const { return best_; }
    /// The last that was tried.
    [[nodiscard]] std::size_t width() const { return width_; }

protected:
    /// The pool begins with these samples, in real units.
    Fitter(const Samples& samples, Limits limits);

    /// Adds to the pool until it is dense enough for this network.
    virtual Job<void> cover(const LayeredNetwork& network) = 0;
    /// Adds one place, in real units.
    virtual void add_place(Point place) = 0;
    /// The samples to fit the network on that was covered last. With its errors, also the worst.
    [[nodiscard]] virtual std::vector<std::size_t> choose(std::span<const double> errors) const = 0;
    /// The mean size of the errors over the domain.
    [[nodiscard]] virtual double mean_size(std::span<const double> errors) const = 0;

    /// A network of this width that owes nothing to the last. It may give none.
    virtual Job<Fit> spread(std::size_t width) = 0;
    /// Adds more than `wanted` neurons that might lower the errors, with output weights of zero.
    virtual void add_candidates(LayeredNetwork& network, std::size_t wanted,
                                std::span<const double> errors) = 0;
    /// Adds to the pool where the largest errors peak between its samples.
    virtual Job<void> add_peaks(const Fit& fit) = 0;

    /// Whether a proof could be expected to close in on this fit's error.
    [[nodiscard]] virtual bool is_provable(const Fit& /*fit*/) const { return true; }
    /// For a network in real units.
    virtual Job<Approximation> prove(LayeredNetwork network, std::optional<double> epsilon) = 0;

    /// Solves the output layer, and judges the result.
    Job<Fit> solve_outputs(LayeredNetwork network);

    /// In the unit frame. The weights are those of the network that is being moved.
    Samples pool_;
    /// Half of the highest jump that is known, in the unit frame. No fit can do better.
    double least_error_ = 0;
    /// Whether this width is the one that was asked for, and worth more than those on the way.
    bool thorough_ = false;

private:
    Job<Fit> judge(LayeredNetwork network);
    Job<Fit> judge_closely(Fit fit, int rounds);
    Job<Samples> rows_for(const LayeredNetwork& network, Fit& fit);
    void weigh_by_errors(const Fit& fit);
    Job<Fit> move(Samples rows, double goal);
    Job<Fit> grow_last(double goal);
    Job<Fit> spread_anew(double goal);
    Job<void> fit(std::size_t width, double goal);
    [[nodiscard]] bool exhausted() const;
    [[nodiscard]] std::size_t width_towards(double goal) const;
    Job<Approximation> prove_best(std::optional<double> epsilon);

    UnitFrame frame_;
    Limits limits_;
    Marquardt marquardt_;
    std::size_t width_ = 0;
    double work_ = 0; // of all the fits so far
    Fit last_;
    Fit best_;
    std::vector<Tried> history_; // the best error at each width
};

} // namespace uat::fitted

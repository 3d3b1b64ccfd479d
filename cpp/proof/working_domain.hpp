#pragma once

#include "numeric/interval.hpp"
#include "numeric/job.hpp"
#include "target/syntax.hpp"

#include <optional>

namespace uat {

/// The longest stretch of the domain on which f is proven to exist, with round ends that keep clear
/// of any pole. It is what to offer when the whole domain has been refused.
Job<std::optional<Interval>> working_domain(const Syntax& formula, Interval domain);

} // namespace uat

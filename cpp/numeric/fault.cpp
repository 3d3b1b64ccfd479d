#include "numeric/fault.hpp"

namespace uat {

Fault::Fault(Code kind, std::string key, std::vector<DetailValue> values)
    : code(kind), detail{std::move(key), std::move(values)} {}

Fault Fault::at(double place) && {
    x = place;
    return std::move(*this);
}

Fault Fault::at(Span place) && {
    span = place;
    return std::move(*this);
}

} // namespace uat

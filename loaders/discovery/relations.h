#pragma once

#include "loaders/discovery/proposals.h"

namespace ingot {

/// What nearly always holds of a record's numbers and dates: their ranges, their order, and their sums and products.
/// The likely ones are found in a sample, and then counted on every record. Throws Failure.
Proposals proposeRelations(const Mapping &mapping, const std::vector<ProposalColumn> &columns, const Job &job);

} // namespace ingot

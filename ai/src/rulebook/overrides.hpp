#pragma once

#include <memory>
#include <sandtable/ai/faction.hpp>
#include <sandtable/ai/tuning.hpp>

namespace sandtable::ai {

/// A tuning that differs from the common one. Null stands for the common one.
using OwnTuning = std::shared_ptr<const Tuning>;

/// `base` with some overrides, which must have been checked. With none it is `base` itself.
OwnTuning overridden(const Tuning& common, const OwnTuning& base, std::span<const TuningOverride> overrides);

Status checkOverrides(std::span<const TuningOverride> overrides);

} // namespace sandtable::ai

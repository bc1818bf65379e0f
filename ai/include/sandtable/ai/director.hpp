#pragma once

#include <sandtable/ai/forces.hpp>

namespace sandtable::ai {

/// The whole AI of one fight: senses in, buttons out.
class Director : public Forces {
public:
    /// `world` must outlive the director.
    explicit Director(World& world, Setup setup = {});

    /// Advances by `dt`, at most 60 s, and writes `intents[i]` for `senses[i]`. A `dt` of 0 is a pause, in
    /// which all stand as they are. A soldier who is left out does not act. One whose senses are unsound
    /// stands while the rest go on, and a bad answer of the world's counts as "no". The status tells of the
    /// first such fault.
    Status step(Seconds dt, std::span<const Senses> senses, std::span<Intent> intents,
                DecisionSink* sink = nullptr);

    /// There must be as many weapons as before, each with as many modes.
    Status setWeapons(std::vector<WeaponFacts> weapons);
};

} // namespace sandtable::ai

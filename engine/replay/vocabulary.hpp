#pragma once

#include "engine/fight/frame.hpp"

#include <memory>

#include <sandtable/ai/setup.hpp>
#include <sandtable/core/words.hpp>

namespace sandtable {

using ai::Words;

/// What the numbers of each enum meant to the build that wrote some frames. Reading goes by name, so a later
/// build may reorder an enum or add to it.
class Vocabulary {
public:
    using Enums = std::tuple<ai::Stance, ai::WeaponState, ai::Usage, ai::Obstruction, ai::TermId, ai::Reason,
                             ai::Role, ai::Action, ai::Confidence, ai::SquadState, ai::Callout, ai::FrontMode,
                             ai::BeliefSource, ai::BodyPart, ai::AimResult, ai::ClusterKind, ai::CoverKind,
                             ai::Alertness, ai::Specialty, ai::ZoneKind, ai::Control, ai::ActionState,
                             ai::ManoeuvreState, ai::PositionPurpose, ai::RegionKind, ai::PortalKind,
                             ai::FireDiscipline, SightResult, EventType, Outcome, MessageKind, BarrierState>;

    explicit Vocabulary(std::vector<Words> stored);
    /// This build's own.
    static const std::shared_ptr<const Vocabulary>& current();

    /// A value that this build does not know becomes the enum's first.
    template <class Enum>
    Enum translate(std::uint64_t stored) const {
        const std::vector<std::uint8_t>& table = tables_[placeOf<Enum>()];
        return static_cast<Enum>(stored < table.size() ? table[stored] : 0);
    }

    const std::vector<Words>& words() const { return words_; }
    std::span<const std::string> unknownNames() const { return unknown_; }

private:
    template <class Enum, std::size_t I = 0>
    static constexpr std::size_t placeOf() {
        if constexpr (std::is_same_v<Enum, std::tuple_element_t<I, Enums>>) {
            return I;
        } else {
            return placeOf<Enum, I + 1>();
        }
    }

    std::vector<Words> words_;
    std::array<std::vector<std::uint8_t>, std::tuple_size_v<Enums>> tables_;
    std::vector<std::string> unknown_;
};

} // namespace sandtable

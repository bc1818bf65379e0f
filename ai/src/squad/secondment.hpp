#pragma once

#include "squad/party.hpp"

namespace sandtable::ai {

/// Lends soldiers to the host's custom roles, and takes them back.
class Secondment {
public:
    void reserve(std::size_t members) { mates_.reserve(members); }
    /// Asks each member's role for a post. True if anyone has left the squad's orders or come back under
    /// them.
    bool think(const Context& ctx, const Party& party, const SquadStatus& squad);

private:
    std::optional<Post> ask(const Context& ctx, const Party& party, const SquadStatus& squad,
                            const Soldier& soldier);

    std::vector<Squadmate> mates_;
};

} // namespace sandtable::ai

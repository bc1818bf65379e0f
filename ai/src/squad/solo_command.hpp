#pragma once

#include "squad/command.hpp"
#include "squad/contact.hpp"
#include "squad/errand.hpp"

namespace sandtable::ai {

/// `Control::Individual`: each member runs the squad's errand and fights for himself, with no line, lanes,
/// turns or retreat. He closes in at the same rate as a squad does.
class SoloCommand final : public Command {
public:
    void think(const Context& ctx, const Party& party, bool enemiesExist) override;

    void ordered() override {
        for (Loner& loner : loners_) {
            loner.errand.obey();
        }
    }

    void reshuffled() override {
        for (Loner& loner : loners_) {
            loner.errand.restart();
        }
    }

private:
    struct Loner {
        SoldierId id;
        Contact contact;
        Errand errand;
        Moment posted;
    };

    static void fight(const Context& ctx, const Party& alone, Loner& loner);

    std::vector<Loner> loners_; ///< In order of id.
};

} // namespace sandtable::ai

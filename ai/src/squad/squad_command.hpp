#pragma once

#include "squad/bounding.hpp"
#include "squad/command.hpp"
#include "squad/contact.hpp"
#include "squad/errand.hpp"
#include "squad/firing_line.hpp"
#include "squad/flanking.hpp"
#include "squad/front.hpp"
#include "squad/rally.hpp"
#include "squad/zone_duty.hpp"

namespace sandtable::ai {

/// `Control::Squad`: picks the squad's state from contact and confidence, and runs the behaviour for it.
class SquadCommand final : public Command {
public:
    void think(const Context& ctx, const Party& party, bool enemiesExist) override;
    void ordered() override {
        errand_.obey();
        fled_ = false;
    }
    void reshuffled() override {
        errand_.restart();
        reshuffled_ = true;
    }
    void reserve(std::size_t members) override {
        errand_.reserve();
        front_.reserve(members);
        bounding_.reserve(members);
        firingLine_.reserve(members);
    }
    std::unique_ptr<Command> copy() const override { return std::make_unique<SquadCommand>(*this); }
    void summarise(SquadStatus& status) const override;
    void describe(const Context& ctx, SquadSnapshot& snapshot) const override;
    std::optional<Seconds> timeInFlight(Moment now) const override;

private:
    void standDown(const Context& ctx, const Party& party, bool enemiesExist);
    void fight(const Context& ctx, const Party& party);
    std::optional<Transition> nextInFight(const Context& ctx, const Party& party,
                                          const Engagement& engagement);
    std::optional<Transition> whileWorried(const Context& ctx, const Party& party, const Frontline& line);
    std::optional<Transition> whileSteady(const Context& ctx, const Party& party,
                                          const Engagement& engagement) const;
    void begin(const Context& ctx, const Party& party, const Engagement& engagement);
    void change(const Context& ctx, const Party& party, Transition transition);

    std::optional<SquadState> state_;
    Reason reason_ = Reason::None;
    Moment entered_;
    Moment formed_;
    Moment rallySought_;
    bool fled_ = false; ///< It has retreated with no home to stand in, and not found its nerve since.
    bool reshuffled_ = false;
    std::optional<Rally> rally_;
    Contact contact_;
    Errand errand_;
    Front front_;
    FiringLine firingLine_;
    Bounding bounding_;
    Flanking flanking_;
    ZoneDuty zoneDuty_;
};

} // namespace sandtable::ai

#include "soldier/soldier.hpp"

namespace sandtable::ai {

void Soldier::receive(const Context& ctx, const Report& report) {
    report_ = &report;
    takeStock(ctx, {.id = id(),
                    .body = report.body,
                    .damage = placed_ ? std::max(body_.health - report.body.health, 0.0F) : 0});
    armament_ = {};
    armament_.count(report.strength);
    gunnery_.standBy(ctx, armament_.armed ? report.range : 0, report.hasShot);
    for (const Belief& belief : report.beliefs) {
        if (belief.health > 0) {
            alarm(ctx, Reason::Spotted, belief.position);
        }
    }
    answerRoll();
}

MoveOrder Soldier::relay(const Context& ctx) {
    ponder(ctx, {.id = id(), .body = body_});
    if (driven_) {
        return moveOrder();
    }
    mover_.observe(ctx, position());
    const MoveOrder given = moveOrder();
    action_ = mover_.underWay() ? Action::Move : Action::Watch;
    notFiring_ = Reason::HostControl;
    if (passive()) {
        notFiring_ = Reason::Dummy;
    } else if (given.fire == FireOrder::Hold) {
        action_ = mover_.underWay() ? Action::Move : Action::Hide;
        notFiring_ = order_.turn == Turn::Down ? Reason::DrawingFire : Reason::BreakingContact;
    }
    return given;
}

MoveOrder Soldier::moveOrder() const {
    if (driven_) {
        return {.role = Role::Player};
    }
    const FireOrder free =
        order_.traits().suppresses && target() != nullptr ? FireOrder::Suppress : FireOrder::AtWill;
    return {order_.role,
            order_.lane,
            positioning_.spot(),
            mover_.underWay() && positioning_.pace() == Pace::Run,
            order_.watch,
            target() != nullptr ? targeting_.target() : SoldierId{},
            passive() || order_.turn >= Turn::Down ? FireOrder::Hold : free,
            order_.covering,
            confidence_};
}

} // namespace sandtable::ai

#include "behaviours.hpp"
#include <atomic>

namespace sandtable::c {

namespace {

ai::Rationale rationaleFrom(const char* why) {
    return why != nullptr ? ai::Rationale(why) : ai::Rationale();
}

ai::Post postFrom(const st_post& post) {
    return {fromC(post.place), post.reach, post.run != 0, {post.target}};
}

/// The part that a role and a manoeuvre share.
template <class Input, class Members>
st_squad_input squadInputFor(const Input& input, std::optional<ai::SquadState> state, const Members& members,
                             LentInput& lent) {
    auto out = fresh<st_squad_input>();
    out.time = input.time;
    out.confidence = toC(input.confidence);
    out.has_state = toC(state.has_value());
    out.state = toC(state.value_or(ai::SquadState{}));
    out.has_frontline = toC(input.frontline.has_value());
    out.frontline = toC(input.frontline.value_or(ai::Frontline{}));
    out.members = lend(members, lent.members);
    out.member_count = countOf(lent.members);
    out.beliefs = lend(input.beliefs, lent.beliefs);
    out.belief_count = countOf(lent.beliefs);
    return out;
}

} // namespace

bool CallbackSelector::score(const ai::SelectorInput& input, std::span<ai::WeaponRating> ratings) {
    const ai::WeaponSituation& now = input.situation;
    const st_selector_input given{sizeof given,
                                  input.soldier.value,
                                  toC(input.body),
                                  toC(input.confidence),
                                  input.target.value,
                                  toC(now.usage),
                                  now.distance,
                                  toC(now.visible),
                                  toC(now.urgent),
                                  toC(now.stealth),
                                  lend(input.carried, lent_.weapons),
                                  countOf(lent_.weapons),
                                  lend(input.beliefs, lent_.beliefs),
                                  countOf(lent_.beliefs),
                                  lend(ratings, lent_.options),
                                  countOf(lent_.options)};
    auto answer = fresh<st_scores>();
    def_.score(def_.user, &given, &answer);
    if (answer.scores == nullptr || answer.score_count != ratings.size()) {
        return false;
    }
    for (std::size_t i = 0; i < ratings.size(); ++i) {
        if (ratings[i].veto == ai::Reason::None) {
            ratings[i].score = answer.scores[i];
            ratings[i].terms = {{ai::TermId::Custom, answer.scores[i]}};
        }
    }
    return true;
}

std::optional<ai::Post> CallbackRole::post(const ai::RoleInput& input) {
    st_squad_input given = squadInputFor(input, input.state, input.squad, lent_);
    given.soldier = input.soldier.value;
    given.body = toC(input.body);
    given.at_post = toC(input.atPost);
    auto answer = fresh<st_post>();
    def_.post(def_.user, &given, &answer);
    return optionalIf(answer.has_place, postFrom(answer));
}

st_action_input CallbackAction::inputFor(const ai::ActionInput& input, ai::BehaviourMemory& memory) {
    return {sizeof(st_action_input), input.time,
            input.senses.id.value,   toC(input.senses.body),
            memory.data(),           toC(input.confidence),
            toC(input.role),         input.target.value,
            toC(input.begun),        input.sinceHit,
            input.sinceUnderFire,    lend(input.beliefs, lent_.beliefs),
            countOf(lent_.beliefs),  0};
}

ai::ActionVerdict CallbackAction::decide(const ai::ActionInput& input, ai::BehaviourMemory& memory) {
    const st_action_input given = inputFor(input, memory);
    auto answer = fresh<st_verdict>();
    def_.decide(def_.user, &given, &answer);
    return {answer.wanted != 0, rationaleFrom(answer.why)};
}

ai::ActionControls CallbackAction::step(const ai::ActionInput& input, ai::BehaviourMemory& memory) {
    const st_action_input given = inputFor(input, memory);
    auto answer = fresh<st_controls>();
    def_.step(def_.user, &given, &answer);
    return {optionalIf(answer.has_go_to, fromC(answer.go_to)),
            answer.sprint != 0,
            enumFrom<ai::Stance>(answer.stance),
            optionalIf(answer.has_look_at, fromC(answer.look_at)),
            {{answer.weapon}, {answer.mode}},
            answer.trigger != 0,
            answer.reload != 0};
}

void CallbackAction::notify(ai::ActionEvent event, const ai::ActionInput& input,
                            ai::BehaviourMemory& memory) {
    if (def_.notify != nullptr) {
        st_action_input given = inputFor(input, memory);
        given.event = toC(event);
        def_.notify(def_.user, &given);
    }
}

st_squad_input CallbackManoeuvre::inputFor(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory) {
    st_squad_input given = squadInputFor(input, input.state, input.members, lent_);
    given.squad = input.squad.value;
    given.memory = memory.data();
    return given;
}

ai::ManoeuvreBid CallbackManoeuvre::bid(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory) {
    const st_squad_input given = inputFor(input, memory);
    auto answer = fresh<st_bid>();
    def_.bid(def_.user, &given, &answer);
    ai::ManoeuvreBid offer{{}, rationaleFrom(answer.why)};
    Call call;
    for (const st_setting& term : call.plain(answer.terms, answer.term_count, "terms")) {
        offer.terms.add({term.name != nullptr ? term.name : "", term.value});
    }
    return offer;
}

ai::ManoeuvreResult CallbackManoeuvre::lead(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory,
                                            std::vector<ai::ManoeuvreOrder>& orders) {
    const st_squad_input given = inputFor(input, memory);
    auto answer = fresh<st_lead>();
    def_.lead(def_.user, &given, &answer);
    Call call;
    call.each(answer.posts, answer.post_count, [&](const st_post& post) {
        orders.push_back({{post.soldier}, postFrom(post), fromC(post.traits)});
    });
    const bool sound =
        call.ok() && (answer.state == ST_MANOEUVRE_STATE_RUNNING || answer.state == ST_MANOEUVRE_STATE_DONE ||
                      answer.state == ST_MANOEUVRE_STATE_FAILED);
    return sound ? ai::ManoeuvreResult{enumFrom<ai::ManoeuvreState>(answer.state), rationaleFrom(answer.why)}
                 : ai::ManoeuvreResult::failed("its posts or its state are unsound");
}

void CallbackJobs::run(ai::Job& job, std::size_t pieces) {
    struct Shared {
        ai::Job& job;
        std::atomic<bool> failed = false;
    } shared{job};
    // Nothing may be thrown through the host's own frames.
    const auto runPiece = [](void* data, std::uint32_t piece) {
        Shared& work = *static_cast<Shared*>(data);
        if (Call::run([&](Call& /*call*/) { work.job.run(piece); }) != ST_RESULT_OK) {
            work.failed = true;
        }
    };
    run_(user_, runPiece, &shared, static_cast<std::uint32_t>(pieces));
    if (shared.failed) {
        throw std::bad_alloc();
    }
}

} // namespace sandtable::c

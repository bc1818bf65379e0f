#pragma once

#include "convert.hpp"

namespace sandtable::c {

// Each of these puts one of the host's definitions behind the library's interface for it.

/// What a callback's input points at.
struct LentInput {
    std::vector<st_carried> weapons;
    std::vector<st_belief> beliefs;
    std::vector<st_option> options;
    std::vector<st_member> members;
};

class CallbackSelector final : public ai::WeaponSelector {
public:
    explicit CallbackSelector(const st_selector_def& def) : def_(def) {}
    bool score(const ai::SelectorInput& input, std::span<ai::WeaponRating> ratings) override;
    ai::SwitchRules switchRules() const override { return {def_.min_interval, def_.hold_while_firing != 0}; }

private:
    st_selector_def def_;
    LentInput lent_;
};

class CallbackRole final : public ai::CustomRole {
public:
    explicit CallbackRole(const st_role_def& def) : def_(def), name_(fromC(def.name)) {}
    std::string_view name() const override { return name_; }
    std::optional<ai::Post> post(const ai::RoleInput& input) override;
    ai::RoleTraits traits() const override { return fromC(def_.traits); }

private:
    st_role_def def_;
    std::string name_;
    LentInput lent_;
};

class CallbackAction final : public ai::CustomAction {
public:
    explicit CallbackAction(const st_action_def& def) : def_(def), name_(fromC(def.name)) {}
    std::string_view name() const override { return name_; }
    ai::ActionChannels channels() const override {
        return {def_.legs != 0, def_.eyes != 0, def_.weapon != 0};
    }
    ai::ActionVerdict decide(const ai::ActionInput& input, ai::BehaviourMemory& memory) override;
    ai::ActionControls step(const ai::ActionInput& input, ai::BehaviourMemory& memory) override;
    void notify(ai::ActionEvent event, const ai::ActionInput& input, ai::BehaviourMemory& memory) override;

private:
    st_action_input inputFor(const ai::ActionInput& input, ai::BehaviourMemory& memory);

    st_action_def def_;
    std::string name_;
    LentInput lent_;
};

class CallbackManoeuvre final : public ai::CustomManoeuvre {
public:
    explicit CallbackManoeuvre(const st_manoeuvre_def& def) : def_(def), name_(fromC(def.name)) {}
    std::string_view name() const override { return name_; }
    ai::ManoeuvreBid bid(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory) override;
    ai::ManoeuvreResult lead(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory,
                             std::vector<ai::ManoeuvreOrder>& orders) override;

private:
    st_squad_input inputFor(const ai::ManoeuvreInput& input, ai::BehaviourMemory& memory);

    st_manoeuvre_def def_;
    std::string name_;
    LentInput lent_;
};

class CallbackJobs final : public ai::JobSystem {
public:
    explicit CallbackJobs(const st_ai_def& def)
        : run_(def.run_jobs), user_(def.jobs_user), threads_(def.threads) {}
    std::size_t threads() const override { return run_ != nullptr ? threads_ : 1; }
    void run(ai::Job& job, std::size_t pieces) override;

private:
    st_jobs_fn run_;
    void* user_;
    std::size_t threads_;
};

} // namespace sandtable::c

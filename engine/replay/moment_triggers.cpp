#include "engine/replay/moment_triggers.hpp"
#include "engine/content/map/map_keys.hpp"
#include "engine/content/yaml/yaml_writer.hpp"

namespace sandtable {

namespace {

class TriggerRemainders {
public:
    TriggerRemainders(const Recording& recording, Tick tick, std::span<const Node> squads)
        : map_(recording.level().map), roster_(recording.rosterAt(tick)), frame_(recording.at(tick)),
          squads_(squads), fired_(map_.triggers.size()) {
        for (const Timestamped<Event>& mark : upTo(recording.history().landmarks(), tick)) {
            mark.value.trigger ? void(++fired_[mark.value.trigger.index()]) : void();
        }
    }

    bool remains(TriggerId id) const {
        const MapTrigger& trigger = map_.triggers[id.index()];
        return fired_[id.index()] < trigger.repeat && present(trigger.squad) &&
               present(trigger.change.follows.value_or(ai::Leader{}).squad);
    }

    Node remainderOf(TriggerId id, Node entry) const {
        const MapTrigger& trigger = map_.triggers[id.index()];
        const int fired = fired_[id.index()];
        setField(entry, "name", scalar(trigger.name));
        if (fired > 0) {
            setField(entry, "repeat", scalar(trigger.repeat - fired));
            setField(entry, "every", scalar(trigger.every));
        }
        const std::optional<Tick> due =
            id.index() < frame_.triggers.size() ? frame_.triggers[id.index()].due : std::nullopt;
        if (due && (trigger.repeat - fired == 1 || trigger.condition.when == TriggerCondition::Kind::Time)) {
            becomeTime(entry, secondsAt(*due - frame_.tick));
        } else {
            rewrite(trigger.condition, entry);
        }
        return entry;
    }

private:
    bool has(const char* key, const std::string& name) const {
        return std::ranges::any_of(squads_,
                                   [&](const Node& squad) { return squad.field(key)->text == name; });
    }
    bool present(SquadId id) const { return !id || has("name", map_.squads[id.index()].name); }
    bool present(TeamId id) const { return !id || has("team", map_.teams[id.index()]); }

    static void becomeTime(Node& entry, double seconds) {
        for (const Key& key : conditionKeys().own()) {
            removeField(entry, key.name);
        }
        setField(entry, "when", scalar("time"));
        setField(entry, "after", scalar(std::max(seconds, 0.0)));
    }

    static void becomeFalse(Node& entry) {
        Node always;
        becomeTime(always, 0);
        becomeTime(entry, 0);
        setField(entry, "when", scalar("not"));
        setField(entry, "conditions", listOf({always}));
    }

    /// How much of a count has been reached.
    int countSoFar(const TriggerCondition& condition) const {
        if (condition.when != TriggerCondition::Kind::Casualties) {
            return condition.trigger ? fired_[condition.trigger.index()] : 0;
        }
        return static_cast<int>(std::ranges::count_if(frame_.soldiers, [&](const SoldierFrame& s) {
            return !s.alive() && !s.removed && (!condition.team || s.team == condition.team) &&
                   (!condition.squad || roster_.firstSquadOf(s.id) == condition.squad);
        }));
    }

    void rewrite(const TriggerCondition& condition, Node& entry) const {
        const int reached = countSoFar(condition);
        if (condition.when == TriggerCondition::Kind::Time) {
            becomeTime(entry, condition.after - secondsAt(frame_.tick));
        } else if (reached >= condition.count) {
            becomeTime(entry, condition.after);
        } else if (!present(condition.squad) || !present(condition.team) ||
                   (condition.trigger && !remains(condition.trigger))) {
            becomeFalse(entry);
        } else if (reached > 0) {
            setField(entry, "count", scalar(condition.count - reached));
        }
        Node* parts = condition.parts.empty() ? nullptr : entry.field("conditions");
        for (std::size_t i = 0; i < condition.parts.size(); ++i) {
            rewrite(condition.parts[i], parts->is(Node::Kind::List) ? parts->items[i] : *parts);
        }
    }

    const Map& map_;
    const Roster& roster_;
    const Frame& frame_;
    std::span<const Node> squads_;
    std::vector<int> fired_;
};

} // namespace

std::vector<Node> remainingTriggers(const Recording& recording, Tick tick, const Node& root,
                                    std::span<const Node> squads) {
    const TriggerRemainders remainders(recording, tick, squads);
    std::vector<Node> triggers;
    for (std::size_t i = 0; i < recording.level().map.triggers.size(); ++i) {
        if (remainders.remains(TriggerId::fromIndex(i))) {
            triggers.push_back(
                remainders.remainderOf(TriggerId::fromIndex(i), root.field("triggers")->items.at(i)));
        }
    }
    return triggers;
}

} // namespace sandtable

#include "engine/script/script_selector.hpp"

#include <lua.hpp>

namespace sandtable {
namespace {

/// Fills a new table on top of the stack. Every key is a literal, so it ends in a zero.
class Table {
public:
    explicit Table(lua_State* lua) : lua_(lua) { lua_createtable(lua, 0, 16); }

    const Table& number(std::string_view key, double value) const {
        lua_pushnumber(lua_, value);
        return take(key);
    }
    const Table& integer(std::string_view key, lua_Integer value) const {
        lua_pushinteger(lua_, value);
        return take(key);
    }
    const Table& flag(std::string_view key, bool value) const {
        lua_pushboolean(lua_, value ? 1 : 0);
        return take(key);
    }
    const Table& text(std::string_view key, std::string_view value) const {
        lua_pushlstring(lua_, value.data(), value.size());
        return take(key);
    }
    const Table& position(Vec3 at) const { return number("x", at.x).number("y", at.y).number("z", at.z); }
    /// Stores the value that lies above the table.
    const Table& take(std::string_view key) const {
        lua_setfield(lua_, -2, key.data());
        return *this;
    }

private:
    lua_State* lua_;
};

struct Call {
    const Rules& rules;
    const ai::Properties& largest;
    const ai::SelectorInput& input;
    std::span<ai::WeaponRating> ratings;
};

void pushSituation(lua_State* lua, const ai::WeaponSituation& s) {
    constexpr std::array<std::string_view, 3> obstructions{"none", "thin", "solid"};
    const Table table(lua);
    table.text("usage", nameOf(s.usage))
        .number("distance", s.distance)
        .number("rise", s.rise)
        .flag("visible", s.visible);
    table.text("obstruction", obstructions[static_cast<std::size_t>(s.obstruction)]).flag("wading", s.wading);
    table.flag("water_between", s.waterBetween)
        .flag("target_wading", s.targetWading)
        .flag("stealth", s.stealth);
    table.flag("urgent", s.urgent).number("progress", s.progress);
    const Table features(lua);
    for (std::size_t i = 0; i < ai::featureCount; ++i) {
        features.flag(nameOf(static_cast<ai::Feature>(i)), s.has(static_cast<ai::Feature>(i)));
    }
    table.take("features");
}

void pushSoldier(lua_State* lua, const ai::SelectorInput& input) {
    const ai::Body& body = input.body;
    const Table table(lua);
    table.integer("id", input.soldier.value).position(body.position).number("speed", length(body.velocity));
    table.number("health", body.health).number("armour", body.armour).number("suppression", body.suppression);
    table.text("stance", nameOf(body.stance)).text("confidence", nameOf(input.confidence));
    lua_createtable(lua, static_cast<int>(input.beliefs.size()), 0);
    lua_Integer count = 0;
    for (const ai::Belief& belief : input.beliefs) {
        const Table threat(lua);
        threat.integer("id", belief.id.value)
            .position(belief.position)
            .number("uncertainty", belief.uncertainty);
        threat.number("distance", groundDistance(body.position, belief.position)).number("age", belief.age);
        threat.flag("in_view", belief.inView).text("source", nameOf(belief.source));
        threat.number("health", belief.health).number("armour", belief.armour);
        if (belief.id == input.target) {
            lua_pushvalue(lua, -1);
            lua_setfield(lua, -4, "target");
        }
        lua_rawseti(lua, -2, ++count);
    }
    table.take("threats");
}

void pushWeapon(lua_State* lua, const Call& call, const ai::WeaponRating& rating) {
    const WeaponId id = rating.option.weapon;
    const ModeDef& mode = call.rules.mode(rating.option);
    const ai::CarriedWeapon& carried = *std::find_if(call.input.carried.begin(), call.input.carried.end(),
                                                     [&](const ai::CarriedWeapon& w) { return w.id == id; });
    const Table table(lua);
    table.text("name", call.rules.weapon(id).name).text("mode", mode.name).number("fitness", rating.score);
    table.flag("in_hand", id == call.input.situation.inHand).integer("rounds", carried.ammoFor(mode).rounds);
    table.integer("spare", carried.ammoFor(mode).spare)
        .number("supply", supplyOf(call.input.catalogue[id.index()], carried, mode));
    table.number("damage", mode.damage).integer("pellets", mode.pellets).number("refire", mode.refire);
    table.number("spread", mode.spread).number("range", mode.range).number("speed", mode.speed);
    table.number("blast_radius", mode.blastRadius)
        .number("loudness", mode.loudness)
        .flag("lobbed", mode.lobbed());
    const ai::Properties scaled = propertiesOf(mode, call.input.situation, call.largest);
    const Table properties(lua);
    for (std::size_t i = 0; i < ai::propertyCount; ++i) {
        properties.number(nameOf(static_cast<ai::Property>(i)), scaled[i]);
    }
    table.take("properties");
}

void raise(lua_State* lua, const char* message) {
    lua_pushstring(lua, message);
    lua_error(lua);
}

/// Reads the value on top of the stack.
float finiteNumber(lua_State* lua, const char* rule) {
    const double value = lua_tonumber(lua, -1);
    if (lua_type(lua, -1) != LUA_TNUMBER || !(std::abs(value) < 1e30)) {
        raise(lua, lua_pushfstring(lua, "%s, but it is %s", rule,
                                   lua_type(lua, -1) == LUA_TNUMBER ? "infinite or not a number"
                                                                    : luaL_typename(lua, -1)));
    }
    return static_cast<float>(value);
}

/// Raises an error if the table on top of the stack has a key that is not a property.
void checkPartNames(lua_State* lua) {
    std::string_view least; // The order of keys varies, and the message must not.
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const std::string_view key = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "?";
        bool known = false;
        for (std::size_t i = 0; i < ai::propertyCount; ++i) {
            known = known || key == nameOf(static_cast<ai::Property>(i));
        }
        least = !known && (least.empty() || key < least) ? key : least;
    }
    if (!least.empty()) {
        raise(lua, lua_pushfstring(
                       lua, "'score' returned a part named '%s', which is not a property such as 'dps'",
                       least.data()));
    }
}

/// Reads the value on top of the stack.
ai::Terms termsFrom(lua_State* lua) {
    if (!lua_istable(lua, -1)) {
        return {{ai::TermId::Custom,
                 finiteNumber(lua, "the result of 'score' must be a finite number or a table of them")}};
    }
    checkPartNames(lua);
    ai::Terms terms;
    for (std::size_t i = 0; i < ai::propertyCount; ++i) {
        const auto property = static_cast<ai::Property>(i);
        if (lua_getfield(lua, -1, nameOf(property).data()) != LUA_TNIL) {
            if (const float value = finiteNumber(lua, "each part of a score must be a finite number");
                value != 0) {
                terms.add({ai::termOf(property), value});
            }
        }
        lua_pop(lua, 1);
    }
    return terms;
}

void pushScoreFunction(lua_State* lua) {
    if (lua_getglobal(lua, "score") != LUA_TFUNCTION) {
        raise(lua, "there is no 'function score(weapon, situation, soldier)'");
    }
}

void scoreAll(lua_State* lua, void* data) {
    const Call& call = *static_cast<const Call*>(data);
    pushSituation(lua, call.input.situation);
    pushSoldier(lua, call.input);
    for (ai::WeaponRating& rating : call.ratings) {
        if (rating.veto == ai::Reason::None) {
            pushScoreFunction(lua);
            pushWeapon(lua, call, rating);
            lua_pushvalue(lua, -4);
            lua_pushvalue(lua, -4);
            lua_call(lua, 3, 1);
            rating.terms = termsFrom(lua);
            rating.score = sum(rating.terms);
            lua_pop(lua, 1);
        }
    }
}

void readSwitchRules(lua_State* lua, void* data) {
    ai::SwitchRules& rules = *static_cast<ai::SwitchRules*>(data);
    Sandbox::blame(lua, 1);
    pushScoreFunction(lua);
    if (lua_getglobal(lua, "min_interval") != LUA_TNIL) {
        rules.minInterval = finiteNumber(lua, "'min_interval' must be a number of seconds");
    }
    if (lua_getglobal(lua, "hold_while_firing") != LUA_TNIL) {
        rules.holdWhileFiring = lua_toboolean(lua, -1) != 0;
    }
}

} // namespace

ScriptSelector::ScriptSelector(const Script& script, const Rules& rules, ai::Random random)
    : rules_(rules), largest_(ai::largestProperties(rules.catalogue())), sandbox_(script, random),
      error_(sandbox_.load()) {
    error_ = error_ ? error_ : sandbox_.run(readSwitchRules, &switchRules_);
}

ScriptSelector::ScriptSelector(const Script& script, const Rules& rules, const SavedScript& saved)
    : rules_(rules), largest_(ai::largestProperties(rules.catalogue())), sandbox_(script, saved.sandbox),
      switchRules_(saved.switchRules), error_(saved.error) {}

std::optional<SavedScript> ScriptSelector::save() {
    std::optional<SavedSandbox> sandbox = error_ ? SavedSandbox{} : sandbox_.save();
    return sandbox ? std::optional(SavedScript{std::move(*sandbox), switchRules_, error_}) : std::nullopt;
}

bool ScriptSelector::score(const ai::SelectorInput& input, std::span<ai::WeaponRating> ratings) {
    if (!error_) {
        Call call{rules_, largest_, input, ratings};
        error_ = sandbox_.run(scoreAll, &call);
    }
    return !error_;
}

} // namespace sandtable

#include "engine/script/patterns.hpp"

#include "engine/script/sandbox.hpp"

#include <lua.hpp>

namespace sandtable {
namespace {

constexpr double stepsPerInstruction = 128;

/// The position just after the set that starts at `open`.
std::size_t pastSet(std::string_view pattern, std::size_t open) {
    std::size_t i = open + (pattern.substr(open).starts_with("[^") ? 2 : 1);
    do {
        i += i < pattern.size() && pattern[i] == '%' ? 2U : 1U;
    } while (i < pattern.size() && pattern[i] != ']');
    return i + 1;
}

/// A bound on the ways in which a match can be tried: each start, with each way to share out the text among
/// the items whose length varies.
double mostTries(std::string_view pattern, double textSize) {
    double tries = textSize + 1;
    double choices = 1;
    for (std::size_t i = 0; i < pattern.size();) {
        const std::string_view rest = pattern.substr(i);
        const bool balance = rest.starts_with("%b");
        const bool backReference = rest.size() > 1 && rest[0] == '%' && rest[1] >= '0' && rest[1] <= '9';
        if (balance || backReference || rest[0] == '*' || rest[0] == '+' || rest[0] == '-') {
            ++choices;
            tries *= (textSize + choices) / choices;
        } else if (rest[0] == '?') {
            tries *= 2;
        }
        i = rest[0] == '[' ? pastSet(pattern, i) : i + (balance ? 4 : (rest[0] == '%' ? 2 : 1));
    }
    return tries;
}

/// Its upvalues are Lua's own function, and whether that takes a flag for a plain search.
int meteredMatch(lua_State* lua) {
    std::size_t textSize = 0;
    std::size_t patternSize = 0;
    luaL_checklstring(lua, 1, &textSize);
    const char* pattern = luaL_checklstring(lua, 2, &patternSize);
    const bool plain = lua_toboolean(lua, lua_upvalueindex(2)) != 0 && lua_toboolean(lua, 4) != 0;
    const double steps = mostTries({pattern, plain ? 0 : patternSize}, static_cast<double>(textSize)) *
                         static_cast<double>(patternSize + 1);
    Sandbox::spend(lua, static_cast<std::size_t>(std::min(steps / stepsPerInstruction, 1e9)));
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

} // namespace

void meterPatterns(lua_State* lua) {
    for (const char* name : {"find", "gmatch", "gsub", "match"}) {
        lua_getfield(lua, -1, name);
        lua_pushboolean(lua, std::string_view(name) == "find" ? 1 : 0);
        lua_pushcclosure(lua, meteredMatch, 2);
        lua_setfield(lua, -2, name);
    }
}

} // namespace sandtable

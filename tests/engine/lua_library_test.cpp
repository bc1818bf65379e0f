#include "tests/support/support.hpp"

#include "engine/script/sandbox.hpp"

namespace sandtable::test {
namespace {

std::string luaError(const std::string& source) {
    const Script script{"s.lua", source};
    const std::optional<Diagnostic> error = Sandbox(script, {1, 1}).load();
    return error ? error->message : "";
}

TEST(LuaLibrary, DoesWhatTheManualSays) {
    for (const char* source : {
             "assert(table.concat(table.move({1, 2, 3}, 1, 3, 2), ',') == '1,1,2,3')",
             "assert(table.concat(table.move({1, 2, 3}, 2, 3, 1), ',') == '2,3,3')",
             "local t = {} assert(table.move({1, 2}, 1, 2, 3, t) == t and t[4] == 2 and not "
             "pcall(table.move, t, 1))",
             "local m = {} assert(getmetatable(setmetatable({}, m)) == m and getmetatable('').__index == "
             "string)",
             "assert(getmetatable(setmetatable({}, {__metatable = 'locked'})) == 'locked')",
             "assert(math.type(math.random(0)) == 'integer' and math.random(0) ~= math.random(0))",
             "local a, b = math.randomseed() local x = math.random(0) math.randomseed(a, b) assert(x == "
             "math.random(0))",
             "math.randomseed(1, 2) local x = math.random(0) math.randomseed(1, 3) assert(x ~= "
             "math.random(0))",
             "assert(select('#', next({})) == 1 and type(next({})) == 'nil' and next({5, 6}, 1) == 2)",
             "local t, n = {}, 0 for i = 1, 500 do t[i] = i end for k in next, t do t[k], n = nil, n + 1 end "
             "assert(n == 500)",
             "local v = setmetatable({}, {__tostring = function() return 'v' end}) assert(tostring(v) .. "
             "('%s'):format(v) == 'vv')",
             "assert(tostring(setmetatable({}, {__name = 'Gun'})) == 'Gun' and tostring(1.0) == '1.0')",
             "assert(('%q %% %5.1f %s'):format(nil, 2, nil) == 'nil %   2.0 nil')",
             "local t = {a = 1, b = 2} local f, s, k = pairs(t) assert(s == t and k == nil and f(s, 'a') == "
             "'b' and f(s) == 'a')",
             "local n = 0 for _, v in pairs(setmetatable({}, {__pairs = function() return ipairs({4, 5}) "
             "end})) do n = n + v end assert(n == 9)",
             "assert(select(2, pcall(error, {code = 3})).code == 3 and select(3, pcall(math.modf, 1.5)) == "
             "0.5)",
             "local ok, m = xpcall(error, function(e) return e .. '!' end, 'x') assert(not ok and m == 'x!')",
             "assert(select(2, xpcall(math.max, print, 1, 7)) == 7)",
             "assert(('q2_railgun'):match('^(%w+)_(.-)$') == 'q2' and ('a.b'):find('.', 1, true) == 2)",
             "local s = '' for w in ('a b'):gmatch('%a') do s = s .. w end assert(s:gsub('%a', string.upper) "
             "== 'AB')",
             "assert(string.unpack('<i2', string.pack('<i2', -2)) == -2 and string.packsize('i4') == 4)",
             "assert(utf8.len('é!') == 2 and utf8.char(233) == 'é' and utf8.offset('é!', 2) == 3) "
             "warn('@on')",
             "select, type, tostring = nil local t = {} table.insert(t, 1) assert(('%s'):format(t) == "
             "'table')",
         }) {
        EXPECT_EQ(luaError(source), "") << source;
    }
}

TEST(LuaLibrary, KeepsWhatReleasedScriptsMayRelyOn) {
    EXPECT_EQ(
        luaError("local step = pairs({b = 1, a = 1}) assert(step() == 'a' and step() == 'b' and not step())"),
        "");
    EXPECT_EQ(
        luaError("local t = {a = 1} for k in pairs(t) do t[k .. 'x'] = 1 end assert(t.ax and not t.axx)"),
        "");
    EXPECT_EQ(
        luaError(
            "local t = {} table.insert(t, 3, 'x') assert(t[3] == 'x' and tostring(print) == 'function')"),
        "");
}

TEST(LuaLibrary, GivesNoWayRoundTheBudget) {
    for (const char* source : {
             "while true do pcall(function() while true do end end) end",
             "xpcall(function() while true do end end, function() while true do end end)",
             "xpcall(error, function() while true do end end)",
             "table.move({}, 1, 1 << 40, 2)",
             "string.find(('a'):rep(200), ('a*'):rep(20) .. 'b')",
             "string.match(('a'):rep(60), ('[]a]?'):rep(60) .. 'b')",
             "string.gsub(('('):rep(100000), '%b()', '')",
         }) {
        EXPECT_THAT(luaError(source), HasSubstr("instructions")) << source;
    }
    EXPECT_THAT(luaError("pcall(function() local s = 'x' while true do s = s .. s end end)"),
                HasSubstr("memory"));
    EXPECT_THAT(luaError("string.format('%5p', {})"), HasSubstr("%p"));
}

} // namespace
} // namespace sandtable::test

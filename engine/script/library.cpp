#include "engine/script/library.hpp"

#include "engine/script/sandbox.hpp"

#include <lua.hpp>

#include <cstring>

namespace sandtable {
namespace {

/// Written in Lua so that the instruction budget counts them. The sort is a merge sort, as Lua's own picks
/// pivots by the clock. Keys are ordered booleans, numbers, strings; no other key has a repeatable order.
constexpr std::string_view prelude = R"lua(
local rawnext, type, error, setmeta, rawget = next, type, error, setmetatable, rawget
local rawstring, format, concat, rep, spend = tostring, string.format, table.concat, string.rep, ...
local rank = {boolean = 1, number = 2, string = 3}
local function before(a, b)
  local p, q = rank[type(a)], rank[type(b)]
  if not (p and q) then error("only keys that are numbers, strings or booleans can be listed", 0) end
  if p ~= q then return p < q end
  if p == 1 then return b and not a end
  return a < b
end
local function sort(t, less)
  less = less or function(a, b) return a < b end
  local n, width = #t, 1
  while width < n do
    local from = {}
    for i = 1, n do from[i] = t[i] end
    for low = 1, n, 2 * width do
      local i, j, stop = low, low + width, low + 2 * width - 1
      if stop > n then stop = n end
      for k = low, stop do
        if i < low + width and (j > stop or not less(from[j], from[i])) then t[k], i = from[i], i + 1
        else t[k], j = from[j], j + 1 end
      end
    end
    width = 2 * width
  end
end
local function keysOf(t)
  local keys = {}
  for key in rawnext, t do keys[#keys + 1] = key; before(key, key) end
  sort(keys, before)
  return keys
end
function next(t, after)
  local best
  for key in rawnext, t do
    if (after == nil or before(after, key)) and before(key, key) == false and (best == nil or before(key, best)) then best = key end
  end
  if best ~= nil then return best, rawget(t, best) end
end
function pairs(t)
  local keys, i = keysOf(t), 0
  return function()
    repeat i = i + 1 until keys[i] == nil or rawget(t, keys[i]) ~= nil
    if keys[i] ~= nil then return keys[i], rawget(t, keys[i]) end
  end
end
function tostring(value)
  return (rank[type(value)] or value == nil) and rawstring(value) or type(value)
end
function setmetatable(t, meta)
  if meta and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("__gc and __mode are not allowed", 0)
  end
  return setmeta(t, meta)
end
function print() end
function string.format(form, ...)
  local values, open = table.pack(...), false
  for i = 1, #form do
    local c = form:sub(i, i)
    if open and c == "p" then error("%p is not allowed", 0) end
    if c == "%" then open = not open elseif c:lower() ~= c:upper() then open = false end
  end
  for i = 1, values.n do
    if not rank[type(values[i])] then values[i] = tostring(values[i]) end
  end
  return format(form, table.unpack(values, 1, values.n))
end
function string.rep(text, count, gap)
  spend(count)
  return rep(text, count, gap)
end
table.sort = sort
function table.insert(t, ...)
  local at, value = ...
  if select("#", ...) == 1 then at, value = #t + 1, at end
  for i = #t, at, -1 do t[i + 1] = t[i] end
  t[at] = value
end
function table.remove(t, at)
  local n = #t
  local value = t[at or n]
  for i = at or n, n do t[i] = t[i + 1] end
  return value
end
function table.concat(t, gap, first, last)
  first, last = first or 1, last or #t
  spend(last - first)
  return concat(t, gap, first, last)
end
)lua";

/// Opens a library and removes all but the `kept` names from it.
void open(lua_State* lua, const char* name, lua_CFunction opener,
          std::initializer_list<std::string_view> kept) {
    luaL_requiref(lua, name, opener, 1);
    lua_pushnil(lua);
    while (lua_next(lua, -2) != 0) {
        lua_pop(lua, 1);
        if (std::find(kept.begin(), kept.end(), lua_tostring(lua, -1)) == kept.end()) {
            lua_pushvalue(lua, -1);
            lua_pushnil(lua);
            lua_rawset(lua, -4);
        }
    }
}

int seededRandom(lua_State* lua) {
    const std::uint64_t bits = Sandbox::random(lua).next();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, static_cast<double>(bits >> 11U) * 0x1p-53);
        return 1;
    }
    const lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, lua_gettop(lua) > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, 1, "interval is empty");
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t drawn = static_cast<std::uint64_t>(low) + (span != 0 ? bits % span : bits);
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

int reseed(lua_State* lua) {
    Sandbox::random(lua) = {lua_gettop(lua) > 0 ? static_cast<std::uint64_t>(lua_tointeger(lua, 1))
                                                : Sandbox::random(lua).next(),
                            0};
    return 0;
}

int spend(lua_State* lua) {
    Sandbox::spend(lua, static_cast<std::size_t>(std::clamp(luaL_checknumber(lua, 1), 0.0, 1e9)));
    return 0;
}

/// Without its line numbers, an error in the prelude is reported at the script's call to it.
void loadStripped(lua_State* lua, std::string_view source) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), "=library", "t") != LUA_OK) {
        lua_error(lua);
    }
    std::array<char, 8192> code{};
    std::span<char> room(code);
    const auto write = [](lua_State* /*lua*/, const void* bytes, std::size_t size, void* data) {
        std::span<char>& left = *static_cast<std::span<char>*>(data);
        if (size > left.size()) {
            return 1;
        }
        std::memcpy(left.data(), bytes, size);
        left = left.subspan(size);
        return 0;
    };
    lua_dump(lua, write, &room, 1);
    if (luaL_loadbufferx(lua, code.data(), code.size() - room.size(), "=library", "b") != LUA_OK) {
        lua_error(lua);
    }
}

} // namespace

void openSafeLibrary(lua_State* lua) {
    open(lua, LUA_GNAME, luaopen_base,
         {"_G", "_VERSION", "assert", "error", "ipairs", "next", "rawequal", "rawget", "rawlen", "rawset",
          "select", "setmetatable", "tonumber", "tostring", "type"});
    open(lua, LUA_STRLIBNAME, luaopen_string,
         {"byte", "char", "format", "len", "lower", "rep", "reverse", "sub", "upper"});
    open(lua, LUA_TABLIBNAME, luaopen_table, {"concat", "pack", "unpack"});
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    lua_pushcfunction(lua, seededRandom);
    lua_setfield(lua, -2, "random");
    lua_pushcfunction(lua, reseed);
    lua_setfield(lua, -2, "randomseed");
    loadStripped(lua, prelude);
    lua_pushcfunction(lua, spend);
    lua_call(lua, 1, 0);
}

} // namespace sandtable

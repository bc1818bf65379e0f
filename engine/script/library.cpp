#include "engine/script/library.hpp"

#include "engine/script/patterns.hpp"
#include "engine/script/sandbox.hpp"

#include <lua.hpp>

#include <cstring>

namespace sandtable {
namespace {

/// Written in Lua so that the instruction budget counts them. The sort is a merge sort, as Lua's own picks
/// pivots by the clock. Each library function is held in a local, since a script may replace the global.
constexpr std::string_view prelude = R"lua(
local spend, before, orderedNext, metaField = ...
local rawnext, type, error, setmeta, rawget, select = next, type, error, setmetatable, rawget, select
local rawstring, format, rep, gmatch = tostring, string.format, string.rep, string.gmatch
local concat, pack, unpack, tointeger, largest = table.concat, table.pack, table.unpack, math.tointeger, math.maxinteger
local function expect(holds, position, name, problem)
  if not holds then error(format("bad argument #%d to '%s' (%s)", position, name, problem), 0) end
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
next = orderedNext
function pairs(t)
  local custom = metaField(t, "__pairs")
  if custom ~= nil then
    local step, state, first = custom(t)
    return step, state, first
  end
  expect(type(t) == "table", 1, "pairs", "table expected, got " .. type(t))
  local keys, i = {}, 0
  for key in rawnext, t do keys[#keys + 1] = key; before(key, key) end
  sort(keys, before)
  return function(of, after)
    if of ~= nil and after ~= keys[i] then return orderedNext(of, after) end
    repeat i = i + 1 until keys[i] == nil or rawget(t, keys[i]) ~= nil
    if keys[i] ~= nil then return keys[i], rawget(t, keys[i]) end
    i = of == nil and i or 0
    return nil
  end, t, nil
end
local function text(value)
  local kind = type(value)
  if (kind ~= "table" and kind ~= "function") or metaField(value, "__tostring") ~= nil then return rawstring(value) end
  local name = metaField(value, "__name")
  return type(name) == "string" and name or kind
end
tostring = text
function setmetatable(t, meta)
  if meta and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("__gc and __mode are not allowed", 0)
  end
  return setmeta(t, meta)
end
function print() end
function warn() end
function string.format(form, ...)
  local values, n = pack(...), 0
  for conversion in gmatch(form, "%%[^%a%%]*([%a%%])") do
    if conversion == "p" then error("%p is not allowed", 0) end
    if conversion ~= "%" then n = n + 1 end
    if conversion == "s" or (conversion == "q" and type(values[n]) == "table") then values[n] = text(values[n]) end
  end
  return format(form, unpack(values, 1, values.n))
end
function string.gmatch(...)
  local step = gmatch(...)
  local function pass(first, ...)
    if first == nil then step = nil end
    return first, ...
  end
  return function()
    if step then return pass(step()) end
    return nil
  end
end
function string.rep(piece, count, gap)
  spend(count)
  return rep(piece, count, gap)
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
function table.move(from, first, last, at, to)
  if to == nil then to = from end
  first, last, at = tointeger(first), tointeger(last), tointeger(at)
  expect(type(from) == "table", 1, "move", "table expected")
  expect(first, 2, "move", "integer expected")
  expect(last, 3, "move", "integer expected")
  expect(at, 4, "move", "integer expected")
  expect(type(to) == "table", 5, "move", "table expected")
  if last < first then return to end
  expect(first > 0 or last < largest + first, 3, "move", "too many elements to move")
  expect(at <= largest - (last - first), 4, "move", "destination wrap around")
  if at > last or at <= first or to ~= from then
    for i = 0, last - first do to[at + i] = from[first + i] end
  else
    for i = last - first, 0, -1 do to[at + i] = from[first + i] end
  end
  return to
end
function table.concat(t, gap, first, last)
  first, last = first or 1, last or #t
  spend(last - first)
  return concat(t, gap, first, last)
end
)lua";

/// Opens a library without the `removed` names, and leaves it on the stack.
void open(lua_State* lua, const char* name, lua_CFunction opener,
          std::initializer_list<const char*> removed = {}) {
    luaL_requiref(lua, name, opener, 1);
    for (const char* function : removed) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, function);
    }
}

/// Keys are ordered booleans, numbers, strings. No other key has a repeatable order.
bool keyBefore(lua_State* lua, int a, int b) {
    for (const int key : {a, b}) {
        if (lua_isstring(lua, key) == 0 && !lua_isboolean(lua, key)) {
            lua_pushstring(lua, "only keys that are numbers, strings or booleans can be listed");
            lua_error(lua);
        }
    }
    static_assert(LUA_TBOOLEAN < LUA_TNUMBER && LUA_TNUMBER < LUA_TSTRING);
    if (lua_type(lua, a) != lua_type(lua, b)) {
        return lua_type(lua, a) < lua_type(lua, b);
    }
    return lua_isboolean(lua, a) ? lua_toboolean(lua, a) < lua_toboolean(lua, b)
                                 : lua_compare(lua, a, b, LUA_OPLT) != 0;
}

int compareKeys(lua_State* lua) {
    lua_pushboolean(lua, keyBefore(lua, 1, 2) ? 1 : 0);
    return 1;
}

int orderedNext(lua_State* lua) {
    constexpr int after = 2;
    constexpr int best = 3;
    constexpr int key = 4;
    constexpr std::size_t keysPerInstruction = 4;
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, after);
    lua_settop(lua, key);
    std::size_t keys = 0;
    for (; lua_next(lua, 1) != 0; ++keys) {
        lua_pop(lua, 1);
        const bool later = lua_isnil(lua, after) ? !keyBefore(lua, key, key) : keyBefore(lua, after, key);
        if (later && (lua_isnil(lua, best) || keyBefore(lua, key, best))) {
            lua_copy(lua, key, best);
        }
    }
    Sandbox::spend(lua, keys / keysPerInstruction);
    if (lua_isnil(lua, best)) {
        return 1;
    }
    lua_pushvalue(lua, best);
    lua_rawget(lua, 1);
    return 2;
}

/// A field of a value's metatable, even of a protected one.
int metaField(lua_State* lua) {
    return luaL_getmetafield(lua, 1, lua_tostring(lua, 2)) != LUA_TNIL ? 1 : 0;
}

/// Calls the function at `base` with what lies above it. A spent budget is the one error that is not caught.
bool callCatching(lua_State* lua, int base) {
    const int status = lua_pcall(lua, lua_gettop(lua) - base, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM) {
        lua_error(lua);
    }
    Sandbox::spend(lua, 0);
    luaL_checkstack(lua, 2, nullptr);
    return status == LUA_OK;
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    lua_pushboolean(lua, callCatching(lua, 1) ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/// The handler runs after the stack has unwound. Lua's own `xpcall` would run it where the budget is not
/// counted.
int handledCall(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 1);
    lua_copy(lua, 2, 1);
    lua_replace(lua, 2);
    const bool succeeded = callCatching(lua, 2);
    if (succeeded) {
        lua_remove(lua, 1);
    } else {
        callCatching(lua, 1);
        lua_settop(lua, 1);
    }
    lua_pushboolean(lua, succeeded ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

int seededRandom(lua_State* lua) {
    const std::uint64_t bits = Sandbox::random(lua).next();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, static_cast<double>(bits >> 11U) * 0x1p-53);
        return 1;
    }
    if (lua_gettop(lua) == 1 && luaL_checkinteger(lua, 1) == 0) {
        lua_pushinteger(lua, static_cast<lua_Integer>(bits));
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
    const lua_Integer seed =
        lua_gettop(lua) > 0 ? lua_tointeger(lua, 1) : static_cast<lua_Integer>(Sandbox::random(lua).next());
    const lua_Integer stream = lua_tointeger(lua, 2);
    Sandbox::random(lua) = {static_cast<std::uint64_t>(seed), static_cast<std::uint64_t>(stream)};
    lua_pushinteger(lua, seed);
    lua_pushinteger(lua, stream);
    return 2;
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
    std::array<char, 16384> code{};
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
    const auto replace = [lua](const char* name, lua_CFunction function) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    };
    open(lua, LUA_GNAME, luaopen_base, {"collectgarbage", "dofile", "load", "loadfile"});
    replace("pcall", protectedCall);
    replace("xpcall", handledCall);
    open(lua, LUA_TABLIBNAME, luaopen_table);
    open(lua, LUA_UTF8LIBNAME, luaopen_utf8);
    open(lua, LUA_MATHLIBNAME, luaopen_math);
    replace("random", seededRandom);
    replace("randomseed", reseed);
    open(lua, LUA_STRLIBNAME, luaopen_string, {"dump"});
    meterPatterns(lua);
    loadStripped(lua, prelude);
    for (const lua_CFunction helper : {spend, compareKeys, orderedNext, metaField}) {
        lua_pushcfunction(lua, helper);
    }
    lua_call(lua, 4, 0);
}

} // namespace sandtable

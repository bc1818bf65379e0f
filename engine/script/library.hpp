#pragma once

struct lua_State;

namespace sandtable {

/// Opens as much of Lua's library as is safe and repeatable, in a `Sandbox`. What is left out could reach the
/// machine, load code that has not been checked, or differ between runs.
void openSafeLibrary(lua_State* lua);

} // namespace sandtable

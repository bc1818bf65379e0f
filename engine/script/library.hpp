#pragma once

struct lua_State;

namespace sandtable {

/// Opens as much of Lua's library as is safe and repeatable, in a `Sandbox`. What is left out could reach the
/// machine, catch a budget's error, run long outside the interpreter, or show an address.
void openSafeLibrary(lua_State* lua);

} // namespace sandtable

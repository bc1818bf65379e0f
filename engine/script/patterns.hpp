#pragma once

struct lua_State;

namespace sandtable {

/// Lua matches a pattern outside the interpreter, where nothing can stop it. This has each such function of
/// the string library, which is on top of the stack, first pay for its worst case from the `Sandbox`'s
/// budget.
void meterPatterns(lua_State* lua);

} // namespace sandtable

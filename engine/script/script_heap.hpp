#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

struct lua_State;

namespace sandtable {

/// A copy of all that a script can reach between calls: its globals, and the tables, functions and upvalues
/// that they lead to. What was shared stays shared. It holds the addresses of C functions, so it is no use
/// outside this process.
struct ScriptHeap {
    /// A position in `objects`.
    struct Reference {
        std::size_t index = 0;
    };
    using Value = std::variant<std::monostate, bool, std::int64_t, double, Reference>;

    struct Table {
        Value metatable;
        std::vector<std::pair<Value, Value>> entries;
    };
    struct Upvalue {
        Value value;
        /// The first function that has this variable, and the variable's number there.
        Reference owner;
        int number = 0;
    };
    struct Function {
        int (*native)(lua_State*) = nullptr;
        std::string bytecode; ///< Unless it is native.
        std::vector<Upvalue> upvalues;
    };
    using Object = std::variant<std::string, Table, Function>;

    std::vector<Object> objects;
    Value globals;
    Value libraries; ///< Lua looks here for the name of a function in an error message.
    Value stringMetatable;

    /// About how much memory it takes.
    std::size_t bytes() const;
};

// Neither call catches Lua's errors, so the state must have no limit on its memory meanwhile.

/// Nothing if the script keeps an unfinished `string.gmatch`, or a great many functions.
std::optional<ScriptHeap> saveHeap(lua_State* lua);
/// The state must be new.
void loadHeap(lua_State* lua, const ScriptHeap& heap);

} // namespace sandtable

#pragma once

#include "engine/content/assets/selector_def.hpp"
#include "engine/script/script_heap.hpp"

#include <sandtable/core/random.hpp>

namespace sandtable {

/// A sandbox between two calls.
struct SavedSandbox {
    ScriptHeap heap;
    ai::Random random{0, 0};
    std::ptrdiff_t memory = 0; ///< How much of its budget it had used, in bytes.
    int line = 1;
};

/// A Lua state with no way out and no way to differ between runs. It has no files, clock or binary chunks,
/// and every call into it has a budget of instructions and of memory.
class Sandbox {
public:
    /// Runs inside the state. It may raise Lua errors, so it must own nothing that needs destroying.
    using Work = void (*)(lua_State* lua, void* data);

    /// `script` must outlive the sandbox.
    Sandbox(const Script& script, ai::Random random);
    /// Goes on from a save, and needs no `load`.
    Sandbox(const Script& script, const SavedSandbox& saved);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    /// Each returns the error, if there was one. `load` runs the script's top level.
    std::optional<Diagnostic> load();
    std::optional<Diagnostic> run(Work work, void* data);
    /// Nothing if `saveHeap` gives nothing. The script cannot tell that it was saved.
    std::optional<SavedSandbox> save();

    /// For the library functions: counts work done outside the interpreter, and raises an error past the
    /// budget.
    static void spend(lua_State* lua, std::size_t instructions);
    static ai::Random& random(lua_State* lua);
    /// Errors that are raised outside the script's own code are reported at this line.
    static void blame(lua_State* lua, int line);

private:
    static Sandbox& owner(lua_State* lua);
    static void* allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize);
    static int noteLine(lua_State* lua);

    const Script& script_;
    ai::Random random_;
    std::ptrdiff_t memory_ = 0;
    bool copying_ = false; ///< Saving and loading are outside the budget.
    std::size_t spent_ = 0;
    int line_ = 1;
    lua_State* lua_;
};

} // namespace sandtable

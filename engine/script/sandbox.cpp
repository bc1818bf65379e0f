#include "engine/script/sandbox.hpp"

#include "engine/content/io/text.hpp"
#include "engine/script/library.hpp"

#include <lua.hpp>

#include <cstdlib>
#include <utility>

namespace sandtable {
namespace {

constexpr std::size_t instructionBudget = 500'000;
constexpr std::size_t memoryBudget = 8 * megabyte;
/// Copying this many bytes counts as an instruction, so that building huge strings is no way round the
/// budget.
constexpr std::size_t bytesPerInstruction = 64;
constexpr int hookInterval = 100;
constexpr std::size_t longestMessage = 300;
constexpr const char* chunkName = "=script";

struct Job {
    Sandbox::Work work;
    void* data;
};

/// Takes Lua's own "script:12: " off a message, and returns the line in it.
std::optional<int> takeLine(std::string& message) {
    const std::string_view prefix = "script:";
    const std::size_t colon = message.starts_with(prefix) ? message.find(": ") : std::string::npos;
    const std::optional<double> line = colon != std::string::npos
                                           ? parseNumber(message.substr(prefix.size(), colon - prefix.size()))
                                           : std::nullopt;
    if (!line || *line < 1 || *line > 1e6) {
        return std::nullopt;
    }
    message.erase(0, colon + 2);
    return static_cast<int>(*line);
}

} // namespace

Sandbox::Sandbox(const Script& script, ai::Random random)
    : script_(script), random_(random), lua_(lua_newstate(allocate, this)) {
    if (lua_ == nullptr) {
        throw std::bad_alloc();
    }
}

Sandbox::Sandbox(const Script& script, const SavedSandbox& saved) : Sandbox(script, saved.random) {
    copying_ = true;
    loadHeap(lua_, saved.heap);
    lua_gc(lua_, LUA_GCCOLLECT);
    copying_ = false;
    // A copy is not laid out as its original was, but the script must have as much room left.
    memory_ = saved.memory;
    line_ = saved.line;
}

std::optional<SavedSandbox> Sandbox::save() {
    copying_ = true;
    std::optional<ScriptHeap> heap = saveHeap(lua_);
    lua_gc(lua_, LUA_GCCOLLECT);
    copying_ = false;
    return heap ? std::optional(SavedSandbox{std::move(*heap), random_, memory_, line_}) : std::nullopt;
}

Sandbox::~Sandbox() {
    lua_close(lua_);
}

Sandbox& Sandbox::owner(lua_State* lua) {
    void* self = nullptr;
    lua_getallocf(lua, &self);
    return *static_cast<Sandbox*>(self);
}

void* Sandbox::allocate(void* self, void* block, std::size_t oldSize, std::size_t newSize) {
    Sandbox& box = *static_cast<Sandbox*>(self);
    const std::ptrdiff_t others = box.memory_ - static_cast<std::ptrdiff_t>(block != nullptr ? oldSize : 0);
    if (newSize == 0) {
        std::free(block); // NOLINT(cppcoreguidelines-no-malloc)
        box.memory_ = others;
        return nullptr;
    }
    const bool fits = box.copying_ || std::cmp_less_equal(newSize, std::ptrdiff_t{memoryBudget} - others);
    void* moved = fits ? std::realloc(block, newSize) : nullptr; // NOLINT(cppcoreguidelines-no-malloc)
    box.memory_ = moved != nullptr ? others + static_cast<std::ptrdiff_t>(newSize) : box.memory_;
    box.spent_ += moved != nullptr ? newSize / bytesPerInstruction : 0;
    return moved;
}

void Sandbox::spend(lua_State* lua, std::size_t instructions) {
    Sandbox& box = owner(lua);
    box.spent_ += std::min(instructions, instructionBudget + 1);
    if (box.spent_ > instructionBudget) {
        lua_pushfstring(lua, "it ran for more than %d instructions; look for an endless loop",
                        static_cast<int>(instructionBudget));
        lua_error(lua);
    }
}

ai::Random& Sandbox::random(lua_State* lua) {
    return owner(lua).random_;
}

void Sandbox::blame(lua_State* lua, int line) {
    owner(lua).line_ = std::max(line, 1);
}

int Sandbox::noteLine(lua_State* lua) {
    lua_Debug frame;
    for (int level = 0; level < 10 && lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "l", &frame) != 0 && frame.currentline > 0) {
            blame(lua, frame.currentline);
            break;
        }
    }
    return 1;
}

std::optional<Diagnostic> Sandbox::load() {
    return run(
        [](lua_State* lua, void* /*data*/) {
            openSafeLibrary(lua);
            std::string_view source = owner(lua).script_.source;
            source.remove_prefix(source.starts_with("\xEF\xBB\xBF") ? 3 : 0);
            if (luaL_loadbufferx(lua, source.data(), source.size(), chunkName, "t") != LUA_OK) {
                lua_error(lua);
            }
            lua_call(lua, 0, 0);
        },
        nullptr);
}

std::optional<Diagnostic> Sandbox::run(Work work, void* data) {
    Job job{work, data};
    spent_ = 0;
    lua_settop(lua_, 0);
    // Running out of memory calls no message handler, so the hook keeps track of the line too.
    lua_sethook(
        lua_,
        [](lua_State* lua, lua_Debug* event) {
            event->event == LUA_HOOKLINE ? blame(lua, event->currentline) : spend(lua, hookInterval);
        },
        LUA_MASKCOUNT | LUA_MASKLINE, hookInterval);
    lua_pushcfunction(lua_, noteLine);
    lua_pushcfunction(lua_, [](lua_State* lua) {
        const Job& task = *static_cast<Job*>(lua_touserdata(lua, 1));
        task.work(lua, task.data);
        return 0;
    });
    lua_pushlightuserdata(lua_, &job);
    const int status = lua_pcall(lua_, 1, 0, 1);
    if (status == LUA_OK) {
        return std::nullopt;
    }
    std::string message = lua_type(lua_, -1) == LUA_TSTRING ? lua_tostring(lua_, -1) : "it raised an error";
    const int line = takeLine(message).value_or(line_);
    if (status == LUA_ERRMEM) {
        message = "it needs more than " + std::to_string(memoryBudget / megabyte) + " MB of memory";
    }
    message = validUtf8(message.substr(0, longestMessage));
    std::replace_if(
        message.begin(), message.end(), [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return Diagnostic{Place::startOf(script_.file).at(line, 1), message};
}

} // namespace sandtable

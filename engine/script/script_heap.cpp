#include "engine/script/script_heap.hpp"

#include <lua.hpp>

#include <map>

namespace sandtable {
namespace {

/// Closures of one function share its code in a running script, but each has its own in a copy.
constexpr std::size_t mostBytecode = std::size_t{1} << 20U;
/// Where on the stack the reader and the writer keep a list of the objects, in the heap's order.
constexpr int objectList = 1;

void pushObject(lua_State* lua, std::size_t index) {
    lua_rawgeti(lua, objectList, static_cast<lua_Integer>(index) + 1);
}

/// Pops the object.
void listObject(lua_State* lua, std::size_t index) {
    lua_rawseti(lua, objectList, static_cast<lua_Integer>(index) + 1);
}

/// Walks a state breadth first, so that no depth of nesting can overflow a stack.
class HeapSaver {
public:
    explicit HeapSaver(lua_State* lua) : lua_(lua) {}

    std::optional<ScriptHeap> save() {
        ScriptHeap heap;
        lua_pushglobaltable(lua_);
        heap.globals = popValue();
        lua_getfield(lua_, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
        heap.libraries = popValue();
        lua_pushliteral(lua_, "");
        heap.stringMetatable = metatable();
        while (heap.objects.size() < indices_.size()) {
            lua_settop(lua_, objectList);
            pushObject(lua_, heap.objects.size());
            switch (lua_type(lua_, -1)) {
            case LUA_TSTRING:
                heap.objects.emplace_back(std::string(lua_tostring(lua_, -1), lua_rawlen(lua_, -1)));
                break;
            case LUA_TTABLE: heap.objects.emplace_back(table()); break;
            case LUA_TFUNCTION: heap.objects.emplace_back(function({heap.objects.size()})); break;
            default: return std::nullopt;
            }
            if (bytecode_ > mostBytecode) {
                return std::nullopt;
            }
        }
        return heap;
    }

private:
    /// An object that is new is put on the list, to be copied in its turn.
    ScriptHeap::Value popValue() {
        ScriptHeap::Value value;
        if (lua_isboolean(lua_, -1)) {
            value = lua_toboolean(lua_, -1) != 0;
        } else if (lua_isinteger(lua_, -1) != 0) {
            value = std::int64_t{lua_tointeger(lua_, -1)};
        } else if (lua_type(lua_, -1) == LUA_TNUMBER) {
            value = lua_tonumber(lua_, -1);
        } else if (!lua_isnil(lua_, -1)) {
            const auto [entry, isNew] = indices_.try_emplace(lua_topointer(lua_, -1), indices_.size());
            value = ScriptHeap::Reference{entry->second};
            if (isNew) {
                lua_pushvalue(lua_, -1);
                listObject(lua_, entry->second);
            }
        }
        lua_pop(lua_, 1);
        return value;
    }

    // Each of these reads the value on top of the stack.

    ScriptHeap::Value metatable() {
        return lua_getmetatable(lua_, -1) != 0 ? popValue() : ScriptHeap::Value{};
    }

    ScriptHeap::Table table() {
        ScriptHeap::Table copy{metatable(), {}};
        for (lua_pushnil(lua_); lua_next(lua_, -2) != 0;) {
            const ScriptHeap::Value value = popValue();
            lua_pushvalue(lua_, -1);
            copy.entries.emplace_back(popValue(), value);
        }
        return copy;
    }

    ScriptHeap::Function function(ScriptHeap::Reference self) {
        ScriptHeap::Function copy{lua_tocfunction(lua_, -1), {}, {}};
        if (copy.native == nullptr) {
            const auto append = [](lua_State* /*lua*/, const void* bytes, std::size_t size, void* code) {
                static_cast<std::string*>(code)->append(static_cast<const char*>(bytes), size);
                return 0;
            };
            lua_dump(lua_, append, &copy.bytecode, 0);
            bytecode_ += copy.bytecode.size();
        }
        for (int number = 1; lua_getupvalue(lua_, -1, number) != nullptr; ++number) {
            const ScriptHeap::Upvalue own{popValue(), self, number};
            copy.upvalues.push_back(
                upvalues_.try_emplace(lua_upvalueid(lua_, -1, number), own).first->second);
        }
        return copy;
    }

    lua_State* lua_;
    std::map<const void*, std::size_t> indices_;
    std::map<const void*, ScriptHeap::Upvalue> upvalues_;
    std::size_t bytecode_ = 0;
};

void pushSaved(lua_State* lua, const ScriptHeap::Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) {
        lua_pushboolean(lua, *flag ? 1 : 0);
    } else if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        lua_pushinteger(lua, *integer);
    } else if (const auto* number = std::get_if<double>(&value)) {
        lua_pushnumber(lua, *number);
    } else if (const auto* reference = std::get_if<ScriptHeap::Reference>(&value)) {
        pushObject(lua, reference->index);
    } else {
        lua_pushnil(lua);
    }
}

/// A table comes empty, and a function with its upvalues unset.
void pushBlank(lua_State* lua, const ScriptHeap::Object& object) {
    if (const auto* text = std::get_if<std::string>(&object)) {
        lua_pushlstring(lua, text->data(), text->size());
    } else if (const auto* function = std::get_if<ScriptHeap::Function>(&object); function == nullptr) {
        lua_newtable(lua);
    } else if (function->native != nullptr) {
        const int upvalues = static_cast<int>(function->upvalues.size());
        lua_settop(lua, lua_gettop(lua) + upvalues);
        lua_pushcclosure(lua, function->native, upvalues);
    } else {
        luaL_loadbufferx(lua, function->bytecode.data(), function->bytecode.size(), "=saved", "b");
    }
}

/// Of the function on top of the stack, which is at `index` in the heap.
void setUpvalues(lua_State* lua, const ScriptHeap::Function& function, std::size_t index) {
    int number = 0;
    for (const ScriptHeap::Upvalue& upvalue : function.upvalues) {
        ++number;
        if (upvalue.owner.index == index) {
            pushSaved(lua, upvalue.value);
            lua_setupvalue(lua, -2, number);
        } else {
            pushObject(lua, upvalue.owner.index);
            lua_upvaluejoin(lua, -2, number, -1, upvalue.number);
            lua_pop(lua, 1);
        }
    }
}

} // namespace

std::size_t ScriptHeap::bytes() const {
    std::size_t total = objects.capacity() * sizeof(Object);
    for (const Object& object : objects) {
        if (const auto* table = std::get_if<Table>(&object)) {
            total += table->entries.capacity() * 2 * sizeof(Value);
        } else if (const auto* function = std::get_if<Function>(&object)) {
            total += function->bytecode.capacity() + function->upvalues.capacity() * sizeof(Upvalue);
        } else {
            total += std::get<std::string>(object).size();
        }
    }
    return total;
}

std::optional<ScriptHeap> saveHeap(lua_State* lua) {
    lua_settop(lua, 0);
    lua_newtable(lua);
    std::optional<ScriptHeap> heap = HeapSaver(lua).save();
    lua_settop(lua, 0);
    return heap;
}

void loadHeap(lua_State* lua, const ScriptHeap& heap) {
    lua_newtable(lua);
    for (std::size_t i = 0; i < heap.objects.size(); ++i) {
        pushBlank(lua, heap.objects[i]);
        listObject(lua, i);
    }
    // Metatables are set while they are empty, or a `__gc` that a script slipped in later would take effect.
    for (std::size_t i = 0; i < heap.objects.size(); ++i) {
        if (const auto* table = std::get_if<ScriptHeap::Table>(&heap.objects[i])) {
            pushObject(lua, i);
            pushSaved(lua, table->metatable);
            lua_setmetatable(lua, -2);
            lua_pop(lua, 1);
        }
    }
    for (std::size_t i = 0; i < heap.objects.size(); ++i) {
        pushObject(lua, i);
        if (const auto* table = std::get_if<ScriptHeap::Table>(&heap.objects[i])) {
            for (const auto& [key, value] : table->entries) {
                pushSaved(lua, key);
                pushSaved(lua, value);
                lua_rawset(lua, -3);
            }
        } else if (const auto* function = std::get_if<ScriptHeap::Function>(&heap.objects[i])) {
            setUpvalues(lua, *function, i);
        }
        lua_pop(lua, 1);
    }
    pushSaved(lua, heap.globals);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    pushSaved(lua, heap.libraries);
    lua_setfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    lua_pushliteral(lua, "");
    pushSaved(lua, heap.stringMetatable);
    lua_setmetatable(lua, -2);
    lua_settop(lua, 0);
}

} // namespace sandtable

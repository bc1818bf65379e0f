#include "engine/script/condition.hpp"

#include "engine/content/io/text.hpp"

#include <fmt/format.h>
#include <lua.hpp>

namespace sandtable {
namespace {

constexpr std::size_t longestCondition = 10'000;
constexpr const char* conditionKey = "condition";

bool inLuaName(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

struct DatumPusher {
    lua_State* lua;

    void operator()(std::monostate /*nil*/) const { lua_pushnil(lua); }
    void operator()(bool flag) const { lua_pushboolean(lua, flag ? 1 : 0); }
    void operator()(std::string_view text) const { lua_pushlstring(lua, text.data(), text.size()); }

    void operator()(double number) const {
        number == std::floor(number) && std::abs(number) < 1e15
            ? lua_pushinteger(lua, static_cast<lua_Integer>(number))
            : lua_pushnumber(lua, number);
    }

    void operator()(std::span<const std::string_view> words) const {
        lua_newtable(lua);
        for (const std::string_view word : words) {
            (*this)(word);
            (*this)(true);
            lua_rawset(lua, -3);
        }
    }
};

/// What those who know another language meant.
std::string_view adviceFor(std::string_view text, std::string_view message) {
    for (const auto& [sign, advice] :
         {std::pair<std::string_view, std::string_view>{"!=", "; Lua writes != as ~="},
          {"&&", "; Lua writes && as 'and'"},
          {"||", "; Lua writes || as 'or'"},
          {"!", "; Lua writes ! as 'not'"}}) {
        if (text.find(sign) != std::string_view::npos) {
            return advice;
        }
    }
    return message.ends_with("near '='") ? "; use == to compare" : "";
}

} // namespace

Condition::Condition(std::string_view text, const std::string& source,
                     std::span<const std::string_view> names)
    : script_{source, ""}, text_(text), names_(names), sandbox_(script_, ai::Random(0, 0)) {
    if (splitWords(text).empty() || text.size() > longestCondition) {
        throw InputError(Place::startOf(source),
                         fmt::format("give a Lua expression of at most {} characters, as in "
                                     "'agent.health < 50'",
                                     longestCondition));
    }
    std::optional<Diagnostic> error = sandbox_.load();
    error = error ? error : sandbox_.run(install, this);
    if (error) {
        error->message += adviceFor(text_, error->message);
        fail(*error);
    }
    checkFields();
}

/// The `__index` of the globals, and of each table of fields. Its upvalues are the condition, the positions
/// of that table's names, and what to put before one in a message.
int Condition::lookUp(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNUMBER) {
        lua_pushfstring(lua, "unknown name '%s%s'", lua_tostring(lua, lua_upvalueindex(3)),
                        luaL_tolstring(lua, 2, nullptr));
        return lua_error(lua);
    }
    const Condition& self = *static_cast<const Condition*>(lua_touserdata(lua, lua_upvalueindex(1)));
    std::visit(DatumPusher{lua}, self.subject_->valueOf(static_cast<std::size_t>(lua_tointeger(lua, -1))));
    return 1;
}

void Condition::install(lua_State* lua, void* self) {
    const Condition& condition = *static_cast<const Condition*>(self);
    const auto serve = [&](std::string_view prefix) {
        lua_newtable(lua);
        lua_pushlightuserdata(lua, self);
        lua_newtable(lua);
        for (std::size_t i = 0; i < condition.names_.size(); ++i) {
            if (const std::string_view name = condition.names_[i]; name.starts_with(prefix)) {
                DatumPusher{lua}(name.substr(prefix.size()));
                lua_pushinteger(lua, static_cast<lua_Integer>(i));
                lua_rawset(lua, -3);
            }
        }
        DatumPusher{lua}(prefix);
        lua_pushcclosure(lua, lookUp, 3);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
    };
    lua_pushglobaltable(lua);
    for (const std::string_view name : condition.names_) {
        if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
            DatumPusher{lua}(name.substr(0, dot));
            lua_newtable(lua);
            serve(name.substr(0, dot + 1));
            lua_rawset(lua, -3);
        }
    }
    serve("");
    lua_pushliteral(lua, "return ");
    DatumPusher{lua}(std::string_view(condition.text_));
    lua_concat(lua, 2);
    std::size_t size = 0;
    const char* source = lua_tolstring(lua, -1, &size);
    if (luaL_loadbufferx(lua, source, size, "=script", "t") != LUA_OK) {
        lua_error(lua);
    }
    lua_setfield(lua, LUA_REGISTRYINDEX, conditionKey);
}

/// A misspelt field may lie in a branch that is never taken, so the text is searched for them.
void Condition::checkFields() const {
    char quote = 0;
    for (std::size_t i = 0; i < text_.size(); ++i) {
        const char c = text_[i];
        if (quote != 0 || c == '"' || c == '\'') {
            quote = quote == 0 ? c : (quote == c ? '\0' : quote);
            continue;
        }
        if (!inLuaName(c) || (i > 0 && (inLuaName(text_[i - 1]) || text_[i - 1] == '.'))) {
            continue;
        }
        const auto wordEnd = [&](std::size_t from) {
            return static_cast<std::size_t>(
                std::find_if_not(text_.begin() + static_cast<std::ptrdiff_t>(from), text_.end(), inLuaName) -
                text_.begin());
        };
        const std::size_t dot = wordEnd(i);
        const std::string table = text_.substr(i, dot + 1 - i);
        if (table.ends_with('.') &&
            std::ranges::any_of(names_, [&](std::string_view name) { return name.starts_with(table); })) {
            const std::string name = text_.substr(i, wordEnd(dot + 1) - i);
            if (std::ranges::find(names_, name) == names_.end()) {
                fail({Place::startOf(script_.file), fmt::format("unknown name '{}'", name)});
            }
        }
    }
}

void Condition::fail(const Diagnostic& error) const {
    // Lua gives no column, but it quotes the word at fault.
    std::string message = error.message;
    const std::size_t close = message.rfind('\'', message.find(';'));
    const std::size_t open =
        close != std::string::npos && close > 0 ? message.rfind('\'', close - 1) : std::string::npos;
    const std::string word = open != std::string::npos ? message.substr(open + 1, close - open - 1) : "";
    std::size_t column = message.find("near <eof>") != std::string::npos ? text_.size() : text_.find(word);
    column = column == std::string::npos ? 0 : column;
    if (message.starts_with("unknown name")) {
        message += "; " + suggestion(word, names_);
    }
    const std::size_t lineStart = column > 0 ? text_.rfind('\n', column - 1) + 1 : 0;
    const auto line =
        std::count(text_.begin(), text_.begin() + static_cast<std::ptrdiff_t>(lineStart), '\n') + 1;
    throw InputError(error.place.at(static_cast<int>(line), static_cast<int>(column - lineStart) + 1),
                     message);
}

bool Condition::holds(Subject& subject) {
    subject_ = &subject;
    const std::optional<Diagnostic> error = sandbox_.run(
        [](lua_State* lua, void* self) {
            lua_getfield(lua, LUA_REGISTRYINDEX, conditionKey);
            lua_call(lua, 0, 1);
            static_cast<Condition*>(self)->result_ = lua_toboolean(lua, -1) != 0;
        },
        this);
    if (error) {
        fail(*error);
    }
    return result_;
}

} // namespace sandtable

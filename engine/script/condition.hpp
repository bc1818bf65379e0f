#pragma once

#include "engine/script/sandbox.hpp"

#include <variant>

namespace sandtable {

/// A Lua expression that a user has typed, over values that are worked out only if it asks for them.
class Condition {
public:
    /// Nothing is Lua's nil. A list of words is a table in which each is true.
    using Datum =
        std::variant<std::monostate, bool, double, std::string_view, std::span<const std::string_view>>;

    /// Gives the values for one test.
    class Subject {
    public:
        virtual ~Subject() = default;
        /// By its position among the names. What it points to must last until the next call.
        virtual Datum valueOf(std::size_t name) = 0;
    };

    /// Each name is a global, such as "t", or a field, such as "agent.health". Throws `InputError`, with the
    /// column, if the text is no expression or uses any other name.
    Condition(std::string_view text, const std::string& source, std::span<const std::string_view> names);

    /// Whether it is neither false nor nil. Throws `InputError` if it raises an error.
    bool holds(Subject& subject);

private:
    static int lookUp(lua_State* lua);
    static void install(lua_State* lua, void* self);
    void checkFields() const;
    [[noreturn]] void fail(const Diagnostic& error) const;

    Script script_; ///< It is empty, and gives errors their file.
    std::string text_;
    std::span<const std::string_view> names_;
    Sandbox sandbox_;
    Subject* subject_ = nullptr;
    bool result_ = false;
};

} // namespace sandtable

#pragma once

#include "engine/content/io/diagnostic.hpp"

#include <csignal>
#include <memory>
#include <ostream>

namespace sandtable::cli {

/// Handles or ignores a signal for as long as it exists.
class SignalScope {
public:
    SignalScope(int number, void (*handler)(int)) : number_(number), before_(std::signal(number, handler)) {}
    SignalScope(const SignalScope&) = delete;
    SignalScope& operator=(const SignalScope&) = delete;
    ~SignalScope() { static_cast<void>(std::signal(number_, before_)); }

    bool wasIgnored() const { return before_ == SIG_IGN; }

private:
    int number_;
    void (*before_)(int);
};

/// Writes to a command's outputs so that one that fails does not take the others with it.
class OutputWrites {
public:
    OutputWrites(std::ostream& err, [[maybe_unused]] bool several) : err_(err) {
#ifdef SIGPIPE
        // A closed pipe ends a program at once, which is only right if nothing else is being written.
        if (several) {
            closedPipes_ = std::make_unique<SignalScope>(SIGPIPE, SIG_IGN);
        }
#endif
    }

    /// Calls `write` on an output that is open. If that fails, says why and drops the output.
    template <class Output, class Write>
    void to(std::optional<Output>& output, Write write) {
        try {
            if (output) {
                write(*output);
            }
        } catch (const InputError& error) {
            err_ << error.what() << '\n';
            output.reset();
            failed_ = true;
        }
    }

    bool failed() const {
        return failed_;
    }

private:
    std::ostream& err_;
    std::unique_ptr<SignalScope> closedPipes_;
    bool failed_ = false;
};

} // namespace sandtable::cli

#include "app/cli/cli.hpp"

#include "engine/content/io/system.hpp"
#include <csignal>
#include <iostream>

int main(int argc, char** argv) {
    constexpr int internalError = 70;
#ifdef SIGXFSZ
    // A write past the limit on the size of a file then fails like any other, and does not end the program.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    try {
        return static_cast<int>(sandtable::cli::run(
            {argv + 1, argv + argc}, {std::cout, std::cerr, sandtable::system::errorsGoToTerminal()}));
    } catch (const std::exception& error) {
        std::cerr << "sandtable: internal error: " << error.what() << '\n';
        return internalError;
    }
}

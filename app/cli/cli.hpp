#pragma once

#include "app/cli/commands.hpp"

namespace sandtable::cli {

/// Runs a command line, given without the program's name. Errors go to `io.err`.
Exit run(const std::vector<std::string>& arguments, Streams io);

} // namespace sandtable::cli

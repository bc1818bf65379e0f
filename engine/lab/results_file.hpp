#pragma once

#include <filesystem>

#include "engine/lab/study.hpp"

namespace sandtable {

/// A row a fight, with all that it takes to have the same results again.
std::string csvOf(const Results& results);
/// Throws `InputError` if the files are not of one study, or hold a fight twice.
Results mergeFiles(std::span<const std::filesystem::path> files);

} // namespace sandtable

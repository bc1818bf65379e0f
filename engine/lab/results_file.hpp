#pragma once

#include <filesystem>

#include "engine/lab/study.hpp"

namespace sandtable {

inline constexpr std::size_t largestResultsFile = 2048 * megabyte;
/// Of a results file that rows were still being added to, whose last row may therefore be cut short.
inline constexpr std::string_view journalExtension = ".partial";

/// A row a fight, with all that it takes to have the same results again.
std::string csvOf(const Results& results);
/// With columns for these weapons, which must include all that were used.
std::string csvOf(const Results& results, const std::set<std::string>& weapons);
/// A row to add to such a file.
std::string csvRowOf(const Study& study, const std::set<std::string>& weapons, const Run& run,
                     const Heat& heat);
/// Throws `InputError` if the files are not of one study, or hold a fight twice.
Results mergeFiles(std::span<const std::filesystem::path> files);

} // namespace sandtable

#pragma once

#include "engine/lab/findings.hpp"

namespace sandtable {

/// Results in words and tables, which the terminal, the HTML report and the app each lay out.
struct ResultsSummary {
    struct Table {
        std::string title;
        std::vector<std::vector<std::string>> rows; ///< The first is the heading.
    };

    std::string headline;
    std::string edits; ///< May be empty.
    Table wins;
    std::vector<std::string> findings;
    std::vector<Table> details; ///< A column for each variant.
    Table notables;
    Table blunders;     ///< The worst of each kind, with the columns of `notables`.
    Table expectations; ///< With no rows if there are none.
};

ResultsSummary summariseResults(const Results& results);
/// "30", "edited", or with several keys "variant 2"
std::string briefName(const Study& study, std::size_t variant);
/// "2: weapons.saw.damage=30"
std::string variantName(const Study& study, std::size_t variant);
/// The flags that open the map at a fight, as a shell takes them: "--seed 3 --at 4.0 --set 'KEY=VALUE'"
std::string openWith(const Variant& variant, const NotableFight& notable);
/// "52% (45 to 59)"
std::string percentWithInterval(const Estimate& rate);

std::string textOf(const ResultsSummary& summary);
/// One line.
std::string jsonOf(const Results& results);
/// A page that needs no other file.
std::string htmlOf(const Results& results);

/// How many fights fall in each of so many equal spans up to `longest`.
std::vector<int> durationsOf(std::span<const Run> runs, Tick longest, std::size_t spans);
Tick longestOf(const Results& results);

} // namespace sandtable

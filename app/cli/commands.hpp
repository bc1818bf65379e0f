#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

/// The commands of `sandtable`. Each throws `InputError` or `UsageError` for bad input.
namespace sandtable::cli {

enum class Exit : std::uint8_t { Done = 0, Failed = 1, BadInput = 2, Interrupted = 130 };

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Streams {
    std::ostream& out;
    std::ostream& err;
    bool terminal = false; ///< Whether `err` is one.
};

/// Which fight to show, and at which moment.
struct ViewOptions {
    std::string map;
    std::uint64_t seed = 1;
    std::optional<double> at;
    std::optional<std::uint32_t> select;
    std::vector<std::string> overrides;
};

struct WatchOptions {
    ViewOptions view;
    bool paused = false;
    bool editing = false;
    bool follow = false;
};

struct ShotOptions {
    ViewOptions view;
    std::string output;
    std::string size;
    std::optional<double> until;
    std::optional<int> storey;
    std::vector<std::string> layers;
    bool panels = false;
};

struct SimOptions {
    std::string map;
    std::uint64_t seed = 1;
    double seconds = 300;
    std::vector<std::string> overrides;
    bool json = false;
    std::optional<std::string> trace;
    std::optional<int> every;
    std::optional<std::string> record;
    bool profile = false;
    bool syncTest = false;
    std::size_t threads = 1;
};

struct ExplainOptions {
    ViewOptions view;
    bool json = false;
};

struct ReplayOptions {
    std::string action;
    std::string file;
    int every = 1;
    bool json = false;
};

struct ImportCommandOptions {
    std::string input;
    std::string output;
    std::optional<double> scale;
    std::string up; ///< May be empty.
    int soldiers = 0;
    std::string walls;
    std::vector<std::string> kinds; ///< Each is NAME=KIND.
};

struct ExportOptions {
    std::string map; ///< May be empty.
    std::vector<std::string> overrides;
    std::string output; ///< Empty for standard output.
};

struct PathOptions {
    std::string map;
    std::string pairs;
};

struct WeaponsOptions {
    std::optional<double> distance;
    std::string usage = "direct";
    std::optional<std::string> selector;
    std::vector<std::string> loadout;
    std::vector<std::string> features;
    std::string map;
    bool json = false;
};

/// How `batch` and `merge` give their results.
struct LabOutput {
    bool json = false;
    std::optional<std::string> csv;
    std::optional<std::string> report;
};

/// Which fights `batch` and `balance` run.
struct LabInput {
    std::string map;
    double seconds = 300;
    std::vector<std::string> overrides;
    unsigned jobs = 0;
};

struct BatchOptions {
    LabInput input;
    std::string seeds;
    std::vector<std::string> axes;
    std::optional<std::string> shard;
    LabOutput output;
};

struct FindOptions {
    LabInput input;
    std::optional<std::string> seeds;
    std::optional<std::string> where;
    bool json = false;
    bool all = false;
};

struct MergeOptions {
    std::vector<std::string> files;
    LabOutput output;
};

struct BalanceOptions {
    LabInput input;
    std::string key;
    std::string range;
    std::string team;
    double target = 0.5;
    std::uint64_t fights = 200;
    bool json = false;
};

struct TuneOptions {
    LabInput input;
    std::vector<std::string> free; ///< Each is KEY=A..B.
    std::uint64_t fights = 50;
    std::optional<std::string> output;
    bool json = false;
};

struct DistilOptions {
    LabInput input;
    std::string selector;
    std::string output;
    std::uint64_t fights = 60;
    std::size_t leaves = 40;
    bool json = false;
};

struct ShareOptions {
    ViewOptions view;
    std::string output;
    std::string note;
    std::optional<double> from;
    std::optional<double> until;
};

Exit tune(const TuneOptions& options, Streams io);
Exit distil(const DistilOptions& options, Streams io);
Exit share(const ShareOptions& options, Streams io);
Exit batch(const BatchOptions& options, Streams io);
Exit find(const FindOptions& options, Streams io);
Exit merge(const MergeOptions& options, Streams io);
Exit balance(const BalanceOptions& options, Streams io);
Exit watch(const WatchOptions& options);
Exit shot(const ShotOptions& options, Streams io);
Exit sim(const SimOptions& options, Streams io);
Exit check(const std::vector<std::string>& files, Streams io);
Exit importMap(const ImportCommandOptions& options, Streams io);
Exit path(const PathOptions& options, Streams io);
Exit weapons(const WeaponsOptions& options, Streams io);
Exit explain(const ExplainOptions& options, Streams io);
Exit replay(const ReplayOptions& options, Streams io);
Exit tuning(Streams io);
Exit exportRulebook(const ExportOptions& options, Streams io);

} // namespace sandtable::cli

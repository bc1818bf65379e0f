#include "app/cli/many_fights.hpp"

#include "app/cli/outputs.hpp"
#include "engine/content/io/text.hpp"

#include <fmt/format.h>

#include "engine/content/map/override.hpp"
#include "engine/replay/replay_file.hpp"
#include <future>

namespace sandtable::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void drawProgress(std::ostream& err, const LabProgress& progress, double seconds) {
    constexpr std::size_t width = 30;
    const std::size_t done = progress.done;
    const std::size_t total = std::max<std::size_t>({progress.total, done, 1});
    const std::size_t fresh = done - std::min<std::size_t>(progress.resumed, done);
    const std::string left =
        fresh > 0 ? fmt::format(", {:.0f} s left",
                                seconds * static_cast<double>(total - done) / static_cast<double>(fresh))
                  : "";
    err << fmt::format("\r\x1b[K[{:<{}}] {} of {} fights{}", std::string(done * width / total, '#'), width,
                       done, total, left)
        << std::flush;
}

} // namespace

Seeds seedsIn(const std::string& text) {
    const auto seeds = pairIn<std::uint64_t>(text, "..");
    if (!seeds) {
        throw UsageError(
            fmt::format("--seeds must be like 1..200, the lower first, but it is {}", inQuotes(text)));
    }
    return {seeds->first, seeds->second};
}

void runWithProgress(LabProgress& progress, Streams io, const std::function<void()>& work) {
    interrupted = 0;
    const auto interrupt = [](int /*number*/) { interrupted = 1; };
    const SignalScope keyboard(SIGINT, interrupt);
    const SignalScope scheduler(SIGTERM, interrupt);
#ifdef SIGHUP
    std::optional<SignalScope> hangUp(std::in_place, SIGHUP, interrupt);
    if (hangUp->wasIgnored()) {
        hangUp.reset(); // The user ran it under `nohup`.
    }
#endif
    const char* clearLine = io.terminal ? "\r\x1b[K" : "";
    auto future = std::async(std::launch::async, work);
    std::size_t announced = 0;
    bool ready = false;
    for (int tenths = 1; !ready; ++tenths) {
        ready = future.wait_for(std::chrono::milliseconds(100)) == std::future_status::ready;
        progress.cancelled = progress.cancelled || (interrupted != 0 && !ready);
        if (progress.resumed > announced) {
            announced = progress.resumed;
            io.err << fmt::format("{}sandtable: going on from the {} fights that an earlier run finished\n",
                                  clearLine, announced);
        }
        if (io.terminal) {
            drawProgress(io.err, progress, tenths / 10.0);
        }
    }
    io.err << clearLine;
    future.get();
}

Node mapFor(const LabInput& input) {
    if (isReplay(input.map)) {
        throw UsageError("this is a replay, and the lab takes a map");
    }
    Node root = loadYaml(input.map);
    if (root.is(Node::Kind::Map)) {
        applyOverrides(root, input.overrides);
    }
    return root;
}

} // namespace sandtable::cli
